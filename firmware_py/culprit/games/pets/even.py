"""The even pace: head starts for those who buzz later, second chances for those who are behind.

A head start alone is not enough, since most tokens are taken for forgetting.
"""

from statistics import median

from culprit.games.pets.state import PetsState, Round

MOST_SECONDS = 1.5
SECONDS_A_TOKEN = 0.6
CHANCES_A_TOKEN = 2
# Only winning buzzes are timed, and the slow win only at their best, which hides part of the gap.
_UNDERSTATED = 1.3


def adapted(game: PetsState, rounds: tuple[Round, ...]) -> dict[int, float]:
    """Each person's head start after these rounds, by their number. The least is none."""
    people = list(map(game.person, game.seats))
    times: dict[int, list[float]] = {person: [] for person in people}
    for ended in rounds:
        for seat, seconds in ended.buzzes.items():
            times.get(ended.person(seat), []).extend(seconds)
    usual = {person: median(seconds) * _UNDERSTATED for person, seconds in times.items() if seconds}
    slowest = max(usual.values(), default=0.0)  # stands in for someone who has won no race
    takers = [ended.person(ended.guilty) for ended in rounds]
    starts = {it: usual.get(it, slowest) + SECONDS_A_TOKEN * takers.count(it) for it in people}
    least = min(starts.values())
    helped = map(game.person, game.people)  # and no robot, lest everyone wait for a sleepy one
    return {it: round(min(MOST_SECONDS, starts[it] - least), 2) for it in helped}


def second_chances(game: PetsState, seat: int) -> int:
    """How many more wrong blames this player may take back in this round."""
    # Or the help would make up for being caught, and a gamble would cost nothing.
    if not game.even or seat not in game.people or game.player(seat).suspicion:
        return 0
    behind = game.tokens(seat) - min(map(game.tokens, game.seats))
    return max(0, CHANCES_A_TOKEN * behind - game.board.spared.count(seat))
