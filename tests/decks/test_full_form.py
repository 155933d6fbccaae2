"""Deck files in TOML."""

import pytest

from culprit.decks.built_in import house_deck
from culprit.decks.files import read_deck
from culprit.errors import InputError
from culprit.folders import asset
from culprit.games.cases.deck import Statement
from culprit.games.cases.logic.dossiers import DOSSIERS, Dossier
from culprit.games.cases.logic.suspects import SUSPECTS, Suspect

BOX = """name = "Our box"

[statements]
2 = "Fox didn't do it"
34 = { text = "Un carnivore est coupable", means = "A carnivore did it" }

[suspects.5]
name = "Fox"
height_cm = 150

[dossiers.18]
culprits = 3
lies = "3-4"
"""


@pytest.fixture
def read(tmp_path):
    def read(text, name="box.toml", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_deck(tmp_path / name)

    return read


def test_only_the_keys_given_are_replaced(read):
    deck = read(BOX)
    assert deck.name == "Our box"
    assert deck.statements[34] == Statement("Un carnivore est coupable", "A carnivore did it")
    assert deck.suspects == (*SUSPECTS[:4], Suspect(5, "Fox", "carnivore", 150), *SUSPECTS[5:])
    assert deck.dossier(18) == Dossier(18, 7, 3, "lies", (3, 4), (4, 6, 12))
    assert deck.dossiers[:17] == DOSSIERS[:17]
    assert deck.card(2, 1, deck.dossier(5)).meaning == ("not", ("did", 5))


def test_a_file_from_notepad_reads_as_a_clean_one(read):
    typed = BOX.replace("\n", "\r\n").replace("name =", "Name\u00a0=").replace("150", '"150"')
    assert read(typed.replace("3-4", "3 – 4"), "box.toml.txt", "utf-16") == read(BOX)


def test_the_house_deck_passes_the_check_that_it_is_spared():
    assert read_deck(asset("decks", "house.toml")) == house_deck()


def test_a_deck_may_have_no_cards_yet_and_takes_its_files_name(read):
    deck = read("[statements]\n")
    assert (deck.name, deck.statements) == ("box", {})


def test_all_faults_are_listed_with_their_lines(read):
    text = BOX.replace("Fox didn't", "Fix didn't").replace("height_cm", "height")
    with pytest.raises(InputError) as raised:
        read(text.replace("3-4", "4-3"))
    assert [line.strip() for line in str(raised.value).splitlines()[1:]] == [
        "line 4: Card 2: Fix: did you mean Fox?",
        'line 9: "height" is no key here: did you mean height_cm?',
        'line 13: lies is like 2 or "1-2", not "4-3".',
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 = I did it", "line 2: .* is not TOML"),
        ("1 = “I did it”", "line 2: .* straight quotation marks"),
        ('1 = "I did it"\n1 = "I lie"\n', "line 3: .* given twice"),
        ('1 = "I did it"\n01 = "I lie"', "line 3: Number 1 is given twice"),
        ('one = "I did it"', "numbered from 1 to 9999"),
        ("1 = 5", "Card 1 needs its text"),
        ('1 = { means = "I did it" }', "Card 1 needs its text"),
        ('1 = { text = "\\u001b", means = "I did it" }', "cannot be shown"),
        (f'1 = {{ text = "{"x" * 301}", means = "I did it" }}', "limit is 300"),
        ("".join(f'{n} = "x"\n' for n in range(1, 502)), "limit is 500"),
        ("1 = " + "[" * 5000, "too deeply nested"),
        ("a." * 5000 + "a = 1", "line 2: .* is no key"),
        ("[suspects.8]", "numbered from 1 to 7"),
        ("[[suspects]]", "must be a table"),
        ("[suspects]\n1 = 3", "must be a table"),
        ('[suspects.1]\nname = "dog"', "line 3: Suspect 5 is called Dog too"),
        ('[suspects.1]\nname = "7"', "needs a letter"),
        ('[suspects.1]\nname = "Fox :)"', "cannot be read as a name"),
        ('[suspects.1]\ndiet = "carnivor"', "did you mean carnivore"),
        ("[suspects.1]\nheight_cm = 1.78", "whole number"),
        ("[suspects.1]\nheight_cm = true", "whole number"),
        ("[suspects.1]\nheight_cm = 0x" + "f" * 5000, "whole number"),
        ("[dossiers.21]", "numbered from 1 to 20"),
        ("[dossiers.1]\nsuspects = 8", "from 2 to 7"),
        ("[dossiers.1]\nculprits = 4", "3 suspects cannot hold 4 culprits"),
        ("[dossiers.12]\nsuspects = 3", "3 suspects cannot tell 4 truths"),
        ("[dossiers.1]\nlies = 1\ntruths = 2", "both truths and lies"),
        ("[dossiers.1]\nminutes = [8, 4, 2]", "three rising"),
        ("[dossier.1]", "did you mean dossiers"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_named(read, text, message):
    with pytest.raises(InputError, match=message):
        read(f"[statements]\n{text}")
