"""A view holds all that a front end needs, and nobody else's secret."""

import subprocess
import sys
from random import Random

from hypothesis import assume, given
from hypothesis import strategies as st
from msgspec.structs import replace

from culprit.decks.stock import house_cases
from culprit.games.pets.cards import PETS
from culprit.games.seats import GUEST, OWNER, SCREEN, SEATS, Sender
from culprit.sim.virtual_table import VirtualTable
from tests.support.commands import named
from tests.table import from_views

VIEWERS = (SCREEN, GUEST, OWNER, *(Sender("seat", seat) for seat in SEATS))


def test_both_games_are_played_to_the_end_from_views_alone_and_without_pygame():
    said = subprocess.check_output([sys.executable, from_views.__file__], text=True)
    assert said.split() == ["3", "Inspector", "False"]


class World:
    """One of two tables that differ in a secret."""

    def __init__(self, *commands):
        self.sim, self.events = VirtualTable(), []
        self.table = self.sim.table
        self.table.watch(self.events.extend)
        for command in commands:
            self.do(*command)

    def do(self, name, *args):
        if name == "wait":
            return self.sim.wait(*args)
        self.table.send(named(name, *args), OWNER)
        self.sim.wait(0.01)

    def alter(self, change):
        self.table.play.state = self.table.play.shown = change(self.table.play.state)

    def seen(self, but=()):
        views = [self.table.view(viewer) for viewer in VIEWERS if viewer.seat not in but]
        return views, self.events, [self.sim.rig.lamp(seat) for seat in SEATS]


def stay_alike(one, other, commands, but=()):
    assert one.table.play.state != other.table.play.state
    for command in (("wait", 0), *commands):
        one.do(*command)
        other.do(*command)
        assert one.seen(but) == other.seen(but)


def some(*commands):
    return st.lists(st.sampled_from(commands), max_size=6)


dossiers, case_numbers = st.integers(1, 20), st.integers(1, 100)


def two_cases(dossier, first, second, mode="open"):
    assume(first != second)
    setup = {"mode": mode, "dossier": dossier, "seats": [1, 2, 3]}
    worlds = [World(("start-cases", setup), ("pick", it)) for it in (first, second)]
    for world in worlds:
        # A case's number is no secret, and would tell the two apart.
        world.alter(lambda it: replace(it, current_case=replace(it.current_case, number=None)))
        world.events.clear()
    return worlds


@given(
    dossiers,
    case_numbers,
    case_numbers,
    some(
        ("start",),
        ("wait", 0.4),
        ("ask-hint",),
        ("why",),
        ("lines", ["answer 1"]),
        ("buzz", 1),
        ("suppose", 1),
    ),
)
def test_face_down_cards_show_nowhere(dossier, first, second, commands):
    stay_alike(*two_cases(dossier, first, second), commands)


@given(dossiers, case_numbers, case_numbers)
def test_a_pause_turns_the_cards_face_down(dossier, first, second):
    one, other = two_cases(dossier, first, second)
    for world in (one, other):
        world.do("start", False)
    assert one.seen() != other.seen()
    one.do("pause")
    other.do("pause")
    stay_alike(one, other, [("wait", 5)])


@given(
    dossiers,
    case_numbers,
    st.integers(0, 2**16),
    some(("mark-suspect", 1), ("call-culprit",), ("withdraw",), ("wait", 1), ("suppose",)),
)
def test_the_answer_shows_nowhere_before_the_verdict(dossier, number, seed, commands):
    worlds = [
        World(("start-cases", {"dossier": dossier}), ("pick", number), ("start", False))
        for _ in range(2)
    ]
    cards = Random(seed).choice(house_cases(dossier))
    deck = worlds[0].table.games["cases"]._library.deck("house")
    meanings = [card.meaning for card in deck.case(deck.dossier(dossier), cards).cards]
    case = worlds[1].table.play.state.current_case
    laid = tuple(replace(card, meaning=it) for card, it in zip(case.cards, meanings, strict=True))
    assume(laid != case.cards)
    worlds[1].alter(lambda state: replace(state, current_case=replace(case, cards=laid)))
    stay_alike(*worlds, commands)


@given(
    st.integers(1, 4),
    st.integers(1, 4),
    st.booleans(),
    some(("buzz", 2), ("guess", 2, 1), ("wait", 0.7), ("wait", 6), ("pause",)),
)
def test_a_rivals_guess_shows_only_to_that_rival(first, second, all_at_once, commands):
    assume(first != second)
    setup = {"mode": "compete", "dossier": 4, "seats": [1, 2, 3], "all_at_once": all_at_once}
    buzzes = [("buzz", 1), *[("buzz", 3), ("stop",)] * all_at_once]
    guess = "give-answer" if all_at_once else "guess"
    one, other = (
        World(("start-cases", setup), ("start", False), *buzzes, (guess, 1, it))
        for it in (first, second)
    )
    stay_alike(one, other, commands[:2] if all_at_once else commands, but=[1])
    assert one.seen() != other.seen()


def pets(*cards):
    world = World(("lines", ["pets 1 2 3 spoken no-buzzers"]))
    for at, pet in enumerate(cards):
        world.do("wait", 3)  # in which the blame is spoken
        world.do("tap-pet", at % 3 + 1, pet)
    world.events.clear()
    return world


@given(
    st.permutations(PETS),
    st.permutations(PETS),
    some(("buzz", 1), ("buzz", 2), ("wait", 3), ("pause",)),
)
def test_which_pets_are_gone_shows_only_to_those_who_played_them(first, second, commands):
    assume(first[:2] != second[:2])
    stay_alike(pets(*first[:2], "cat"), pets(*second[:2], "cat"), commands, but=[1, 2])


@given(
    st.integers(0, 2),
    some(
        ("buzz", 1),
        ("buzz", 4),
        ("tap-pet", 2, "cat"),
        ("undo",),
        ("rematch",),
        ("leave", 2),
        ("wait", 0.4),
    ),
)
def test_the_drumroll_does_not_tell_who_lost_or_whether_the_game_is_over(earlier, commands):
    def with_token(guilty):
        def change(game):
            ended = game.board.rounds[0]
            rounds = (*[replace(ended, guilty=3)] * earlier, replace(ended, guilty=guilty))
            phase = game.board.phase.OVER if guilty == 3 and earlier == 2 else game.board.phase
            return replace(game, board=replace(game.board, rounds=rounds, turn=guilty, phase=phase))

        world = pets("cat", "cat", "cat")
        world.do("accuse", "cat")
        assert [event.seat for event in world.events] == [None]
        world.alter(change)
        return world

    one, other = with_token(3), with_token(1)
    stay_alike(one, other, commands)
    one.do("wait", 3)
    other.do("wait", 3)
    assert one.seen() != other.seen()
