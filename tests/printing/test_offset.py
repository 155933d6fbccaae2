"""The backs on a printer that lays them off their fronts."""

import pytest

from culprit.folders import settings_folder
from culprit.settings import file
from tests.printing.reading import (
    card_places,
    circles,
    corners,
    lines,
    printed,
    run,
    size_of,
    texts,
)


def ring_and_middle(pdf):
    """Where a card's sticker ring is on the back, and where its middle is when seen from there."""
    front, back = pdf.pages
    ((left, top, right, bottom),) = card_places(front)
    ((x, y),) = [(x, y) for x, y, diameter in circles(back) if 25 < diameter < 28]
    return (x, y), (size_of(front)[0] - (left + right) / 2, (top + bottom) / 2)


def read_against_the_light(front, back, error):
    """The numbers beside the lines that coincide, on a printer that is out by `error`."""
    width, read = size_of(front)[0], []
    for axis in (0, 1):
        scale = [line for line in lines(back) if line[axis] == line[axis + 2]]
        shining = [(width - x1, y1) for x1, y1, x2, y2 in lines(front) if (x1 == x2) != axis]
        ((x, y, *_),) = [
            line
            for line in scale
            if any(abs(line[axis] + error[axis] - other[axis]) < 0.6 for other in shining)
        ]
        numbers = [it for it in texts(back) if it.text.lstrip("-").isdigit()]
        read.append(min(numbers, key=lambda it: (it.x - x) ** 2 + (it.y - y) ** 2).text)
    return read


@pytest.mark.parametrize(("paper", "error"), [("a4", (4, -3)), ("letter", (-6, 6)), ("a4", (0, 0))])
def test_the_printer_tests_numbers_put_the_back_behind_its_card(tmp_path, paper, error):
    test = printed(tmp_path, "--only", "offset", "--paper", paper, "--offset", 2, 1)
    offset = read_against_the_light(*test.pages, error)
    card = printed(tmp_path, "--card", "1", "--paper", paper, "--offset", *offset)
    (x, y), middle = ring_and_middle(card)
    assert (x + error[0], y + error[1]) == pytest.approx(middle, abs=0.02)


def test_the_tables_offset_holds_unless_the_command_gives_one(tmp_path):
    file.change_all(settings_folder(), {"kit.backs_right_mm": "-3", "kit.backs_down_mm": "+2"})
    (x, y), middle = ring_and_middle(printed(tmp_path, "--card", "1"))
    assert (x + 3, y - 2) == pytest.approx(middle, abs=0.02)
    ring, middle = ring_and_middle(printed(tmp_path, "--card", "1", "--offset", 0, 0))
    assert ring == pytest.approx(middle, abs=0.02)


def test_a_token_is_gold_to_its_edge_on_a_printer_that_is_4_mm_out(tmp_path):
    front, back = printed(tmp_path, "--only", "tokens", "--offset", 4, 0).pages
    cuts = [(210 - x, y, size) for x, y, size in circles(front) if abs(size - 38) < 0.1]
    golds = [it for it in circles(back) if it[2] > 38]
    assert len(cuts) == 13
    for (x, y, size), gold in zip(cuts, golds, strict=True):
        assert gold[:2] == pytest.approx((x + 4, y), abs=0.02)
        assert gold[2] / 2 > size / 2 + 4


@pytest.mark.parametrize("card", ["1", "blue cat", "Shark"])
def test_no_cut_touches_a_back_on_a_printer_that_is_4_mm_out(tmp_path, card):
    front, back = printed(tmp_path, "--card", card).pages
    ((left, top, right, bottom),) = card_places(front)
    points = [(210 - x, y) for x, y in corners(back)]
    assert points and all(left + 4 < x < right - 4 and top + 4 < y < bottom - 4 for x, y in points)


def test_an_offset_beyond_the_scale_is_refused(tmp_path):
    result = run(tmp_path / "kit.pdf", "--offset", 7, 0)
    assert result.exit_code == 2 and "--offset" in result.stderr
