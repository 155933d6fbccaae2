"""What one table did while another was away must not undo what was done since."""

from contextlib import closing
from dataclasses import replace

import pytest

from culprit.bridge.cache import OWN, Cache
from culprit.bridge.messages import Board
from culprit.decks.changes import with_own_edits
from culprit.errors import InputError
from culprit.games.cases.deck import Deck, Statement
from tests.support.cafe import until
from tests.support.weak_wifi import WeakWifi


def deck(*texts):
    return Deck("Ours", {at: Statement(it) for at, it in enumerate(texts, 1) if it})


@pytest.mark.parametrize(
    ("sent", "own", "merged", "clash"),
    [
        (deck("A", "b"), deck("a", "B", "c"), deck("A", "B", "c"), False),
        (deck("a", "b"), deck("a"), deck("a"), False),
        (deck("A", "b"), deck("A", "b"), deck("A", "b"), False),
        (deck("A", "b"), deck("x", "B"), deck("A", "B"), True),
        (deck("", "b"), deck("x", "b"), deck("", "b"), True),
        (
            deck("a", "b"),
            replace(deck("a", "b"), name="Mine"),
            replace(deck("a", "b"), name="Mine"),
            False,
        ),
    ],
)
def test_a_deck_that_is_sent_again_keeps_the_edits_made_here(sent, own, merged, clash):
    assert with_own_edits(sent, deck("a", "b"), own) == (merged, clash)


def cards(table):
    return [it["text"] for it in table.call("show-deck", "our-box")["cards"]]


@pytest.mark.sweep
def test_edits_outlast_a_second_sending_and_a_clash_leaves_a_copy(cafe):
    a, b = cafe.tables("a", "b")

    def send(*expected):
        until(lambda: a.call("ask-bridge", "send-deck", "our-box") is None)
        until(lambda: cards(b) == list(expected))

    a.call("new-deck", "Ours")
    a.call("save-card", "our-box", 1, "I did it")
    send("I did it")
    b.call("save-card", "our-box", 2, "Dog did it")
    a.call("save-card", "our-box", 1, "Shark did it")
    send("Shark did it", "Dog did it")
    b.call("save-card", "our-box", 1, "Iguana did it")
    a.call("save-card", "our-box", 1, "Panther did it")
    send("Panther did it", "Dog did it")
    assert b.call("show-deck", "ours")["cards"][0]["text"] == "Iguana did it"
    until(lambda: "tables-deck-kept" in str(b.call("show-attention")))


@pytest.mark.sweep
def test_rules_that_never_reached_the_broker_do_not_win_later(cafe):
    with WeakWifi(cafe.broker.port) as wifi:
        a, b = cafe.table("a"), cafe.table("b", {"cafe.broker": wifi.through(cafe.broker.url)})
        until(lambda: a.online() == b.online() == ["a", "b"])
        b.call("change-settings", {"pets.miss_seconds": 9})
        wifi.is_dropping = True
        b.call("ask-bridge", "send-rules")
        until(lambda: b.overview["sent"]["rules"]["is_lost"] if b.overview["sent"] else None)
        with pytest.raises(InputError):
            b.call("ask-bridge", "send-rules")
        wifi.is_dropping = False
        b.call("save", "since", "pets")
        until(lambda: a.plays() == 1)
        assert a.call("show-settings")["pets.miss_seconds"] != 9
        until(lambda: b.call("ask-bridge", "send-rules") is None)
        until(lambda: b.overview["sent"]["rules"]["having"] == ["b", "a"])
        assert a.call("show-settings")["pets.miss_seconds"] == 9


@pytest.mark.sweep
def test_a_season_ends_scores_that_were_never_shared_but_not_a_newcomers(cafe):
    a, b = cafe.tables("a", "b")
    b.bridge.kill()
    b.call("save", "old", "campaign", 20, "Old")
    a.call("new-season")
    a.call("save", "new", "campaign", 5, "New")
    c = cafe.table("c", {"table.name": "c"})
    until(lambda: c.call("save", "theirs", "campaign", 9, "Theirs") is None)
    listener = cafe.listener("culprit/+/removals")
    until(lambda: any(b'"season":1' in it for it in listener.heard.values()))
    c.call("change-settings", {"cafe.broker": cafe.broker.url})
    c.bridge.kill(), c.start(), b.start()
    until(lambda: a.plays() == b.plays() == 3)
    until(lambda: a.board() == b.board() == [("theirs", "Theirs"), ("new", "New")])
    b.bridge.kill()
    b.call("delete-score", "new")
    assert b.board() == [("theirs", "Theirs")]


@pytest.mark.sweep
def test_a_table_that_is_updated_in_mid_season_keeps_that_seasons_scores(cafe):
    a, b = cafe.tables("a", "b")
    listener = cafe.listener("culprit/+/removals", f"culprit/{b.id}/board")
    b.call("save", "old", "campaign", 20, "Old")
    until(a.board)
    b.bridge.kill()
    a.call("new-season")
    until(lambda: any(b'"season":1' in it for it in listener.heard.values()))
    b.call("save", "since", "campaign", 5, "Since")
    with closing(Cache(b.home)) as cache:  # as release 2 leaves it, which counts no seasons
        cache.remember(OWN, "board", Board(()))
        cache.commit()
    b.start()
    until(lambda: b'"season":1' in listener.heard[f"culprit/{b.id}/board"])
    until(lambda: a.board() == b.board() == [("since", "Since")], 30)
