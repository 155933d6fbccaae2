"""Every command, from every kind of sender, in each stage of both games."""

import msgspec
import pytest
from msgspec import inspect

from culprit.api.decks import ListDecks
from culprit.api.phones import ListPasses
from culprit.api.protocol import Reply
from culprit.api.replies import read_reply
from culprit.assembly import Home
from culprit.games.cards import PetCard
from culprit.games.commands import GameCommand, Query
from culprit.games.seats import GUEST, OWNER, REMOTE, SCREEN, Sender
from culprit.sim.virtual_table import VirtualTable
from culprit.store.backups.parts import PREFERENCES
from culprit.store.players import Player
from tests.support.evening import GAME, Evening
from tests.support.player import settings_with
from tests.support.sweeps import sweep
from tests.table.quickest import Handlers, Quickest

GUESTS = (GUEST, Sender("seat", 1), Sender("seat", 2), SCREEN)
RACE, CASE = "pets 1 2 no-reader", ["case 1", "pick 1"]
# Each is a script's lines, and commands where a script has no word.
STAGES = {
    "no game": [],
    "joining": [("start-pets",), ("join", 1), ("join", 2)],
    "practice": [("start-pets",), ("join", 1), ("join", 2), ("begin", 1, "cat")],
    "opening": [RACE],
    "accusing": [RACE, *GAME[:1]],
    "racing": [RACE, *GAME[:2]],
    "paused race": [RACE, *GAME[:2], ("pause",)],
    "drumroll": [RACE, *GAME[:6]],
    "between rounds": [RACE, *GAME[:6], ("hurry",)],
    "game over": [RACE, *GAME, ("hurry",)],
    "laying": ["case 1"],
    "dealt": CASE,
    "solving": [*CASE, "start"],
    "naming": [*CASE, "start", ("call-culprit",)],
    "verdict": [*CASE, "start", "answer 1"],
    "case of the day": [("start-cases", {"mode": "daily"})],
    "ladder": [("start-cases", {"mode": "ladder"}), "start"],
    "campaign": ["campaign normal", "pick 1", "start", "answer 1"],
    "guessing": ["compete 1 1 2", "pick 1", "start", "buzz 1"],
    "trying": [("start-cases", {"mode": "ladder"}), "start", ("stop-supposing",), ("suppose", 1)],
    "answering": [
        ("start-cases", {"mode": "compete", "seats": [1, 2], "all_at_once": True}),
        *("start", "buzz 1", "buzz 2"),
    ],
    "questioning": ["interrogation 1 1 2", "pick 1", "start"],
    "claiming": ["interrogation 1 1 2", "pick 1", "start", "reveal 1", "buzz 1"],
}
BY_NAME = {"player_id": "anna", "language": "de", "upload": "ab" * 8, "country": "DE"}
BY_NAME |= {"values": {"sound.volume": 1}, "local": "2030-01-01T00:00:00", "key": "house"}
BY_NAME |= {"name": "Mallory", "pin": "1111"}


def sample(kind):
    match kind:
        case inspect.UnionType():
            return sample(kind.types[0])
        case inspect.LiteralType():
            return kind.values[-1]
        case inspect.EnumType():
            return next(iter(kind.cls)).value
        case inspect.StructType() | inspect.DataclassType():
            fields = {it.encode_name: sample(it.type) for it in kind.fields if it.required}
            return fields | ({kind.tag_field: kind.tag} if getattr(kind, "tag", None) else {})
        case inspect.DictType():
            return {}
        case inspect.CollectionType():
            return []
    return {inspect.IntType: 1, inspect.FloatType: 1, inspect.BoolType: True}.get(
        type(kind), "AAAA"
    )


def example(kind):
    fields = (it for it in inspect.type_info(kind).fields if it.required)
    return kind.read([BY_NAME.get(it.name) or sample(it.type) for it in fields])


EXAMPLES = list(map(example, VirtualTable().table.handlers.kinds.values()))


def at_stage(stage):
    """The table has a PIN, a sticker, and a player of the owner's in seat 1."""
    evening = Evening(settings=settings_with({"owner.pin": "2468"}))
    evening.table.store.registry.enrol("04AA", PetCard(1, "cat"))
    evening.table.store.players.save(Player("anna", "Anna", "owl", 1, "normal"))
    for step in STAGES[stage]:
        evening.lines(step) if isinstance(step, str) else evening.do(*step, by=OWNER)
    evening.do("pick-player", 1, "anna")
    return evening


def lasting(evening):
    table, store = evening.table, evening.table.store
    anna, the_partys = store.players.get("anna"), {"party", "usage", "pin_misses"}
    return (
        table.features.settings.now,
        (anna.name, anna.face, anna.colour, anna.pace),
        store.registry.card("04AA"),
        table.ask(ListDecks(), OWNER),
        table.ask(ListPasses(), OWNER),
        {name: store.preference(name) for name in PREFERENCES.keys() - the_partys},
    )


def reply_to(evening, command, sender):
    replies = []
    evening.table.send(command, sender, replies.append)
    while not replies:
        evening.sim.wait(0.001)
    return replies[0]


@pytest.mark.parametrize("stage", STAGES)
def test_what_a_view_does_not_offer_is_refused(stage):
    evening = at_stage(stage)
    table = evening.table
    before = table.store.ticket, table.play and table.play.state
    for sender in (*GUESTS, REMOTE, OWNER):
        view, replies = table.view(sender), []
        unoffered = [it for it in EXAMPLES if not view.offers(type(it))]
        for command in unoffered:
            table.send(command, sender, replies.append)
        evening.sim.wait(0)
        assert [it.tag for it, reply in zip(unoffered, replies, strict=True) if reply.ok] == []
        assert unoffered and (table.store.ticket, table.play and table.play.state) == before


@pytest.mark.parametrize("stage", sweep(STAGES, quick=["joining", "case of the day"]))
def test_nothing_that_a_guest_sends_outlasts_their_party(stage):
    for sender in GUESTS:
        offered = at_stage(stage).table.view(sender).offers
        for command in (it for it in EXAMPLES if offered(type(it)) and not isinstance(it, Query)):
            evening = at_stage(stage)
            before = lasting(evening)
            reply = reply_to(evening, command, sender)
            assert reply.ok or reply.message.key != "table-failed", command
            evening.lines(*GAME[:6], "undo")  # a token is when players' habits are stored
            evening.do("end-party")
            assert lasting(evening) == before, (sender, command)
            assert evening.view.language == "en"


@pytest.mark.parametrize("stage", STAGES)
def test_another_process_reads_each_answer_as_the_screen_has_it(stage):
    evening = at_stage(stage)
    queries = [it for it in EXAMPLES if isinstance(it, Query) and it.tag not in ("list-countries",)]
    for sender in (*GUESTS, OWNER):
        view = evening.table.view(sender)
        for query in (it for it in queries if view.offers(type(it))):
            if stage == "no game" or query.tag in ("show-view", "why"):
                value = evening.table.ask(query, sender)
                read = read_reply(msgspec.json.encode(Reply(True, value=value)), query.reply_type())
                assert read.value == value or query.tag == "show-settings", query


def test_in_the_case_of_the_day_a_seat_cannot_pick_another():
    evening = at_stage("case of the day")
    state = evening.table.play.state
    assert not evening.do("pick", 1, by=Sender("seat", 1)).ok
    assert evening.table.play.state is state


def test_a_game_whose_command_has_the_name_of_the_tables_is_an_error_at_start():
    pause = type(GameCommand)("Pause", (GameCommand,), {})
    clash = Quickest()
    clash.handlers = type("Clash", (Handlers,), {"pause": pause.offered(bool)(lambda *_: ())})()
    with pytest.raises(ValueError, match="have a command called pause"):
        VirtualTable(Home(more_games=[clash]))
