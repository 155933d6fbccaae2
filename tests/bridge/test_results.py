"""Whatever happens, every table comes to the same figures, with each result counted once."""

import csv
import io
import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from culprit.bridge.cache import FOLDER, NAME
from culprit.cli import culprit
from tests.support.cafe import until
from tests.support.running import cli, running_table, send

SAMPLES = Path(__file__).parent.parent / "store" / "samples"


def agree(tables, plays):
    until(lambda: [it.plays() for it in tables] == [plays] * len(tables))


def rows(table):
    text = table.cli("stats", "--all-tables", "--csv").lstrip("\ufeff")
    return list(csv.DictReader(io.StringIO(text)))


def test_a_game_played_under_culprit_run_and_its_undo_reach_the_others(cafe):
    others = cafe.tables("Door", "Window")
    with running_table():
        assert cli("settings", "set", "table.name", "=Bar").exit_code == 0
        assert cli("settings", "set", "cafe.broker", cafe.broker.url).exit_code == 0
        send("case 1", "pick 1", "start", "answer 1")
        agree(others, 1)
        assert [(it["game"], it["table"]) for it in rows(others[0])] == [("case", "'=Bar")]
        others[0].call("save", "undone", "pets")
        agree(others, 2)
        others[0].call("retract", "undone")
        agree(others, 1)
        listener = cafe.listener("culprit/+/status")
        until(lambda: len(listener.heard) == 3)

    def online():
        return {(it := json.loads(said))["name"]: it["online"] for said in listener.heard.values()}

    until(lambda: online() == {"Door": True, "Window": True, "=Bar": False})
    until(lambda: others[0].online() == ["Door", "Window"])
    assert others[0].cli("stats", "--all-tables").splitlines()[-1].split()[2:] == list("0100")


@pytest.mark.sweep
def test_what_happened_apart_counts_once_after_a_lost_broker_cache_and_a_restore(cafe):
    a, b, c = tables = cafe.tables("a", "b", "c")
    for n in range(260):  # more than a page
        a.call("save", f"a{n}", "pets")
    agree(tables, 260)
    a.cli("backup", cafe.folder / "a.zip")

    cafe.broker.kill()
    b.kill()
    (b.home / FOLDER / NAME).write_bytes(b"garbage" * 1000)
    for side in (b.home / FOLDER).glob(f"{NAME}-*"):
        side.unlink()
    a.call("save", "late", "case")
    c.call("save", "c1", "campaign", 9, "Zoé")
    cafe.broker.start()
    b.start()
    agree(tables, 262)
    assert rows(a) == rows(b) == rows(c) and len(rows(b)) == 262

    a.cli("restore", cafe.folder / "a.zip")
    agree(tables, 261)
    a.call("save", "later", "case")  # under the running number that "late" had
    agree(tables, 262)
    b.cli("restore", cafe.folder / "a.zip", "--only", "scores")
    b.call("save", "b1", "pets")
    agree(tables, 263)
    assert rows(a) == rows(b) == rows(c)
    assert [it["table"] for it in rows(c)].count("a") == 261


@pytest.mark.sweep
def test_a_cloned_card_gets_an_id_of_its_own_and_release_1_s_plays_count_once(cafe):
    home = cafe.folder / "a"
    restored = CliRunner(env={"CULPRIT_HOME": str(home)}).invoke(
        culprit, ["restore", str(SAMPLES / "pruned-1.zip")]
    )
    assert restored.exit_code == 0
    a, b = cafe.tables("a", "b")
    old = sum(int(it["plays"]) for it in csv.DictReader(io.StringIO(a.cli("stats", "--csv"))))
    a.call("save", "before", "pets")
    agree([a, b], old + 1)
    first_id = a.id
    a.kill()
    shutil.copytree(a.home, cafe.folder / "clone", ignore=shutil.ignore_patterns("*.sock"))
    clone = cafe.table("clone")
    a.start()
    until(lambda: a.online() == clone.online() == ["a", "b", "clone"])
    assert a.id == first_id != clone.id
    a.call("save", "after", "pets")
    clone.call("save", "after", "pets")
    agree([a, b, clone], old + 3)
    assert rows(a) == rows(b) == rows(clone)
    assert sum(int(it["plays"]) for it in rows(b)) == old + 3 > len(rows(b))


@pytest.mark.sweep
def test_a_twin_that_nothing_tells_apart_takes_another_id(cafe):
    [a] = cafe.tables("a")
    shared, twin = a.id, cafe.listener()

    def parted():
        status = {"v": 1, "name": "twin", "online": True, "run": "0"}
        twin.say(f"culprit/{shared}/status", json.dumps(status))
        return a.id != shared

    until(parted, pause=0.3)


@pytest.mark.sweep
def test_one_board_from_which_names_and_scores_go_everywhere(cafe):
    a, b, c = tables = cafe.tables("a", "b", "c")
    a.call("save", "k1", "campaign", 20, "Rude")
    b.call("save", "k2", "campaign", 21, "Cheats")
    c.call("save", "k0", "campaign", 20, "Zoé")

    def shows(tables, *board):
        until(lambda: all(it.board() == list(board) for it in tables))

    shows(tables, ("k2", "Cheats"), ("k0", "Zoé"), ("k1", "Rude"))
    a.cli("backup", cafe.folder / "a.zip")
    a.kill()
    c.bridge.kill()
    c.call("remove-name", "k1")
    c.call("delete-score", "k2")
    c.bridge.start()
    shows([b, c], ("k0", "Zoé"), ("k1", ""))
    agree([b, c], 3)
    until(lambda: sorted(it["name"] for it in rows(b)) == ["", "", "Zoé"])

    a.start()
    shows(tables, ("k0", "Zoé"), ("k1", ""))
    a.cli("restore", cafe.folder / "a.zip")
    until(lambda: "Rude" not in a.cli("stats", "--csv"))

    a.kill()
    b.call("new-season")
    shows([b, c])
    c.call("save", "k3", "campaign", 1, "New")
    a.start()
    shows(tables, ("k3", "New"))
    agree(tables, 4)


@pytest.mark.sweep
def test_scores_that_are_restored_after_a_new_season_come_back_on_every_table(cafe):
    a, b = cafe.tables("a", "b")
    a.call("save", "k1", "campaign", 20, "Owls")
    until(b.board)
    a.cli("backup", cafe.folder / "a.zip")
    b.call("new-season")
    until(lambda: a.board() == b.board() == [])
    a.cli("restore", cafe.folder / "a.zip", "--only", "scores")
    a.call("save", "k2", "campaign", 9, "Late")
    until(lambda: [name for _, name in a.board() + b.board()] == ["Owls", "Late"] * 2)
    until(lambda: a.plays() == b.plays() == 2)
    b.call("new-season")
    until(lambda: a.board() == b.board() == [])
