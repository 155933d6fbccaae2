"""`culprit check` and `culprit deck`, as they are typed."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from culprit.cli import culprit
from culprit.decks.built_in import house_deck
from culprit.decks.files import read_deck
from culprit.settings.file import load
from tests.decks.helpers import run

EXAMPLE = '"Someone shorter than 170 cm did it" "Shark did it" "Peacock is lying"'


@pytest.fixture(autouse=True)
def box(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("box.csv").write_text("1,Someone shorter than 170 cm did it\n2,Shark did it\n4,I lie\n")


@pytest.mark.parametrize(
    "line",
    [
        f"--dossier 1 {EXAMPLE}",
        f"--culprits 1 --lies 1 {EXAMPLE}",
        f"--culprits 1 --truths 2-2 {EXAMPLE}",
        '--deck box.csv --dossier 1 1 02 "Peacock is lying"',
    ],
)
def test_the_rulebooks_worked_example(line):
    assert json.loads(run(f"check --json {line}")) == {
        "status": "unique",
        "solutions": [{"culprits": [2], "liars": [[2]]}],
        "statements": [["did", 2], ["did", 3], ["lies", 2]],
    }


def test_the_answer_in_words():
    assert "Peacock did it. Lying: Peacock." in run(f"check --dossier 1 {EXAMPLE}")


def test_only_a_unique_case_is_explained():
    proof = json.loads(run(f"check --dossier 1 --explain --json {EXAMPLE}"))["proof"]
    assert proof[0]["text"] in run(f"check --dossier 1 --explain {EXAMPLE}")
    several = json.loads(run("check --dossier 1 --explain --json 2 2 2", status=1))
    assert (several["status"], len(several["solutions"])) == ("ambiguous", 3)
    assert "proof" not in several


def test_a_case_that_nothing_fits():
    answer = json.loads(run("check --json --culprits 1 --lies 0 1 1", status=1))
    assert (answer["status"], answer["solutions"]) == ("impossible", [])


def test_a_deck_files_own_dossier_is_used():
    Path("box.toml").write_text(
        '[statements]\n1 = "I did it"\n[dossiers.1]\nculprits = 3\nlies = 0'
    )
    assert "Panther, Peacock and Shark did it" in run("check --deck box.toml --dossier 1 1 1 1")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("1 2 3", "Give --dossier, or --culprits"),
        ("--culprits 1 --lies 1 --truths 1 1 2", "one of --lies and --truths"),
        ("--dossier 1 --lies 1 1 2 3", "has its own counts"),
        ("--dossier 21 1 2 3", "no dossier 21"),
        ("--dossier 1 1 2", "needs 3 cards, not 2"),
        ("--culprits 1 --lies 1 1", "2 to 7 cards, not 1"),
        ("--culprits 0 --lies 1 1 2", "--culprits must be 1 or more"),
        ("--culprits 3 --lies 1 1 2", "--culprits: 2 suspects cannot hold 3"),
        ("--culprits 1 --lies 2-1 1 2", "--lies is a number or a range"),
        ("--culprits 1 --truths 1-3 1 2", "--truths: 2 suspects cannot tell 3"),
        ("--dossier 1 1 99 2", 'seat 2 (Peacock), "99": There is no card 99'),
        ("--dossier 1 1 2 'Bear did it'", "names Bear, who is not in play"),
        ("--dossier 1 'Peacok did it' 2 ''", "did you mean Peacock?\n  seat 3"),
        ("--deck none.csv --dossier 1 1 2 3", "none.csv: No such file"),
    ],
)
def test_bad_input_to_check(line, message):
    assert message in run(f"check --json {line}", status=2)


def test_neither_command_imports_pygame():
    for line in (f"check --dossier 1 --explain {EXAMPLE}", "deck import box.csv"):
        command = [sys.executable, "-X", "importtime", "-m", "culprit", *shlex.split(line)]
        imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        assert "lark" in imports
        assert "pygame" not in imports


@pytest.mark.parametrize(
    ("name", "blank", "filled"),
    [("new.csv", ",\r", ",I lie\r"), ("new.toml", '= ""', '= "I lie"')],
)
def test_a_template_needs_only_its_sentences(name, blank, filled):
    run(f"deck template {name}")
    assert "no sentence" in run(f"deck check {name}", status=2)
    Path(name).write_bytes(Path(name).read_bytes().replace(blank.encode(), filled.encode()))
    assert "Read 50 cards" in run(f"deck check {name}")


@pytest.mark.parametrize("line", ["template box.csv", "export house box.csv"])
def test_a_file_is_never_overwritten(line):
    before = Path("box.csv").read_bytes()
    assert "exists already" in run(f"deck {line}", status=2)
    assert Path("box.csv").read_bytes() == before


def test_the_check_reads_each_card_back_and_stores_nothing(home):
    output = run("deck check box.csv")
    assert "= At least one suspect shorter than 170 cm did it." in output
    assert "There is no card 3." in output
    assert not home.exists()


def test_import_choose_list_and_remove(home):
    assert "culprit deck choose our-box" in run("deck import box.csv --name 'Our box'")
    assert run("deck list").splitlines() == [
        "* house    House deck, 50 cards",
        "  retail   Retail box, 49 cards",
        "  our-box  Our box, 3 cards",
    ]
    run("deck choose our-box")
    assert load(home).settings.cases.deck == "our-box"
    run("deck remove our-box", status=1, answer="n\n")
    assert "* our-box" in run("deck list")
    run("deck remove our-box --yes")
    assert run("deck list") == "* house   House deck, 50 cards\n  retail  Retail box, 49 cards\n"


def test_a_mended_file_replaces_its_deck_and_keeps_the_key_and_name():
    run("deck import box.csv --name 'Our box' --choose")
    Path("box.csv").write_text("1,I did it\n")
    run("deck import box.csv --replace our-box")
    assert run("deck list").splitlines()[2:] == ["* our-box  Our box, 1 card"]


@pytest.mark.parametrize(
    "line",
    [
        "import bad.csv --replace box --choose",
        "import box.csv --replace other",
        "import box.csv --replace house",
        "import box.csv --name ' '",
        "choose other",
        "remove house --yes",
    ],
)
def test_a_failed_command_changes_nothing(home, line):
    def stored():
        return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}

    run("deck import box.csv")
    Path("bad.csv").write_text("1,I did it\n2,Peacok did it\n")
    before = stored()
    run(f"deck {line}", status=2)
    assert stored() == before


def test_a_damaged_deck_is_listed_as_such_and_can_be_removed(home):
    run("deck import box.csv")
    (home / "decks" / "box.toml").write_text("[statem")
    assert "box     cannot be read" in run("deck list")
    run("deck choose box", status=2)
    run("deck remove box --yes")


@pytest.mark.parametrize("name", ["out.csv", "out.txt", "out.toml"])
def test_an_export_reads_back(name):
    run(f"deck export house {name}")
    assert read_deck(name).statements == house_deck().statements


def test_an_export_drops_no_suspect_of_the_owners():
    Path("fox.toml").write_text('[statements]\n1 = "Fox did it"\n[suspects.5]\nname = "Fox"')
    run("deck import fox.toml")
    assert "only a .toml" in run("deck export fox out.csv", status=2)


def test_a_decks_key_in_place_of_its_file_gets_a_remedy_that_works():
    run("deck import box.csv")
    remedy = run("check --deck box --dossier 1 1 2 4", 2).split("`")[1]
    run(remedy.removeprefix("culprit "))
    assert "Shark did it" in run("deck check box.toml")


def test_the_settings_check_names_a_deck_that_is_not_on_the_table():
    run("settings set cases.deck box")
    assert 'cases.deck: There is no deck "box"' in run("settings check", 2)
    run("deck import box.csv")
    assert "is fine" in run("settings check")


def test_importing_tags_warns_of_statements_that_no_deck_has():
    cards = ("3 (house)", "99 (house)", "3 (bx)", "4 (bx)")
    rows = (f"04A3C6CAE2618{n},Statement {card}" for n, card in enumerate(cards))
    Path("tags.csv").write_text("\n".join(rows))
    result = CliRunner().invoke(culprit, ["cards", "import", "tags.csv"])
    assert "4 added" in result.stdout
    lacking, unknown = result.stderr.splitlines()
    assert "line 2" in lacking and "no card 99" in lacking
    assert "line 3" in unknown and 'no deck "bx"' in unknown
