"""The race for the pad: buzzes, claims, misses and false starts."""

from msgspec.structs import replace

from culprit.games.pets import proving, robots
from culprit.games.pets.rounds import play
from culprit.games.pets.state import (
    LATE_SECONDS,
    PHOTO_SECONDS,
    RELEASE,
    Claim,
    Finish,
    Outcome,
    PetsState,
    Phase,
    Place,
    Ruling,
    says,
)

_RELEASE_2_LATE_SECONDS = 1.0
_LATE_CARD_SECONDS = 3.0
_QUICKEST_REACTION_SECONDS = 0.1  # anything quicker was a guess


def deadline(game: PetsState) -> float | None:
    """When the race next moves on by itself."""
    race = game.race
    if race.dog:
        return race.opened
    if race.claim:
        return race.claim.ends if game.covered is None else None
    return race.queue[0].due if race.queue else None


def time_out(game: PetsState, at: float) -> Outcome:
    if game.race.dog:
        game = replace(game, race=replace(game.race, dog=False))
        return says(game, "accused", game.board.turn, game.board.accused)
    if game.race.claim:
        return _fail_proof(game, game.race.claim.seat, "too-slow", at)
    return _serve(game, at)


def buzz(game: PetsState, seat: int, at: float) -> Outcome:
    board, race = game.board, game.race
    if not game.way.buzzers:
        return says(game, "no-buzzers", seat)
    if seat == board.turn:
        return says(game, "starter" if board.phase is Phase.OPENING else "accuser", seat)
    if not game.hand(seat):
        return says(game, "no-cards", seat)
    if board.phase is Phase.ACCUSING and _is_just_won(game, at):
        return _come_second(game, seat, at)
    if board.phase is Phase.ACCUSING and board.robbed and at < race.opened + LATE_SECONDS:
        return says(game, "just-late", seat)
    if race.dog:
        return _fall_for_dog(game, seat, at)
    if board.phase is not Phase.RACING or at < race.opened:
        return says(_kill(game, seat, at + game.house.false_start_seconds), "false-start", seat)
    if at < game.player(seat).dead_until:
        return says(game, "dead", seat)
    if (race.claim and race.claim.seat == seat) or _place(game, seat):
        return game, ()
    return line_up(game, seat, None, at)


def line_up(game: PetsState, seat: int, pet: str | None, at: float) -> Outcome:
    game, rulings = _serve(_queue_up(game, seat, pet, at), at)
    return game, rulings or (Ruling("queued", seat),)


def tap(game: PetsState, seat: int, pet: str, at: float) -> Outcome:
    """Rule on a seated player's card."""
    board, claim = game.board, game.race.claim
    if game.jammed:
        return says(game, "crowded")
    if board.phase is Phase.OPENING:
        if seat != board.turn:
            return says(game, "not-the-starter", board.turn)
        return play(game, seat, pet, at)
    is_beaten = seat != board.turn and board.accused is None and pet == board.pile[-1][1]
    if is_beaten and not game.way.buzzers and _is_just_won(game, at) and _raced(game, seat):
        return _come_second(game, seat, at)
    if game.way.slap and (seat, pet) == board.pile[-1]:
        return game, ()  # proof that nobody asked for
    if game.way.slap and is_beaten:
        return (game, ()) if proving.is_benched(game, seat) else says(game, "beaten", seat)
    if board.phase is Phase.ACCUSING:
        return says(game, "accusation-first", board.turn)
    if seat == board.turn:
        return says(game, "accuser", seat)
    if game.race.dog:
        return _fall_for_dog(game, seat, at)
    if board.twist == "dog" and not game.way.buzzers and at < game.player(seat).dead_until:
        return says(game, "resting", seat)
    # With one hand left there is no race, so that card needs no buzz.
    if not game.way.buzzers or game.last_hand is not None:
        if not _answers(game, seat, pet):
            return says(game, "not-that-card", seat, pet)
        if _place(game, seat) is None:
            return _serve(_queue_up(game, seat, pet, at), at)
    elif claim:
        if claim.seat != seat and seat in game.race.caught:
            return game, ()
        if claim.seat != seat:
            return says(game, "not-your-claim", claim.seat)
        if proving.has_stakes(game) and _answers(game, seat, pet):
            game = proving.clear(game, seat)
        return _judge(game, claim.place or Place(seat, claim.began), pet, at)
    if _place(game, seat) is None:
        if at < game.player(seat).dead_until:
            # Another scolding would cut "Caught!" short.
            return (game, ()) if seat in game.race.caught else says(game, "card-too-late", seat)
        if is_beaten and at < game.race.opened + _LATE_CARD_SECONDS:
            return says(game, "beaten", seat)
        return says(game, "buzz-first", seat)
    queue = tuple(
        replace(place, pet=place.pet or pet) if place.seat == seat else place
        for place in game.race.queue
    )
    return says(replace(game, race=replace(game.race, queue=queue)), "queued", seat)


def cover(game: PetsState, at: float) -> PetsState:
    return game if game.covered is not None else replace(game, covered=at)


def crowd(game: PetsState, at: float) -> Outcome:
    """Which of two cards a reader sees first is chance, so that never decides a race."""
    if game.way.buzzers or game.board.phase not in (Phase.ACCUSING, Phase.RACING):
        return says(cover(game, at), "crowded")
    tie = game.covered is None and game.board.phase is Phase.RACING
    return says(replace(cover(game, at), jammed=True), "tie" if tie else "crowded")


def lift(game: PetsState, at: float) -> PetsState:
    """The pad is clear: the claim gets back the time for which it was blocked."""
    if game.covered is None:
        return game
    race = game.race
    if claim := race.claim:
        blocked = max(0.0, at - max(game.covered, claim.began))
        race = replace(race, claim=replace(claim, ends=claim.ends + blocked))
    return replace(game, race=race, covered=None, jammed=False)


def claim_left(game: PetsState, claim: Claim, at: float) -> float:
    """The seconds that a claim still has."""
    return max(0.0, claim.ends - (at if game.covered is None else max(game.covered, claim.began)))


def offers_holders(game: PetsState, at: float) -> bool:
    return game.board.accused is not None and at >= game.race.opened + game.house.offer_seconds


def _place(game: PetsState, seat: int) -> Place | None:
    return next((place for place in game.race.queue if place.seat == seat), None)


def _queue_up(game: PetsState, seat: int, pet: str | None, at: float) -> PetsState:
    held_back = max(map(game.head_start, (seat, *game.racers))) - game.head_start(seat)
    if game.release == RELEASE and robots.race_alone(game):
        held_back = 0.0
    held_back += proving.wait_on_bench(game, seat)
    place = Place(seat, at + held_back, pet, at)
    queue = sorted((*game.race.queue, place), key=lambda p: p.due)
    return replace(game, race=replace(game.race, queue=tuple(queue)))


def _serve(game: PetsState, at: float) -> Outcome:
    """Give the pad to whoever is next, if it is free."""
    race = game.race
    if race.claim or not race.queue or race.queue[0].due > at:
        return game, ()
    first, race = race.queue[0], replace(race, queue=race.queue[1:])
    game, seat, accused = replace(game, race=race), first.seat, game.board.accused
    if first.pet is not None:
        return _judge(game, first, first.pet, at)
    if accused and (game.way.slap or not game.way.reader):
        if accused not in game.hand(seat):
            return _miss(game, seat, "lacks-pet", at)
        if not proving.is_asked(game, seat):
            return _judge(game, first, accused, at)
    race = replace(race, claim=Claim(seat, at, at + proving.seconds(game, first), first))
    return says(replace(game, race=race), "prove" if game.way.slap else "claimed", seat)


def _answers(game: PetsState, seat: int, pet: str) -> bool:
    return pet in game.hand(seat) and game.board.accused in (None, pet)


def _judge(game: PetsState, place: Place, pet: str, at: float) -> Outcome:
    seat, race = place.seat, game.race
    if not _answers(game, seat, pet):
        return _fail_proof(game, seat, "wrong-card", at)
    overtaken = _overtaken(game, place)
    game, rulings = play(game, seat, pet, at)
    if not game.board.pile:
        return game, rulings
    seconds, buzzes = round(place.buzzed - race.opened, 3), game.board.buzzes
    is_timed = seat in game.people and game.board.twist != "dark"
    if is_timed and seconds >= _QUICKEST_REACTION_SECONDS:
        buzzes = buzzes | {seat: (*buzzes.get(seat, ()), seconds)}
        game = replace(game, board=replace(game.board, buzzes=buzzes))
    forgives = game.hosted or (game.release == RELEASE and (game.way.slap or not game.way.buzzers))
    game = replace(game, finish=Finish(at, place) if forgives else None)
    game, photo = (
        _photograph(game, race.queue[0].seat, race.queue[0].due) if race.queue else (game, ())
    )
    return game, (*rulings, *photo, *overtaken)


def _overtaken(game: PetsState, winner: Place) -> tuple[Ruling, ...]:
    """Only a head start lets a later buzz win. The benched have been told why already."""
    sooner = [it.seat for it in game.race.queue if it.buzzed < winner.buzzed]
    seats = [it for it in sooner if it in game.people and not proving.is_benched(game, it)]
    # Each has it on their own phone, but the screen has room for one sentence.
    to_all = [Ruling("overtook", winner.seat)] if len(seats) > 1 else []
    return (*(Ruling("overtaken", seat) for seat in seats), *to_all)


def _is_just_won(game: PetsState, at: float) -> bool:
    seconds = LATE_SECONDS if game.release == RELEASE else _RELEASE_2_LATE_SECONDS
    return game.finish is not None and at < game.finish.at + seconds


def _raced(game: PetsState, seat: int) -> bool:
    """Whoever passed the last blame was not in that race, so their card is never a late one."""
    return game.release != RELEASE or seat != game.board.pile[-2][0]


def _come_second(game: PetsState, seat: int, at: float) -> Outcome:
    """The race was over before this player could know, so it costs them nothing."""
    assert game.finish
    winner = game.finish.winner
    held_back = winner.due - winner.buzzed + game.head_start(winner.seat) - game.head_start(seat)
    game, photo = _photograph(game, seat, at + held_back)
    return (
        (game, photo) if photo else says(game, "just-late" if game.way.buzzers else "beaten", seat)
    )


def _photograph(game: PetsState, second: int, due: float) -> Outcome:
    finish, board = game.finish, game.board
    if finish is None or finish.second or not game.is_party:
        return game, ()
    margin = round(due - finish.winner.due, 3)
    if not 0 <= margin <= PHOTO_SECONDS:
        return game, ()
    board = replace(board, photos=(*board.photos, board.turn))
    finish = replace(finish, second=second, margin=margin)
    return says(replace(game, board=board, finish=finish), "photo", board.turn)


def _fail_proof(game: PetsState, seat: int, why: str, at: float) -> Outcome:
    if proving.has_stakes(game):
        return _miss(proving.catch(game, seat), seat, "caught", at)
    return _miss(game, seat, why, at)


def _fall_for_dog(game: PetsState, seat: int, at: float) -> Outcome:
    return says(_kill(game, seat, at + game.house.miss_seconds), "fell-for-dog", seat)


def _miss(game: PetsState, seat: int, why: str, at: float) -> Outcome:
    game = _kill(game, seat, at + game.house.miss_seconds)
    game, rulings = _serve(replace(game, race=replace(game.race, claim=None)), at)
    return game, (Ruling(why, seat), *rulings)


def _kill(game: PetsState, seat: int, until: float) -> PetsState:
    player = game.player(seat)
    return game.with_player(replace(player, dead_until=max(player.dead_until, until)))
