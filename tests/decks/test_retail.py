"""The built-in deck of the retail box, and the owner's corrections to it."""

import json
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from culprit.decks.built_in import RETAIL, based_on_retail, house_deck, retail_deck
from culprit.decks.files import read_deck
from culprit.decks.shelf import Shelf, with_statement, without_statement
from culprit.decks.stock import house_cases
from culprit.games.cases.deck import Deck, Statement
from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.games.cases.logic.worlds import worlds_within
from tests.decks.helpers import run

REFERENCE = Path(__file__).parents[3] / "shared" / "data" / "retail-deck.json"


@pytest.fixture(autouse=True)
def shelf(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Shelf(home / "decks")


@pytest.fixture
def reference():
    if not REFERENCE.exists():
        pytest.skip("the publisher's cases are not part of the project")
    return json.loads(REFERENCE.read_text())


def check(cards, dossier=1):
    line = f"check --json --deck retail --dossier {dossier} {' '.join(map(str, cards))}"
    return json.loads(run(line))


def test_every_sample_of_the_publishers_gives_its_answer(reference):
    found = [
        check(cards, dossier)["solutions"][0]["culprits"]
        for dossier, cards, _ in reference["samples"]
    ]
    assert found == [culprits for _, _, culprits in reference["samples"]] != []


def test_our_wording_means_what_the_reference_does(reference):
    deck = retail_deck()
    assert list(deck.statements) == list(map(int, reference["cards"]))
    for (number, card), size in product(deck.statements.items(), (1, 3, 5, 8, 11)):
        dossier = deck.dossier(size)
        if max(deck.named(number), default=0) > dossier.suspects:
            continue
        worlds = worlds_within(dossier.suspects, (0, 7), (0, 7))
        for speaker in worlds.suspects:
            ours, theirs = (
                worlds.where(deck.loose_card(text, speaker, dossier).meaning)
                for text in (card.means, reference["cards"][str(number)]["means"])
            )
            assert ours == theirs, number


def test_every_meaning_reads_and_none_is_the_owners():
    deck = retail_deck()
    assert all(deck.read_back(number) and deck.is_built_in(number) for number in range(1, 50))
    assert "does not know what card 50" in run("check --deck retail --dossier 1 50 1 2", 2)


def test_the_check_is_honest_about_the_meanings():
    assert "model-labelled" in run("deck check retail")


def test_the_manuals_example():
    manual = (Path(__file__).parents[2] / "docs" / "your-box.md").read_text()
    line, output = manual.split("```console\n$ culprit ")[1].split("```")[0].split("\n", 1)
    assert run(line) == output


def test_a_correction_is_stored_alone_and_is_used(shelf, home):
    shelf.save(RETAIL, with_statement(retail_deck(), 3, "Shark did it"))
    assert (home / "decks" / "retail.toml").read_text() == (
        'name = "Retail box"\nbased_on = "retail"\n\n[statements]\n3 = "Shark did it"\n'
    )
    deck = shelf.load(RETAIL)
    assert (deck.is_built_in(3), deck.is_built_in(4), len(deck.statements)) == (False, True, 49)
    assert "Panther: Shark did it" in run("check --deck retail --dossier 1 3 2 2", 1)
    assert without_statement(deck, 3) == retail_deck()


def test_removing_the_retail_deck_removes_only_corrections(shelf):
    assert "built in" in run("deck remove retail --yes", 2)
    shelf.save(RETAIL, with_statement(retail_deck(), 50, "I lie"))
    run("deck choose retail")
    assert "corrections" in run("deck remove retail --yes")
    assert "* retail  Retail box, 49 cards" in run("deck list")


def test_a_half_filled_deck_keeps_its_sentences_and_its_suspects_names(shelf):
    suspects = (replace(SUSPECTS[0], name="Dog"), *SUSPECTS[1:4], replace(SUSPECTS[4], name="Fox"))
    own = Deck("Our box", {2: Statement("I didn't do it")}, suspects + SUSPECTS[5:])
    deck = shelf.load(shelf.add(based_on_retail(own)))
    assert (deck.name, deck.own_statements()) == (own.name, own.statements)
    assert [(deck.statements[at].text, deck.named(at)) for at in (3, 5)] == [
        ("Dog is guilty.", {1}),
        ("Fox is guilty.", {5}),
    ]


def test_an_owners_deck_called_retail_stays_theirs(shelf):
    theirs = Deck("Retail", {1: Statement("I lie")})
    shelf.save(RETAIL, theirs)
    assert (shelf.load(RETAIL), shelf.retail_key()) == (theirs, "retail-2")
    assert shelf.load("retail-2") == retail_deck()
    shelf.save("retail-2", with_statement(retail_deck(), 3, "Shark did it"))
    assert "Panther: Shark did it" in run("check --deck retail --dossier 1 3 2 2", 1)
    shelf.remove(RETAIL)
    assert shelf.keys() == ["house", "retail-2"]


def test_a_new_deck_never_takes_the_key(shelf):
    assert shelf.add(Deck("Retail", {})) == "retail-2"
    assert shelf.retail_key() == RETAIL


def test_a_file_called_retail_wins():
    Path("retail").write_text("3,Shark did it\n2,I didn't do it")
    assert "Panther: Shark did it" in run("check --deck retail --dossier 1 3 2 2", 1)


@pytest.mark.parametrize("line", ["--deck retail", "--deck retail --card 3", "--deck out.toml"])
def test_it_is_not_printed(line):
    run("deck export retail out.toml")
    assert "publisher's" in run(f"print kit.pdf {line}", 2)
    assert not Path("kit.pdf").exists()


def test_it_gives_fresh_cases():
    cases = json.loads(run("cases --deck retail --dossier 3 --json"))
    assert len(cases) == 100
    assert check(cases[0]["cards"], 3)["solutions"][0]["culprits"] == cases[0]["culprits"]


def test_dossier_18_has_two_lies_but_in_the_house_deck():
    Path("box.csv").write_text("1,I did it")
    for deck in (retail_deck(), read_deck("box.csv"), Deck("", {})):
        assert (deck.dossier(18).counted, deck.dossier(18).count) == ("lies", (2, 2))
    assert house_deck().dossier(18).lies == (4, 4)


@pytest.mark.parametrize(("name", "dossier"), [("copy.csv", 17), ("copy.toml", 18)])
def test_a_copy_of_the_house_deck_keeps_the_stored_cases_that_fit_it(name, dossier):
    run(f"deck export house {name}")
    cases = json.loads(run(f"cases --deck {name} --dossier {dossier} --json"))
    assert tuple(tuple(case["cards"]) for case in cases) == house_cases(dossier)
