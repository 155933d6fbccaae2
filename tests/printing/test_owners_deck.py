import json
from dataclasses import replace
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont
from pypdf import PdfReader

from culprit.decks.built_in import house_deck
from culprit.decks.files import read_deck
from culprit.folders import package_folder
from culprit.games.cases.logic.solver import solve
from culprit.printing.mug_shots import portrait
from culprit.printing.paper import Paper
from culprit.theme import FONTS
from tests.printing.reading import card_places, cut_out, printed, run, texts, words

# Enough for three suspects; it names nobody else.
SMALL = [
    *("I did it", "I didn't do it", "A carnivore did it", "The culprit is lying"),
    *(
        f"{name} {says}"
        for name in ("Panther", "Peacock", "Shark")
        for says in ("did it", "is innocent", "is lying", "is telling the truth")
    ),
]

NO_FONT = "\U0010fff0"  # for private use


def deck_file(folder, cards, more=""):
    """`cards` gives a text for each number. They all mean the same."""
    rows = (
        f'{number} = {{ text = {json.dumps(text, ensure_ascii=False)}, means = "I did it" }}'
        for number, text in cards.items()
    )
    path = folder / "box.toml"
    path.write_text("\n".join(['name = "Our box"', "[statements]", *rows, more]), encoding="utf-8")
    return path


@pytest.mark.parametrize(
    "text", [("It was a very dark night, " * 12)[:300], "W" * 300, ("W" * 29 + " ") * 9 + "W" * 30]
)
def test_three_hundred_characters_fit_on_a_card(tmp_path, text):
    pages = list(printed(tmp_path, "--deck", deck_file(tmp_path, {7: text}), "--card", 7).pages)
    (((*sentence, number), _),) = cut_out(pages)
    assert "".join(words(sentence)).replace(" ", "") == text.replace(" ", "")
    ((left, top, right, _),) = card_places(pages[0])
    for line in sentence:
        assert line.size >= 6
        assert top + 8 < line.y < number.y - 12
        # A centred line that starts inside the bubble ends inside it.
        assert left + 8.9 < line.x < (left + right) / 2


def test_its_own_words_and_suspects_are_printed(tmp_path):
    fox = '[suspects.5]\nname = "Řehoř"\ndiet = "herbivore"\nheight_cm = 95'
    deck = deck_file(tmp_path, {9999: "C’e\u0301tait {moi} (100%)\u200b \\o/"}, fox)
    pdf = printed(tmp_path, "--deck", deck, "--only", "suspects", "--only", "statements")
    *suspects, (front, back) = cut_out(list(pdf.pages))
    assert words(suspects[4][0])[-4:] == ["5", "Řehoř", "Herbivore", "95 cm"]
    assert " ".join(words(front)) == "C’était {moi} (100%) \\o/ 9999"
    assert words(back) == ["9999", "Statement", "Our box"]


def test_a_renamed_suspect_does_not_wear_anothers_face():
    dog = house_deck().suspects[4]
    faces = [portrait(replace(dog, name=name)) for name in ("Dog", "Fox", "BEAR")]
    assert faces == ["dog", "stranger", "bear"]


def test_characters_that_the_fonts_lack_are_named_with_their_cards(tmp_path):
    deck = deck_file(tmp_path, {1: NO_FONT, 2: "Żółw Я Ω", 3: f"Me {NO_FONT}"})
    result = run(tmp_path / "kit.pdf", "--deck", deck)
    assert result.exit_code == 2
    assert f"1: {NO_FONT} (U+10FFF0)\n  statement 3: {NO_FONT} (U+10FFF0)" in result.stderr
    assert not (tmp_path / "kit.pdf").exists()
    assert run(tmp_path / "kit.pdf", "--deck", deck, "--card", 2).exit_code == 0


def test_a_font_of_the_owners_supplies_them(tmp_path):
    package, file = FONTS["text"]
    font = TTFont(package_folder(package) / file)
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap = {0xF8F0: "R"}
    font.save(tmp_path / "own.ttf")
    deck = deck_file(tmp_path, {1: "\uf8f0 did it"})
    pdf = printed(tmp_path, "--deck", deck, "--card", 1, "--font", tmp_path / "own.ttf")
    assert words(texts(pdf.pages[0]))[:2] == ["\uf8f0", "did it"]


def test_a_script_that_would_come_out_backwards_is_refused(tmp_path):
    result = run(tmp_path / "kit.pdf", "--deck", deck_file(tmp_path, {4: "אני"}))
    assert result.exit_code == 2
    assert "statement 4: right-to-left" in result.stderr


def test_a_name_too_long_for_its_place_is_cut_short():
    paper = Paper("a4")
    paper.pdf.add_page()
    paper.label(paper.frame.column(0, 30), "Our box " * 20, 12)
    (name,) = texts(PdfReader(BytesIO(paper.pdf.output())).pages[0])
    assert name.text.startswith("Our box") and name.text.endswith("…")
    assert name.x >= paper.frame.x - 0.01


@pytest.mark.sweep
def test_dossiers_hold_cases_of_its_own_cards_and_those_it_cannot_fill_are_named(tmp_path):
    rows = [f'{number} = "{text}"' for number, text in enumerate(SMALL, 9001)]
    changed = ["[dossiers.1]\nminutes = [7, 8, 9]"]
    changed += [f"[dossiers.{n}]\nsuspects = 2\nculprits = 1\nlies = 1" for n in range(2, 21)]
    path = tmp_path / "box.toml"
    path.write_text("\n".join(["[statements]", *rows, *changed]))
    result = run(tmp_path / "kit.pdf", "--deck", path, "--only", "dossiers", "--only", "answers")
    assert result.exit_code == 0
    assert "left out dossiers 2, 3, 4," in result.stderr

    page, blank, answers = (words(texts(page)) for page in PdfReader(tmp_path / "kit.pdf").pages)
    assert "7 min 8 min 9 min" in " ".join(page)
    assert blank == []
    deck = read_deck(path)
    numbers = [int(word) for word in page if word.isdecimal() and int(word) > 9000]
    cases = [deck.case(deck.dossier(1), numbers[at : at + 3]) for at in range(0, 300, 3)]
    verdicts = [solve(case.dossier, [card.meaning for card in case.cards]) for case in cases]
    assert {verdict.status for verdict in verdicts} == {"unique"}
    culprits = answers[answers.index("Dossier 1") + 2 :: 2]
    assert culprits == [str(verdict.solutions[0].culprits[0]) for verdict in verdicts]


def test_a_deck_too_small_for_any_dossier_cannot_print_only_those(tmp_path):
    deck = deck_file(tmp_path, {1: "Me!", 2: "Me too!"})
    result = run(tmp_path / "kit.pdf", "--deck", deck, "--only", "dossiers")
    assert result.exit_code == 2
    assert '"Our box" has too few cards' in result.stderr


@pytest.mark.sweep
def test_the_rest_of_the_kit_is_printed_without_them(tmp_path):
    deck = deck_file(tmp_path, {1: "Me!", 2: "Me too!"})
    result = run(tmp_path / "kit.pdf", "--deck", deck)
    assert result.exit_code == 0
    assert "left out the dossiers and answers" in result.stderr
    titles = [mark.title for mark in PdfReader(tmp_path / "kit.pdf").outline]
    assert titles[-3:] == ["2 statement cards", "Campaign sheets", "For the staff"]
