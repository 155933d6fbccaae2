"""What a guest does lasts no longer than their party, but for their results and new players."""

import pytest

from culprit.assembly import Home
from culprit.features.party.keeper import MOST_UNPLAYED
from culprit.features.players import roster
from culprit.games.party import tidy_name
from culprit.games.seats import OWNER, REMOTE, SCREEN
from culprit.settings import file
from culprit.store.players import Player as StoredPlayer
from culprit.text.catalogue import english
from tests.support.evening import GAME, Evening
from tests.support.player import Player, settings_with

PIN = settings_with({"owner.pin": "2468"})
CAFE = settings_with({"cafe.enabled": True})
ANNA = StoredPlayer("anna", "Anna", "owl", 5, "child")


def with_anna(settings):
    evening = Evening(settings=settings)
    evening.table.store.players.save(ANNA)
    return evening


def looks(evening):
    it = evening.table.store.players.get("anna")
    return it.name, it.face, it.colour, it.pace


@pytest.mark.parametrize("settings", [PIN, CAFE], ids=["pin", "cafe"])
def test_a_guest_at_the_screen_sits_as_a_known_player_and_cannot_change_her(settings):
    evening = with_anna(settings)
    evening.do("start-pets", {"reader": False})
    for command in (
        *(("join", 1), ("join", 2), ("pick-player", 1, "anna"), ("set-face", 1, "pig")),
        *(("set-pace", 1, "quick"), ("set-colour", 1, 3), ("set-practice", False), ("begin", 1)),
    ):
        assert evening.do(*command).ok
    evening.lines(*GAME[:6], "undo")
    member = evening.view.party.member(1)
    assert (member.name, member.face, member.colour, member.pace) == ("Anna", "pig", 3, "quick")
    evening.do("set-name", 1, "Mango")
    assert evening.names()[1] == "Mango" and looks(evening) == ("Anna", "owl", 5, "child")


def test_a_phone_is_a_guest_even_with_no_pin_and_the_family_at_the_table_is_not():
    evening = with_anna(settings_with({}))
    phone = evening.seat_phone(1, "anna")
    evening.do("start-pets", {"reader": False})
    for command in (("set-face", 1, "pig"), ("set-pace", 1, "quick")):
        assert evening.do(*command, by=phone).ok
    evening.do("join", 2)
    evening.do("set-practice", False)
    evening.do("begin", 1)
    evening.lines(*GAME[:6])
    assert looks(evening) == ("Anna", "owl", 5, "child")
    evening.sim.wait(10)
    evening.do("set-face", 1, "bee")
    evening.do("set-pace", 1, "normal")
    evening.lines("undo")
    assert looks(evening) == ("Anna", "bee", 5, "normal")


def test_a_guest_mends_the_player_that_their_party_made_until_it_ends():
    evening = Evening(settings=PIN)
    evening.do("set-name", 1, "Sma")
    evening.do("set-name", 1, "Sam")
    evening.do("set-face", 1, "owl")
    evening.do("end-party")
    evening.do("set-name", 1, "Sam")
    evening.do("set-face", 1, "pig")
    assert [(it.name, it.face) for it in evening.pages().values()] == [("Sam", "owl")]


def test_a_guests_language_lasts_for_the_party_and_the_owners_for_good(home):
    file.change(home, "owner.pin", "2468")
    evening = Evening(settings=PIN, settings_folder=home)
    evening.do("choose-language", "de")
    assert (evening.view.language, file.load(home).settings.table.language) == ("de", "en")
    evening.do("end-party")
    assert evening.view.language == "en"
    evening.do("unlock", "2468")
    evening.do("choose-language", "fr")
    evening.do("end-party")
    assert (evening.view.language, file.load(home).settings.table.language) == ("fr", "fr")


def test_a_phone_that_keeps_changing_its_name_makes_one_player():
    evening = Evening()
    phone = evening.seat_phone(1)
    for number in range(20):
        evening.do("set-name", 1, "", by=phone)
        evening.do("set-name", 1, f"Name {number}", by=phone)
    assert list(evening.pages()) == ["Name 19"]


def test_standing_up_between_names_makes_only_a_few():
    evening = Evening()
    for number in range(20):
        evening.do("stand", 1, by=evening.seat_phone(1, f"Name {number}"))
    assert len(evening.pages()) == MOST_UNPLAYED + 1


def test_players_and_waiting_names_have_limits(monkeypatch):
    monkeypatch.setattr(roster, "MOST_PLAYERS", 3)
    monkeypatch.setattr(roster, "MOST_WAITING", 2)
    evening = Evening(settings=CAFE)
    assert evening.do("set-name", 1, "Al").ok and evening.do("set-name", 2, "Bo").ok
    assert "Too many names" in english(evening.do("set-name", 3, "Cy").message)
    assert evening.do("set-name", 3, "Mango").ok
    assert "knows 3 players" in english(evening.do("set-face", 4, "owl").message)
    assert evening.view.party.seats == (1, 2, 3)


def test_a_frame_does_no_work_for_each_of_a_thousand_players(monkeypatch):
    player = Player(Home())
    for number in range(1000):
        player.table.store.players.save(StoredPlayer(str(number), f"Name {number}"))
    player.touch("people")
    monkeypatch.setattr(roster, "page_of", pytest.fail)
    monkeypatch.setattr("culprit.screen.players.pages.player_button", pytest.fail)
    player.app.touched()
    assert "Name 999" in player.text


def test_approving_a_name_follows_the_rule_for_renaming():
    evening = Evening(settings=CAFE)
    evening.do("set-name", 1, "Sam")
    evening.do("set-name", 2, "s\u200bam")
    first, second = evening.do("list-waiting-names", by=OWNER).value
    assert evening.do("judge-name", first.key, True, by=OWNER).ok
    refusal = evening.do("judge-name", second.key, True, by=OWNER)
    assert english(refusal.message) == "Another player is called Sam."
    assert evening.do("list-waiting-names", by=OWNER).value == [second]


@pytest.mark.parametrize("name", ["\u200b", "\u3164 \u2800", "\u200d\ufe0f", "\u0301"])
def test_a_name_of_invisible_characters_is_none(name):
    assert tidy_name(name) == "" != tidy_name(f"A{name}")


def test_a_name_that_no_font_has_is_kept_and_its_sender_told():
    reply = Evening().do("set-name", 1, "\U00013000", by=SCREEN)
    assert reply.ok and len(reply.notes) == 1


@pytest.mark.parametrize(
    "values", [{"owner.pin": "1111"}, {"phones.enabled": "yes"}, {"cases.deck": "missing"}]
)
def test_the_table_itself_refuses_what_a_paired_phone_may_not_set(values):
    evening = Evening()
    assert next(iter(values)) in english(evening.do("change-settings", values, by=REMOTE).message)
    assert evening.do("change-settings", values, by=OWNER).ok
