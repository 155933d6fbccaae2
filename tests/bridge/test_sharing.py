"""Stickers, decks and rules travel. What is not fit to does not."""

import json
import subprocess
from contextlib import closing
from random import Random
from types import SimpleNamespace

import jinja2
import pytest

from culprit.api.tables import TableReport
from culprit.bridge.access import Access
from culprit.bridge.cache import FOLDER, Cache
from culprit.bridge.messages import LARGEST, Sticker, Stickers
from culprit.bridge.session import Session
from culprit.bridge.stickers import as_stored, merged
from culprit.features.upkeep import IDLE_BUZZERS
from culprit.games.cards import PetCard
from culprit.settings.model import Settings
from culprit.store.store import Store
from tests.support.cafe import until

CAT, RABBIT, FISH = ({"card": "pet", "colour": 1, "pet": pet} for pet in ("cat", "rabbit", "fish"))


def know(tables, uid, card):
    until(lambda: all(it.call("show-taught-card", uid) == card for it in tables))


@pytest.mark.sweep
def test_stickers_are_taught_moved_forgotten_and_disputed(cafe):
    a, b, c = tables = cafe.tables("a", "b", "c")
    a.cli("backup", cafe.folder / "empty.zip")
    a.call("teach", "04AA", CAT)
    a.call("teach", "04BB", CAT)
    know(tables, "04BB", CAT)
    b.call("teach", "04AA", RABBIT, True)
    c.call("forget", ["04BB"])
    know(tables, "04AA", RABBIT)
    know(tables, "04BB", None)
    a.cli("restore", cafe.folder / "empty.zip")
    know(tables, "04AA", RABBIT)

    cafe.broker.kill()
    a.call("teach", "04CC", CAT)
    b.call("teach", "04CC", FISH)
    cafe.broker.start()
    until(lambda: all(list(it.overview["disputes"]) == ["04CC"] for it in tables))
    assert (a.call("show-taught-card", "04CC"), b.call("show-taught-card", "04CC")) == (CAT, FISH)
    [fish] = [it for it in a.overview["disputes"]["04CC"] if "fish" in json.dumps(it["card"])]
    a.call("ask-bridge", "settle", "04CC", fish["id"])
    know(tables, "04CC", FISH)
    until(lambda: not any(it.overview["disputes"] for it in tables))


def test_a_sticker_that_the_table_refuses_in_mid_restore_is_offered_again(home, monkeypatch):
    monkeypatch.setattr("culprit.bridge.session.TURN_SECONDS", 0)
    Store.open(home, home).close()
    (home / FOLDER).mkdir()
    settings, answers = Settings(), [[], ["04AA"]]
    report = TableReport("ab" * 16, 0, settings.table, settings.cafe, False, (), "", ())

    def call(command):
        if command.tag == "bridge-stickers":
            return answers.pop(0)
        return {"bridge-report": report}.get(command.tag)

    with closing(Cache(home)) as cache:
        theirs = Stickers({"04AA": Sticker(PetCard(1, "cat"), frozenset({"ab" * 4}))})
        cache.remember("other", "stickers", theirs)
        session = Session(home, "own", SimpleNamespace(call=call), cache)
        for _ in range(2):
            session.turn(report, "own", Access())
        assert cache.own("stickers", Stickers) == theirs


@pytest.mark.parametrize("seed", range(30))
def test_in_any_order_tables_end_agreed_or_with_a_dispute_shown(seed):
    rng, cards = Random(seed), [None, PetCard(1, "cat"), PetCard(2, "fish")]
    tables = [{} for _ in range(4)]
    for _ in range(40):
        one, other, uid = rng.randrange(4), rng.randrange(4), rng.choice("xyz")
        stored = {uid: it.card for uid, it in tables[one].items()} | {uid: rng.choice(cards)}
        if rng.random() < 0.4:
            on_purpose = [uid] if rng.random() < 0.7 else []
            tables[one] = as_stored(tables[one], {k: v for k, v in stored.items() if v}, on_purpose)
        else:
            tables[one] = merged(tables[one], [("other", tables[other])])[0]
    for _ in range(4):
        outcomes = [merged(own, enumerate(tables)) for own in tables]
        tables = [now for now, _ in outcomes]
    for uid in "xyz":
        agreed = len({it[uid].card if uid in it else None for it in tables}) == 1
        assert agreed != any(uid in disputes for _, disputes in outcomes)


@pytest.mark.sweep
def test_rules_crimes_and_a_deck_are_sent_once_also_to_a_table_that_is_off(cafe):
    a, b, c = cafe.tables("a", "b", "c")
    for table, sentence in ((a, "I did it"), (b, "I didn't do it")):
        table.call("new-deck", "Ours")
        table.call("save-card", "our-box", 1, sentence)
    c.kill()
    own = {"sound.volume": 10, "hardware.reader_gain_db": 48, "owner.pin": "2468"}
    a.call("change-settings", own | {"pets.miss_seconds": 9, "pets.crimes": ["hid the keys"]})
    for wish in (["send-rules"], ["send-crimes"], ["send-deck", "our-box"]):
        a.call("ask-bridge", *wish)
    sent = {"pets.miss_seconds": 9, "pets.crimes": ["hid the keys"], "cases.deck": "our-box"}
    c.start()
    for table in (b, c):
        until(lambda t=table: sent.items() <= t.call("show-settings").items())
        until(lambda t=table: t.call("show-deck", "our-box")["cards"][0]["text"] == "I did it")
        assert table.call("show-settings")["sound.volume"] == 80
        assert table.call("show-settings")["hardware.reader_gain_db"] == 38
        assert not table.call("show-view")["has_pin"]
    assert b.call("show-deck", "ours")["cards"][0]["text"] == "I didn't do it"

    a.call("save", "sooner", "pets")
    until(lambda: b.plays() == 1)  # by then its bridge has written down what it obeyed
    b.call("change-settings", {"pets.miss_seconds": 1})
    b.kill()
    b.start()
    a.call("save", "later", "pets")
    until(lambda: b.plays() == 2)
    assert b.call("show-settings")["pets.miss_seconds"] == 1
    b.call("ask-bridge", "send-rules")
    until(lambda: a.call("show-settings")["pets.miss_seconds"] == 1)


@pytest.mark.sweep
def test_a_bad_message_is_named_and_changes_nothing(cafe):
    a, b = cafe.tables("a", "b")
    a.call("teach", "04AA", CAT)
    a.call("save", "k", "campaign", 5, "Zoé")
    until(lambda: b.board() and b.plays() and b.call("show-taught-card", "04AA"))
    known, order = a.id, {"v": 1, "count": 9, "id": "ab" * 4}
    a.kill()

    def state():
        names = [it["name"] for it in b.overview["tables"]]
        return (
            names,
            b.board(),
            b.plays(),
            b.call("show-settings"),
            b.call("show-stock"),
            b.call("list-decks"),
        )

    before = state()
    unicorn = [CAT | {"pet": "unicorn"}, ["ab" * 4]]
    bad = {
        "status": ({"v": 2, "name": "new", "online": True}, "tables-newer"),
        "index": ({"v": 1, "pages": {"0": 5}}, "tables-malformed"),
        "board": (b"\xff{", "tables-malformed"),
        "removals": ({"v": 1, "scores": ["k", "x" * LARGEST]}, "tables-too-large"),
        "stickers": ({"v": 1, "stickers": {"04BB": unicorn}}, "tables-malformed"),
        "sent/rules": (order | {"settings": {"owner.pin": "1234"}}, "tables-stays"),
        "sent/crimes": (order | {"settings": {"pets.crimes": 7}}, "setting-wrong"),
        "sent/deck-..": (
            order | {"deck": {"name": "x", "statements": {}}},
            "tables-unknown-subject",
        ),
        "sent/deck-x": (order | {"deck": {"name": "x", "statements": {"0": {"text": ""}}}}, ""),
        "weather": (b"[" * 100_000, "tables-malformed"),
    }
    stranger = cafe.listener()
    for subject, (payload, _) in bad.items():
        text = payload if isinstance(payload, bytes) else json.dumps(payload)
        stranger.say(f"culprit/{known}/{subject}", text)
    until(lambda: len(b.overview["set_aside"]) == len(bad))
    for subject, (_, why) in bad.items():
        assert b.overview["set_aside"][f"culprit/{known}/{subject}"]["key"].startswith(why)
    assert state() == before

    a.start()
    until(lambda: f"culprit/{known}/board" not in b.overview["set_aside"])


def test_home_assistant_finds_each_table_and_again_when_it_restarts(cafe):
    [a] = cafe.tables("a")
    a.call("lines", ["pets 1 2 3"])
    a.call("back-up")
    assistant = cafe.listener("homeassistant/+/+/config", "culprit/+/status")

    def states():
        heard = {topic: json.loads(said) for topic, said in dict(assistant.heard).items()}
        return {
            it["name"]: jinja2.Template(it["value_template"]).render(value_json=status)
            for it in heard.values()
            if (status := heard.get(it.get("state_topic")))
        }

    until(
        lambda: len(it := states()) == 6 and it["Playing"] == "ON" and it["Last backup"] != "None"
    )
    assert states()["Online"] == "ON" and states()["Version"] in a.cli("--version")
    assistant.heard.clear()
    assistant.say("homeassistant/status", "online", retain=False)
    until(lambda: sum(it.endswith("/config") for it in list(assistant.heard)) == 6)
    a.table.kill()
    until(lambda: states().get("Online") == "OFF")


@pytest.mark.sweep
def test_an_existing_broker_with_tls_and_a_password_that_is_never_shown(cafe):
    key, certificate, passwords = (cafe.folder / name for name in ("key", "crt", "passwords"))
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=broker -addext"
    names = ["subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([*make.split(), *names], check=True, capture_output=True)
    subprocess.run(["mosquitto_passwd", "-c", "-b", passwords, "cafe", "s3cr@t:/"], check=True)
    broker = cafe.mosquitto(f"certfile {certificate}\nkeyfile {key}\npassword_file {passwords}")
    url = f"mqtts://cafe:s3cr@t:/@127.0.0.1:{broker.port}"
    a = cafe.table("a", {"cafe.broker": url})
    until(lambda: "tables-certificate-unknown" in str(a.overview["trouble"]))
    a.call(
        "change-settings",
        {"cafe.broker_ca": str(certificate), "cafe.broker": url.replace("s3", "no")},
    )
    until(lambda: "tables-refused" in str(a.overview["trouble"]))
    said = a.cli("settings", "set", "cafe.broker", url)
    a.call("change-settings", a.call("show-settings"))
    until(lambda: a.overview["connected"])
    shown = (
        said,
        a.cli("settings", "show"),
        a.call("show-settings"),
        a.call("show-view"),
        a.overview,
    )
    assert "s3cr" not in str(shown) and "cafe:***@127.0.0.1" in said


@pytest.mark.sweep
def test_a_dead_buzzer_is_named_on_the_other_tables(cafe):
    with Store.open(home := cafe.folder / "a", home) as store:
        store.set_preference(IDLE_BUZZERS, {"1": 0, "2": 0, "3": 50})
    a, b = cafe.tables("a", "b")

    def faults():
        return {it["name"]: " ".join(it["faults"]) for it in b.overview["tables"]}

    in_english = faults()["a"]
    assert "buzzer" in in_english.lower() and "buzzer" not in faults()["b"].lower()
    a.call("change-settings", {"table.language": "es"})
    until(lambda: faults()["a"] not in ("", in_english))
