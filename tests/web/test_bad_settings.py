"""Values that only look right to `PATCH /api/settings`."""

from tests.support.running import cli


def test_a_deck_that_is_not_there_and_an_endless_number_are_refused_by_key(site):
    owner, before = site.link("owner")["token"], site.call("show-settings")
    for key, body in (
        ("cases.deck", {"sound.mute": True, "cases.deck": "nope"}),
        ("cases.deck", {"sound.mute": True, "cases.deck": ["house"]}),
        ("sound.volume", b'{"sound.mute": true, "sound.volume": 1e999}'),
    ):
        answer = site.fetch("PATCH", "/api/settings", owner, body)
        assert answer.status == 400 and key in answer.json["error"]
    assert site.call("show-settings") == before
    chosen = site.fetch("PATCH", "/api/settings", owner, {"cases.deck": "retail"})
    assert chosen.json["cases.deck"] == "retail"


def test_settings_go_back_as_they_came_while_their_deck_is_missing(site):
    assert cli("settings", "set", "cases.deck", "to-come").exit_code == 0
    owner, shown = site.link("owner")["token"], site.call("show-settings")
    answer = site.fetch("PATCH", "/api/settings", owner, shown | {"sound.volume": 30})
    assert answer.status == 200 and answer.json["sound.volume"] == 30
