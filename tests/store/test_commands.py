import csv
import io
import json
import random
import subprocess
import sys
import zipfile

import pytest

from culprit.games.cards import StatementCard
from culprit.settings.file import change, load
from culprit.store import card_file, rows
from culprit.store.registry import read_names
from culprit.store.results import Result
from tests.store.helpers import (
    CAT,
    FISH,
    campaign,
    files_in,
    furnish,
    open_store,
    play,
    run,
    view,
)

DECK = 'name = "Our box"\n[statements]\n1 = "I did it"\n'
NEW_DECK = DECK.replace("Our", "New")


@pytest.fixture
def backup(home, tmp_path):
    """A backup taken beside the running table, and the table's state."""
    (home / "decks").mkdir(parents=True)
    (home / "decks/our-box.toml").write_text(DECK)
    change(home, "owner.pin", "0123")
    with open_store(home) as store:
        furnish(store)
        store.flush()
        done = run("backup", tmp_path / "b.zip")
        assert "2 stickers, 1 deck, 121 games and the settings" in done.stdout
        return tmp_path / "b.zip", view(store)


def test_a_backup_moves_everything_but_the_game_to_another_table(backup, tmp_path, monkeypatch):
    file, state = backup
    stats = run("stats", "--csv").stdout
    other = tmp_path / "other"
    monkeypatch.setenv("CULPRIT_HOME", str(other))
    assert run("restore", file).exit_code == 0
    with open_store(other) as store:
        assert (view(store), store.notices) == (state | {"game": None}, [])
    assert load(other).settings.owner.pin == "0123"
    assert (other / "decks/our-box.toml").read_text() == DECK
    assert run("stats", "--csv").stdout == stats
    assert file.stat().st_mode & 0o077 == 0


def test_a_restore_can_be_undone_and_is_not_undone_by_damage(backup, home):
    file, state = backup
    (home / "decks/new.toml").write_text(NEW_DECK)
    change(home, "owner.pin", "9999")
    with open_store(home) as store:
        store.registry.enrol("BB", FISH)
        later = view(store)
    undo = run("restore", file).stdout.split()[-1]
    (home / "store.sqlite3").write_bytes(b"")
    with open_store(home) as store:
        assert view(store) == state
    assert not (home / "decks/new.toml").exists()
    assert run("restore", undo).exit_code == 0
    with open_store(home) as store:
        assert view(store) == later
    assert load(home).settings.owner.pin == "9999"
    assert (home / "decks/new.toml").read_text() == NEW_DECK


@pytest.mark.sweep
def test_a_harmed_backup_is_refused_or_is_whole(backup, home):
    file, _ = backup
    content, rng, refused = file.read_bytes(), random.Random(2), 0
    stats = run("stats", "--csv").stdout
    for at in (*rng.sample(range(len(content)), 20), *range(len(content) - 250, len(content), 9)):
        for harmed in (content[:at], content[:at] + b"\xa5" + content[at + 1 :]):
            file.write_bytes(harmed)
            before = files_in(home)
            done = run("restore", file)
            if done.exit_code:
                refused += 1
                assert (done.exit_code, files_in(home)) == (2, before)
                assert f"{file} is not a usable backup" in done.stderr
    assert refused > 60
    assert run("stats", "--csv").stdout == stats
    assert (home / "decks/our-box.toml").exists()


@pytest.mark.parametrize(
    ("manifest", "row", "cause"),
    [
        ({"format": rows.FORMAT + 1}, None, "newer version"),
        ({"files": ["decks/../../x.toml"]}, None, "does not belong"),
        ({"commits": 10**30}, None, "not Culprit's"),
        ({}, ["live", "tag", "AA", '{"colour": 9, "pet": "cat"}'], "rows cannot be read"),
        ({}, ["live", "result", "a", "[1]"], "rows cannot be read"),
    ],
)
def test_a_backup_with_the_wrong_things_in_it(home, tmp_path, manifest, row, cause):
    with zipfile.ZipFile(tmp_path / "b.zip", "w") as file:
        file.writestr(
            "culprit.json", json.dumps({"format": 1, "commits": 1, "files": []} | manifest)
        )
        file.writestr("store.jsonl", json.dumps(row) if row else "")
        file.writestr("decks/../../x.toml", "")
    done = run("restore", tmp_path / "b.zip")
    assert (done.exit_code, cause in done.stderr, home.exists()) == (2, True, False)


def test_commands_that_write_are_refused_while_the_table_runs(backup, home, tmp_path):
    run("cards", "export", tmp_path / "cards.csv")
    with open_store(home):
        for done in (run("restore", backup[0]), run("cards", "import", tmp_path / "cards.csv")):
            assert (done.exit_code, "already running" in done.stderr) == (2, True)


@pytest.mark.parametrize("command", [["backup"], ["cards", "export"]])
def test_only_a_file_of_the_same_kind_is_overwritten(backup, home, tmp_path, command):
    before = files_in(home)
    for path in (home / "settings.toml", home / "store.sqlite3", home, tmp_path / "no/such"):
        done = run(*command, path)
        assert (done.exit_code, str(path) in done.stderr) == (2, True)
    assert files_in(home) == before
    assert [run(*command, tmp_path / "out").exit_code for _ in range(2)] == [0, 0]


def test_with_no_store_reading_commands_say_so_and_make_none(home, tmp_path):
    assert "No games" in run("stats").stdout
    assert "no cards" in run("cards", "list").stdout
    assert "nothing to back up" in run("backup", tmp_path / "b.zip").stderr
    assert not home.exists()


def test_an_import_merges_and_names_conflicts(home, tmp_path):
    with open_store(home) as store:
        store.registry.enrol("12E45678", CAT)
        store.registry.enrol("AABBCCDD", FISH)
    file = tmp_path / "cards.csv"
    file.write_text("12E45678,Blue cat\nAABBCCDD,Green turtle\n00112233,Blue cat\n")
    done = run("cards", "import", file)
    assert (done.exit_code, "1 added, 1 known already, 1 left alone" in done.stdout) == (1, True)
    assert "line 2: sticker AABBCCDD is Green turtle in the file and Red fish on" in done.stderr
    assert run("cards", "export").stdout == (
        "tag,card\nAA BB CC DD,Red fish\n00 11 22 33,Blue cat\n12 E4 56 78,Blue cat\n"
    )
    assert run("cards", "import", file, "--replace").exit_code == 0
    assert run("cards", "list").stdout.split() == (
        ["Blue", "cat", "00112233", "12E45678", "Green", "turtle", "AABBCCDD"]
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "tag,card\n04 A3 C6 CA,Blue cat\n04 A3 C6 CB,Statement 31 (house)\n",
        "Café cards;;\r\n;;\r\nNo;Card;UID\r\n"
        "1;BLUE CAT;04:a3:c6:ca\r\n2;statement 31(house);04-A3-C6-CB",
        '# ours\n"0x04A3C6CA"\t" Blue  cat "\n\n\'04A3C6CB\tStatement 31 (house)\tworn\n',
        "Sticker,Card\n04A3C6CA,Blue cat\n04A3C6CB,Statement 31 (house)\n",
        "04A3C6CA Blue cat\r04A3C6CB Statement 31 (house)\r4A3C6CA Blue cat\r",
    ],
)
def test_a_file_of_cards_as_people_save_it(home, tmp_path, text, encoding):
    (tmp_path / "cards.csv").write_bytes(text.encode(encoding))
    assert run("cards", "import", tmp_path / "cards.csv").exit_code == 0
    assert read_names(home) == {"04A3C6CA": "Blue cat", "04A3C6CB": "Statement 31 (house)"}


def test_an_accent_that_is_a_character_of_its_own_names_the_same_deck(home, tmp_path):
    (tmp_path / "cards.csv").write_bytes("04A3C6CA,Statement 3 (cafe\u0301)".encode())
    assert run("cards", "import", tmp_path / "cards.csv").exit_code == 0
    assert read_names(home) == {"04A3C6CA": "Statement 3 (café)"}


def test_stickers_that_were_taught_as_the_wrong_deck_are_moved(home, tmp_path):
    (tmp_path / "cards.csv").write_text("04A3C6CA,Statement 3 (house)")
    run("cards", "import", tmp_path / "cards.csv")
    assert run("cards", "move", "house", "retial").exit_code == 2
    assert "Moved 1 sticker " in run("cards", "move", "house", "retail").output
    assert read_names(home) == {"04A3C6CA": "Statement 3 (retail)"}


def test_an_export_reads_back_as_the_same_cards(home, tmp_path):
    tags = {"0000123456": CAT, "04A3C6CAE26180": StatementCard("Boîte_2", 0), "3C00CE754C": FISH}
    with open_store(home) as store:
        for uid, card in tags.items():
            store.registry.enrol(uid, card)
    run("cards", "export", tmp_path / "cards.csv")
    assert {row.uid: row.card for row in card_file.read(tmp_path / "cards.csv")} == tags


def test_all_faults_of_an_import_are_listed_and_nothing_changes(home, tmp_path):
    file = tmp_path / "cards.csv"
    file.write_text(
        "04A3C6CA,Blue cat\n04A3C6CB,Blue dog\n4.12346E+12,Red cat\n04A3C6CA,Red cat\nxx,yy\n"
    )
    done = run("cards", "import", file)
    assert (done.exit_code, home.exists()) == (2, False)
    for fault in ("2: 'Blue dog'", "3: a spreadsheet", "4: sticker 04A3C6CA is Red", "5: 'xx'"):
        assert f"line {fault}" in done.stderr
    file.write_text("x" * 1_000_001)
    assert "over 1 MB" in run("cards", "import", file).stderr


def test_a_number_that_lost_too_many_zeros_is_refused_with_a_remedy_that_works(home, tmp_path):
    file = tmp_path / "cards.csv"
    file.write_text("45817,Blue cat")
    refused = run("cards", "import", file)
    assert (refused.exit_code, refused.stderr.split()[-1]) == (2, "'0000045817")
    file.write_text("'0000045817,Blue cat")
    assert run("cards", "import", file).stdout == "Stickers: 1 added, 0 known already.\n"
    assert read_names(home) == {"0000045817": "Blue cat"}


def test_stats_show_days_totals_and_bests(backup):
    lines = [line.split() for line in run("stats").stdout.splitlines()]
    assert lines[1] == ["2026-01-12", "2", "2", "3", "4"]
    assert ["All", "time", "30", "30", "30", "31"] in lines
    assert ["1.", "24", "normal", "10:00", "2026-01-12", "Zoë"] in lines


def test_stats_give_any_other_game_a_column(home):
    with open_store(home) as store:
        store.results.save(Result("k", "darts", "2026-01-01", 0))
    lines = [line.split() for line in run("stats").stdout.splitlines()]
    assert (lines[0][-1], lines[1]) == ("darts", ["2026-01-01", "0", "0", "0", "0", "1"])


def test_the_csv_counts_every_play_and_names_stay_text(home):
    plain = ["Zoë", 'The "A", team', "Table 5"]
    risky = ["=1+1", "+1", "-2", "@SUM(A1)", " =1", "007", "1/2", "TRUE", "May 5"]
    with open_store(home) as store:
        play(store, 200)
        for name in (*plain, *risky, "\t=1", "a;=1"):
            store.results.save(campaign(name, 24, name=name))
    table = list(
        csv.DictReader(io.StringIO(run("stats", "--csv").stdout_bytes.decode("utf-8-sig")))
    )
    assert len(table) == sum(int(row["plays"]) for row in table) == 214
    assert [row["name"] for row in table if row["name"]] == (
        [*plain, *(f"'{name}" for name in risky), "' =1", "a;'=1"]
    )


def test_starting_imports_nothing_heavy(backup):
    script = """
import sys
from culprit.folders import data_folder
from culprit.settings.file import load
from culprit.store.store import Store
load(data_folder()), Store.open(data_folder(), data_folder(), clock=lambda: 0)
print(*sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    modules = set(done.stdout.split())
    assert "sqlite3" in modules
    assert not modules & {"pygame", "tomlkit", "difflib", "culprit.store.backups.archive"}
