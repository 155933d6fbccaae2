import shutil
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from culprit.store import database, recovery, results
from culprit.store.results import Result, all_plays, all_results
from culprit.store.store import Store
from tests.store.helpers import GAMES, TEAM, ZOE, campaign, day, open_store, play


def keys(found):
    return [result.key for result in found]


def test_best_is_by_score_then_time_and_only_of_that_games_ranked_results():
    kept = Store.in_memory().results
    kept.save(campaign("slow", 20, 900))
    kept.save(campaign("quick", 20, 500))
    kept.save(campaign("tie", 20, 500))
    kept.save(campaign("top", 21, 2000, on=1))
    kept.save(Result("paused", "campaign", day(0), 0, 24))
    kept.save(Result("case", "case", day(0), 0, 99, ranked=True))
    assert keys(kept.best("campaign", None, 10)) == ["top", "quick", "tie", "slow"]
    assert keys(kept.best("campaign", day(0), 2)) == ["quick", "tie"]
    assert keys(kept.best("case", None, 10)) == ["case"]


def test_saving_again_keeps_the_name_and_counts_once():
    kept = Store.in_memory().results
    kept.save(campaign("a", 10))
    kept.name("a", "Owls")
    kept.save(campaign("a", 12, on=1))
    assert kept.recent("campaign", 5) == [campaign("a", 12, on=1, name="Owls")]
    assert kept.plays() == [(day(1), "campaign", 1)]
    kept.name("a", "")
    assert kept.best("campaign", None, 1)[0].name == ""
    kept.retract("a")
    kept.retract("a")
    assert (kept.plays(), kept.best("campaign", None, 1), kept.totals()["campaign"]) == ([], [], 0)


def test_a_clock_that_jumps_back_changes_no_order_and_loses_no_count(home):
    with open_store(home) as store:
        play(store, 100, a_day=1)
        store.results.save(Result("late", "pets", day(0), -5.0))
    with open_store(home) as store:
        assert keys(store.results.recent("pets", 2)) == ["late", "g96"]
        assert store.results.plays()[:2] == [(day(0), "pets", 1), (day(99), "campaign", 1)]
    assert all_plays(recovery.peek(home, history=True).contents)[day(0)] == {"pets": 2}


@settings(max_examples=25)
@given(st.randoms(use_true_random=True))
@pytest.mark.sweep
def test_the_boards_agree_with_a_list_that_forgets_nothing(random):
    kept, everything = Store.in_memory().results, []
    for n in range(250):
        game = random.choice((*GAMES, "campaign", "campaign"))
        ranked = game == "campaign" and random.random() < 0.8
        on = day(random.randrange(4))
        everything.append(Result(str(n), game, on, 0, random.randrange(25), None, n % 7, ranked))
        kept.save(everything[-1])
        if random.random() < 0.05:
            kept.retract(everything.pop().key)
    for on in (None, *map(day, range(4))):
        ranked = [r for r in everything if r.ranked and on in (None, r.day)]
        assert (
            kept.best("campaign", on, 10)
            == sorted(ranked, key=lambda r: (-r.score, r.seconds))[:10]
        )
    for game in GAMES:
        assert kept.recent(game, 10) == [r for r in everything[::-1] if r.game == game][:10]
    assert {(on, game): n for on, game, n in kept.plays()} == Counter(
        (r.day, r.game) for r in everything
    )


def stored(home):
    return list(all_results(recovery.peek(home, history=True).contents))


@pytest.mark.sweep
def test_every_result_is_kept_and_what_a_start_reads_does_not_grow(home):
    sizes = []
    with open_store(home) as store:
        store.results.save(Result("record", "darts", day(0), 0, 180, ranked=True))
        for first in (0, 1200):
            play(store, 1200, first)
            store.flush()
            sizes.append(len(recovery.peek(home).contents.live))
        assert keys(store.results.best("darts", None, 1)) == ["record"]
        assert store.results.totals() == dict.fromkeys(GAMES, 600) | {"darts": 1}
    assert sizes[1] <= sizes[0] + results.BOARD
    found = stored(home)
    assert keys(found) == ["record", *(f"g{n}" for n in range(2400))]
    assert len({result.id for result in found}) == 2401
    assert {result.table_id for result in found} == {store.table_id}


def test_a_result_keeps_its_id_and_a_cloned_card_repeats_none(home, tmp_path):
    with open_store(home) as store:
        store.results.save(campaign("a", 1, participants=TEAM))
        [first] = store.results.recent("campaign", 1)
        store.results.save(campaign("a", 2, participants=TEAM[:1]))
        store.results.name("a", "Owls")
        store.results.save(campaign("undone", 2, participants=TEAM))
        store.results.retract("undone")
    assert stored(home) == [campaign("a", 2, name="Owls", participants=TEAM[:1])]
    clone = shutil.copytree(home, tmp_path / "clone")
    for place in (home, clone):
        with open_store(place) as store:
            store.results.save(campaign("b", 1))
    ours, theirs = ([result.id for result in stored(place)] for place in (home, clone))
    assert (ours[0], theirs[0]) == (first.id, first.id) and ours[1] != theirs[1]


def test_a_question_about_a_player_is_a_query_on_indexes(home):
    with open_store(home) as store:
        store.players.save(replace(ZOE, id="gone"))
        store.players.save(replace(ZOE, name="Zoe"))
        store.players.save(ZOE)
        store.players.delete("gone")
        for n in range(3):
            store.results.save(campaign(str(n), n, participants=TEAM))
    query = """
        SELECT players.name, game, count(*), sum(won), min(quickest_buzz)
        FROM players JOIN participants ON player_id = players.id
        JOIN results ON results.number = participants.number WHERE players.id = ?
    """
    with closing(sqlite3.connect(home / database.NAME)) as db:
        assert db.execute(query, [ZOE.id]).fetchall() == [(ZOE.name, "campaign", 3, 3, 0.31)]
        assert "SCAN" not in str(db.execute(f"EXPLAIN QUERY PLAN {query}", [ZOE.id]).fetchall())
        assert db.execute("SELECT id FROM players").fetchall() == [(ZOE.id,)]
    with open_store(home) as store:
        assert (store.players.all(), store.players.get("gone")) == ([ZOE], None)


def test_a_value_of_the_wrong_type_is_refused_before_it_can_spoil_the_store():
    store = Store.in_memory()
    with pytest.raises(ValueError, match="score"):
        store.results.save(campaign("a", 2.5))
    with pytest.raises(ValueError, match="colour"):
        store.players.save(replace(ZOE, colour="red"))
    assert (store.ticket, store.results.totals(), store.players.all()) == (0, {}, [])


def test_fresh_cases_are_bounded_and_never_push_out_house_cases():
    kept = Store.in_memory().results
    kept.mark_played("house", 1, 100)
    for case in range(500):
        kept.mark_played("house", 1, 2**31 + case)
    assert kept.played("house", 1) == {100, *range(2**31 + 300, 2**31 + 500)}
    assert kept.played("house", 2) == kept.played("box", 1) == frozenset()
