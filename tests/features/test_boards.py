"""Deleting a score takes it off the boards, and nothing else."""

import pytest

from culprit.games.seats import OWNER
from culprit.store import recovery
from culprit.store.results import NUMBERS, all_results
from culprit.store.rows import Changes
from tests.store.helpers import campaign, open_store
from tests.support.evening import Evening


def fill(store, prefix, scores):
    for number, score in enumerate(scores):
        store.results.save(campaign(f"{prefix}{number}", score, name="Team"))


def delete_cheats(store):
    evening = Evening(store=store)
    for number in range(16):
        assert evening.do("delete-score", f"cheat{number}", by=OWNER).ok
    return [it.score for it in evening.do("show-boards").value["ever"]]


def test_the_board_refills_and_the_games_still_count(home):
    with open_store(home) as store:
        fill(store, "honest", [22, 9])
        fill(store, "cheat", [24] * 16)
        assert delete_cheats(store) == [22, 9]
    with open_store(home) as store:
        assert [it.score for it in store.results.best("campaign", None, 5)] == [22, 9]
        assert store.results.totals()["campaign"] == 18
    history = all_results(recovery.peek(home, history=True).contents)
    assert [(it.ranked, it.name) for it in history][2:] == [(False, "")] * 16


@pytest.mark.parametrize("by_release_2", [False, True])
def test_it_does_not_refill_from_the_last_season(home, by_release_2):
    with open_store(home) as store:
        fill(store, "old", [23, 25])
        store.results.new_season("campaign")
        if by_release_2:  # which did not note where a season began
            store._write(Changes({NUMBERS: '{"result": 2, "day": 1}'}))
    with open_store(home) as store:
        fill(store, "honest", [22])
        fill(store, "cheat", [24] * 16)
        assert delete_cheats(store) == [22]
