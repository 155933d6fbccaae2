import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from culprit.cli import culprit
from culprit.decks.stock import house_cases
from culprit.folders import asset
from tests.games.cases.helpers import HOUSE
from tests.games.cases.proofs.checker import Checker


def run(*arguments):
    return CliRunner().invoke(culprit, ["cases", *map(str, arguments)])


def listed(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.sweep
def test_with_no_options_it_lists_the_stored_two_thousand():
    entries = listed()
    assert [(entry["dossier"], entry["case"], tuple(entry["cards"])) for entry in entries] == [
        (number, place, cards)
        for number in range(1, 21)
        for place, cards in enumerate(house_cases(number), 1)
    ]
    assert list(entries[0]) == ["dossier", "case", "cards", "statements", "culprits"]


def test_each_printed_proof_proves_the_printed_culprits_from_the_printed_statements():
    entries = listed("--dossier", 4, "--seed", 3, "--explain")
    assert len(entries) == 100
    for entry in entries:
        assert Checker(1, (2, 2), entry["statements"]).culprits(entry["proof"]) == entry["culprits"]


def test_a_seed_gives_its_own_set_every_time():
    first = listed("--dossier", 1, "--seed", 0)
    assert first == listed("--dossier", 1, "--seed", 0)
    assert first != listed("--dossier", 1, "--seed", 1)
    assert first != listed("--dossier", 1)


def test_the_house_decks_own_file_gives_the_stored_cases():
    assert listed("--dossier", 2, "--deck", asset("decks", "house.toml")) == listed("--dossier", 2)


def test_an_owners_deck_gets_cases_of_its_own_cards(tmp_path):
    path = tmp_path / "box.csv"
    path.write_text("".join(f"{n + 100};{card.text}\n" for n, card in HOUSE.statements.items()))
    entries = listed("--dossier", 3, "--deck", path)
    assert len(entries) == 100
    assert all(min(entry["cards"]) > 100 for entry in entries)


def test_as_text_each_case_has_its_cards_its_answer_and_its_proof():
    lines = run("--dossier", 1, "--explain").stdout.splitlines()
    assert lines[0] == "Dossier 1: there is only one culprit, and exactly one suspect is lying."
    assert lines[1].split()[:-1] == ["Case", "1", "cards", *map(str, house_cases(1)[0])]
    assert sum(line.endswith("is the one culprit!") for line in lines) == 100


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--dossier", 21), "no dossier 21"),
        (("--dossier", 0), "no dossier 0"),
        (("--deck", "absent.csv"), "absent.csv"),
        (("--deck", "small.csv"), "small.csv: This deck is too small"),
    ],
)
def test_bad_input_gets_one_message_and_no_output(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "small.csv").write_text("1,I did it\n2,Shark did it\n3,Panther is lying\n")
    result = run(*arguments, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_it_does_not_import_pygame():
    code = "import sys, culprit.cli.cases; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
