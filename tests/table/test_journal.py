"""The game under way outlives the program, and the screen never runs ahead of the disk."""

import json
import threading
from contextlib import ExitStack
from pathlib import Path
from random import Random

import msgspec
import pytest

from culprit.assembly import Home
from culprit.decks.shelf import Shelf
from culprit.games.pets.game import PetsGame
from culprit.settings.file import load
from culprit.sim.demo import GAMES, perform
from culprit.sim.replay import Replay
from culprit.sim.virtual_table import VirtualTable
from culprit.store.store import Store
from culprit.table.journal import Journal, encode
from tests.support.habits import answer, lose_a_round, start_case, start_pets
from tests.support.player import Player

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("game", GAMES)
def test_the_journal_gives_back_the_exact_game_after_every_move(game):
    replay, checked = Replay(), []
    table = replay.table

    def check():
        checked.append(Journal(table.store).read(table.games).state == table.play.state)

    perform(replay, game, Random(3), check)
    assert len(checked) > 40 and all(checked)


def test_a_case_goes_on_with_the_stopwatch_paused(home):
    with Store.open(home, home) as store:
        before = Player(Home(store))
        start_case(before, "Campaign", "Normal")
        before.touch("statement 2")
        before.wait(100)
    with Store.open(home, home) as store:
        after = Player(Home(store))
        after.wait(1000)
        assert "paused at 1:3" in after.text or "paused at 1:40" in after.text
        after.touch("Go on")
        after.wait(10)
        file = after.state.current_case
        assert (file.cards, file.marks) == (
            before.state.current_case.cards,
            before.state.current_case.marks,
        )
        assert 107 <= file.seconds(after.table.play.time(after.sim.clock())) <= 111
        assert not after.state.ranked


def test_a_saved_game_can_be_put_away():
    home = Home()
    start_pets(Player(home))
    Player(home).touch("Put it away")
    assert Player(home).scene == "Home"


def test_later_rules_go_on_from_the_last_token_and_keep_the_moves_made_under_them(monkeypatch):
    home = Home()
    player = start_pets(Player(home))
    lose_a_round(player)
    player.tap_pet(2, "fish")
    monkeypatch.setattr(PetsGame, "rules_version", PetsGame.rules_version + 1)
    player = Player(home)
    assert (len(player.state.board.rounds), player.state.board.pile) == (1, ())
    player.touch("Go on")
    player.wait(3)
    player.tap_pet(2, "turtle")
    assert Player(home).state.board.pile == ((2, "turtle"),)


def within(old, new):
    """Whether `new` has all that `old` has. It may have fields that came later."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


FORMAT_1 = [json.loads(line) for line in (SAMPLES / "journals-1.jsonl").read_text().splitlines()]


def saved(sample):
    home = Home()
    home.store.journal.snapshot(sample["snapshot"])
    for move in sample["moves"]:
        home.store.journal.append(move)
    return home


def test_the_samples_of_format_1_hold_all_its_moves():
    games = [json.loads(it["snapshot"])["game"] for it in FORMAT_1]
    moves = {
        (game, json.loads(move)[1])
        for game, it in zip(games, FORMAT_1, strict=True)
        for move in it["moves"]
    }
    assert len(moves) == 38


@pytest.mark.parametrize("index", range(len(FORMAT_1)))
def test_format_1_plays_out_as_it_did_and_goes_on(index):
    sample = FORMAT_1[index]
    play = Journal(saved(sample).store).read(VirtualTable().table.games)
    assert within(sample["state"], json.loads(encode(play.state)))
    player = Player(saved(sample))
    assert "put aside" not in player.text
    if player.state:
        player.touch("Go on")
        player.wait(10)
        assert player.scene not in ("Home", "Question")


@pytest.mark.parametrize("line", (SAMPLES / "pets-2.jsonl").read_text().splitlines(), ids=len)
def test_a_race_of_format_2_keeps_its_way_and_the_timings_that_it_was_played_with(line):
    sample = json.loads(line)
    play = Journal(saved(sample).store).read(VirtualTable().table.games)
    assert within(sample["state"], json.loads(encode(play.state)))


def test_stored_names_are_never_changed_or_dropped():
    """A new name is added to the file. A rename in the code keeps its stored name."""
    names = set()
    for game in VirtualTable().table.games.values():
        _, parts = msgspec.json.schema_components([game.state_type, game.move_type])
        for part in parts.values():
            fields = part.get("properties", {})
            owner = "/".join([game.name, *fields.get("move", {}).get("enum", ())])
            names |= {f"{owner} {name}" for name in (*fields, *part.get("enum", ()))}
    assert sorted(names) == (SAMPLES / "stored-names.txt").read_text().splitlines()


@pytest.mark.parametrize(
    ("name", "scene", "words"),
    [("pets-1", "Racing", "Fish, did you do it?"), ("cases-1", "Solving", "Dossier 2")],
)
def test_a_game_saved_by_each_released_format_goes_on(name, scene, words):
    player = Player(saved(json.loads((SAMPLES / f"{name}.json").read_text())))
    player.touch("Go on")
    assert player.scene == scene and words in player.text


@pytest.mark.parametrize("snapshot", ["", "[]", '{"game":"pets","state":{"house":7}}'])
def test_a_saved_game_that_cannot_be_read_is_set_aside(snapshot):
    home = Home()
    home.store.journal.snapshot(snapshot or "{")
    player = Player(home)
    assert "put aside" in player.text
    assert home.store.journal.saved_game() is None


def test_starts_that_are_cut_short_do_not_count_against_the_saved_game():
    home = Home()
    start_pets(Player(home))
    for _ in range(5):
        assert VirtualTable(home).table.play  # and the program is killed before its first frame
    assert "Go on where you were?" in Player(home).text


@pytest.fixture
def stalled(home):
    """A player whose disk takes as long over a commit as the test likes."""
    flowing = threading.Event()
    flowing.set()
    with Store.open(home, home, before_commit=flowing.wait) as store:
        player = Player(Home(store, settings_folder=home, shelf=Shelf(home / "decks")))

        def flow():
            flowing.set()
            player.sim.waits_for_disk = True
            store.flush()
            player.wait(0.05)

        def stall():
            store.flush()
            flowing.clear()
            player.sim.waits_for_disk = False

        yield player, stall, flow
        flowing.set()


def test_the_virtual_clock_stands_still_for_a_disk_that_writes_only_while_it_is_waited_for(home):
    awaited = threading.Event()
    with Store.open(home, home, before_commit=awaited.wait) as store, ExitStack() as last:
        last.callback(awaited.set)
        flush = store.flush
        store.flush = lambda: (awaited.set(), flush(), awaited.clear())
        assert Player(Home(store)).send("lines", ["case 4", "pick 7", "start"]).ok


def test_taps_show_at_once_and_a_token_only_when_it_is_on_disk(stalled):
    player, stall, flow = stalled
    start_pets(player)
    stall()
    player.tap_pet(1, "cat")
    assert "Red, blame" in player.text
    player.buzz(2)
    player.tap_pet(2, "cat")
    player.touch("cat")
    player.wait(5)
    assert (player.state.tokens(2), player.scene) == (1, "Racing")
    flow()
    assert "Blue’s cat did it!" in player.text


def test_a_verdict_shows_only_when_it_is_on_disk(stalled):
    player, stall, flow = stalled
    start_case(player, "Open case", "dossier 1")
    stall()
    player.touch("Accuse!", f"suspect {player.state.current_case.culprits[0]}", "answer")
    assert player.scene == "Naming"
    flow()
    assert player.scene == "Unmasking"
    player.wait(20)
    assert "Case solved!" in player.text and "right" in player.heard


def test_an_enrolment_shows_only_when_it_is_on_disk(stalled):
    player, stall, flow = stalled
    player.touch("gear", "Teach cards", "The printed kit", "New cards")
    stall()
    player.tap("04A3C6CAE26180")
    assert "Card 1 of 86" in player.text
    flow()
    assert "Red fish" in player.text


def test_a_setting_shows_only_when_it_is_on_disk(stalled, home):
    player, stall, flow = stalled
    player.touch("gear", "Settings")
    stall()
    player.touch("Volume", "30%")
    on_disk = load(home).settings.sound.volume
    assert "30%" not in player.text or on_disk == 30
    flow()
    assert "30%" in player.text and load(home).settings.sound.volume == 30


def test_a_finished_game_is_a_result_until_its_last_token_is_undone():
    player = start_pets(Player())
    for _ in range(3):
        lose_a_round(player)
    results = player.table.store.results
    assert json.loads(results.recent("pets", 5)[0].detail) == {
        "tokens": {"1": 0, "2": 3},
        "won": [1],
    }
    player.touch("undo", "Yes")
    assert results.recent("pets", 5) == [] and not results.totals().get("pets")


def test_the_stopwatch_does_not_notice_the_date_jumping():
    player = start_case(Player(), "Campaign", "Normal")
    for days in (3, -40):
        player.sim.wall_offset += days * 86_400
        player.wait(30)
    assert "1:00" in player.text


@pytest.mark.parametrize(("name", "stars"), [("ladder", [2]), ("first-case", [None])])
def test_release_2s_ladder_and_first_case_are_played_to_their_end(name, stars):
    player = Player(saved(json.loads((SAMPLES / "cases-2.json").read_text())[name]))
    player.touch("Go on")
    player.touch(*["Skip", "stop"] * (name == "ladder"))
    answer(player)
    assert player.state.results[0].solved
    assert [player.table.store.progress.read("table").get("rung 1")] == stars
    player.touch("Next case")
    assert player.state.checks_marks == (name == "ladder")
