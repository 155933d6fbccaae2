import errno
import os
import subprocess
import sys

import pytest

from culprit.decks.built_in import house_deck
from culprit.decks.stock import house_cases
from culprit.games.cases.logic.solver import solve
from culprit.games.cases.play.campaign import RANKS
from tests.printing.reading import printed, run, size_of, texts, words

OLD = b"an earlier kit"


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return printed(tmp_path_factory.mktemp("kit"), "--paper", "letter")


@pytest.fixture(scope="module")
def starts(kit):
    return {mark.title: kit.get_destination_page_number(mark) for mark in kit.outline}


@pytest.fixture
def out(tmp_path):
    (tmp_path / "kit.pdf").write_bytes(OLD)
    return tmp_path / "kit.pdf"


@pytest.mark.sweep
def test_the_kit_is_all_vector_and_asks_to_be_printed_on_both_sides_unscaled(kit):
    assert [page.page_number for page in kit.pages if "/XObject" in page["/Resources"]] == []
    wishes = kit.trailer["/Root"]["/ViewerPreferences"]
    assert (wishes["/Duplex"], wishes["/PrintScaling"]) == ("/DuplexFlipLongEdge", "/None")


@pytest.mark.sweep
def test_the_cover_gives_the_page_of_each_of_the_ten_parts(kit, starts):
    cover = words(texts(kit.pages[0]))
    listed = {title: int(cover[cover.index(title) + 1].split("–")[0]) - 1 for title in starts}
    assert listed == starts
    assert len(starts) == 10


@pytest.mark.sweep
def test_the_guide_is_one_page_and_every_other_part_starts_a_sheet(starts):
    guide, *others = starts.values()
    assert (guide, others[0]) == (1, starts["Printer test"]) == (1, 2)  # the phone names its pages
    assert [page for page in others if page % 2] == []


def test_a_blank_page_keeps_backs_behind_their_cards(tmp_path):
    guide, blank, *tokens = printed(tmp_path, "--only", "tokens", "--only", "guide").pages
    assert "How to play" in guide.extract_text()
    assert "slap it on the pile" in " ".join(guide.extract_text().split())
    assert blank.extract_text() == ""
    assert len(tokens) == 2


@pytest.mark.sweep
def test_the_campaign_sheet_has_the_ranks(kit, starts):
    sheet = " ".join(words(texts(kit.pages[starts["Campaign sheets"]])))
    assert " ".join(f"{rank} {least} or more" for least, rank in RANKS) in sheet


@pytest.mark.sweep
@pytest.mark.parametrize("number", [1, 7, 12, 20])
def test_a_dossier_lists_the_stored_cases(kit, starts, number):
    page = words(texts(kit.pages[starts["20 dossiers"] + number - 1]))
    assert page[0] == f"Dossier {number}"
    for case, cards in enumerate(house_cases(number), 1):
        assert f" {case} {' '.join(map(str, cards))} " in f" {' '.join(page)} "


@pytest.mark.sweep
def test_a_dossier_says_what_the_players_are_told(kit, starts):
    page = " ".join(words(texts(kit.pages[starts["20 dossiers"] + 15])))
    assert "6 suspects 2 culprits 1–2 truths 3 min 5 min 10 min" in page


@pytest.mark.sweep
def test_every_answer_is_the_solvers(kit, starts):
    deck = house_deck()
    pages = kit.pages[starts["Answers, to keep apart"] :]
    answers = [word for page in pages for word in words(texts(page))]
    for dossier in deck.dossiers:
        expected = []
        for case, cards in enumerate(house_cases(dossier.number), 1):
            verdict = solve(dossier, [card.meaning for card in deck.case(dossier, cards).cards])
            expected += [str(case), ",".join(map(str, verdict.solutions[0].culprits))]
        first = answers.index(f"Dossier {dossier.number}") + 1
        assert answers[first : first + 200] == expected


@pytest.mark.sweep
@pytest.mark.parametrize("title", ["How to play", "Campaign sheets", "Answers, to keep apart"])
def test_text_is_large_enough_and_clear_of_a_printers_margins(kit, starts, title):
    page = kit.pages[starts[title]]
    width, height = size_of(page)
    assert [t for t in texts(page) if t.size < 8 or "…" in t.text] == []
    assert all(10 < t.x < width - 10 and 10 < t.y < height - 10 for t in texts(page))


def test_a_good_run_replaces_the_file_and_leaves_nothing_else(out):
    assert run(out, "--card", "1").exit_code == 0
    assert out.read_bytes().startswith(b"%PDF")
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--deck", "missing.csv"], "missing.csv"),
        (["--font", "missing.ttf"], "missing.ttf"),
        (["--font", __file__], "not a TrueType or OpenType font"),
        (["--paper", "a3"], "a3"),
        (["--only", "pets", "--card", "1"], "do not go together"),
    ],
)
def test_bad_input_leaves_the_file_untouched(out, options, cause):
    result = run(out, *options)
    assert (result.exit_code, out.read_bytes()) == (2, OLD)
    assert cause in result.stderr


def test_a_full_disk_leaves_the_file_untouched(out, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    result = run(out, "--card", "1")
    assert (result.exit_code, out.read_bytes()) == (2, OLD)
    assert f"{out}: No space left" in result.stderr
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize(
    ("name", "cause"),
    [(".", "is a folder"), ("nowhere/kit.pdf", "no folder"), ("box.csv", "not overwritten")],
)
def test_a_wrong_place_is_refused(tmp_path, name, cause):
    (tmp_path / "box.csv").write_text("1,I did it")
    result = run(tmp_path / name)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert (tmp_path / "box.csv").read_text() == "1,I did it"


def test_help_loads_neither_fpdf_nor_pygame():
    probe = "import sys, culprit.cli.print_kit; print({'fpdf', 'pygame'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "set()\n"
