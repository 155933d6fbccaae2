"""The table knows who sits at it."""

import json

import pytest

from culprit.errors import InputError
from culprit.games.seats import OWNER, SCREEN, Sender
from culprit.settings.model import Cafe, Settings
from culprit.text.catalogue import english
from tests.support.evening import GAME, Evening
from tests.support.running import cli, running_table, send

CAFE = Settings(cafe=Cafe(enabled=True, forget_hours=2))


def test_culprit_players_counts_the_games_of_whoever_a_script_named(home):
    assert json.loads(cli("players", "--json").stdout) == []
    with running_table():
        assert send("pets 1 2 no-reader", "name 2 Zoé  Müller", "name 1 =Al", *GAME)["winners"] == [
            2
        ]
        send("pets 1 2 no-reader", "name 1 zoe\u0301 müller", *GAME)
        send("pets 1 2 no-reader", *GAME)
        listed = json.loads(cli("players", "--json").stdout)
    assert [(it["name"], it["plays"], it["wins"]) for it in listed] == [
        ("Zoé Müller", 2, 1),
        ("=Al", 1, 0),
    ]
    assert "Zoé Müller" in cli("players").stdout


def test_a_result_names_its_players_and_an_undo_takes_it_off_their_pages():
    evening = Evening()
    evening.lines("pets 1 2 no-reader", "name 2 Bo", *GAME)
    (result,) = evening.table.store.results.recent("pets", 5)
    bo = evening.pages()["Bo"]
    assert [(it.player_id, it.seat, it.won) for it in result.participants] == [
        (None, 1, False),
        (bo.id, 2, True),
    ]
    evening.lines("undo")
    assert (bo.plays, bo.wins, evening.pages()["Bo"].plays) == (1, 1, 0)


def test_the_party_outlasts_a_game_and_a_restart():
    evening = Evening()
    evening.lines("pets 1 3 no-reader", "name 3 Bo")
    evening.do("set-face", 3, "owl")
    evening.do("set-pace", 3, "child")
    evening.do("end-game")
    before = evening.table.view(SCREEN).party
    after = Evening(store=evening.table.store)
    assert after.table.view(SCREEN).party.members == before.members and after.names() == {
        1: "Red",
        3: "Bo",
    }
    assert (before.member(3).face, before.member(3).pace) == ("owl", "child")
    after.do("end-party")
    assert after.names() == {} and after.table.view(SCREEN).party.id != before.id


def test_a_seat_speaks_only_for_itself():
    evening, phone = Evening(), Sender("seat", 2)
    evening.do("set-name", 1, "Al")
    al = evening.pages()["Al"].id
    assert evening.do("set-name", 2, "Bo", by=phone).ok
    for refused in (
        ["set-name", 1, "X"],
        ["stand", 1],
        ["pick-player", 2, al],
        ["delete-player", al],
    ):
        assert not evening.do(*refused, by=phone).ok
    assert evening.names() == {1: "Al", 2: "Bo"}
    evening.do("stand", 2, by=phone)
    assert evening.names() == {1: "Al"}


def test_the_owner_renames_and_deletes():
    evening = Evening()
    evening.do("set-name", 1, "Al")
    evening.do("set-name", 2, "Bo")
    al = evening.pages()["Al"].id
    assert english(evening.do("rename-player", al, "bo").message) == "Another player is called Bo."
    evening.do("rename-player", al, "Алла")
    assert evening.names() == {1: "Алла", 2: "Bo"}
    evening.do("delete-player", al)
    assert evening.names() == {1: "Red", 2: "Bo"} and list(evening.pages()) == ["Bo"]


@pytest.mark.parametrize("name", ["x" * 31, "a\x1b[2J", "a\u202eb"])
def test_a_name_that_cannot_be_shown_is_refused_with_its_line(name):
    with pytest.raises(InputError, match=r"line 2: A name"):
        Evening().grammar.read_script(f"pets 1 2\n0 name 1 {name}")


def test_in_a_cafe_a_typed_name_waits_for_the_owner_and_a_listed_one_does_not():
    evening = Evening(settings=CAFE)
    for seat, name in enumerate(["Rude", "Kind", "Mango"], 1):
        evening.do("set-name", seat, name)
    assert evening.names() == {1: "Red", 2: "Blue", 3: "Mango"}
    assert "Rude" not in repr((evening.table.view(SCREEN), evening.pages()))
    for waiting in evening.do("list-waiting-names", by=OWNER).value:
        evening.do("judge-name", waiting.key, waiting.name == "Kind", by=OWNER)
    assert evening.names() == {1: "Red", 2: "Kind", 3: "Mango"}
    assert evening.do("list-waiting-names", by=OWNER).value == []


def test_a_cafe_forgets_the_party_when_it_leaves_and_its_guests_later():
    home = Evening()
    home.do("set-name", 1, "Regular")
    evening = Evening(settings=CAFE, store=home.table.store)
    evening.do("set-name", 2, "Mango")
    party = evening.table.view(SCREEN).party.id
    evening.sim.wait(3600)
    assert evening.names() == {} and evening.table.view(SCREEN).party.id != party
    assert set(evening.pages()) == {"Regular", "Mango"}
    evening.sim.wait(2 * 3600)
    assert set(evening.pages()) == {"Regular"}
