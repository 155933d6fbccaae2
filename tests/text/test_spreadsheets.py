import csv
import io
import re
from itertools import product
from pathlib import Path

import pytest

import culprit
from culprit.text.spreadsheets import Name, csv_text, unguarded

CELLS = ["".join(letters) for letters in product("x=@;,\t\n \"'", repeat=3)] + ["x;=1+1"]


def cells_of(text, separator=","):
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    return [cell for row in rows for cell in row]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("kind", [str, Name])
def test_no_cell_is_a_formula_whatever_the_list_separator(separator, kind):
    for cell in CELLS:
        seen = cells_of(csv_text([(1, kind(cell))]), separator)
        assert not [it for it in seen if it.lstrip().startswith(("=", "@"))], cell


def test_the_guard_comes_off_again():
    assert [unguarded(cell) for cell in cells_of(csv_text([CELLS]))] == CELLS


def test_numbers_stay_numbers_and_names_stay_names():
    assert csv_text([(-2, "2026-01-01", Name("007"), None)]) == "-2,2026-01-01,'007,\r\n"


def test_nothing_else_writes_csv():
    files = Path(culprit.__file__).parent.rglob("*.py")
    writers = {it.name for it in files if re.search(r"csv\.(Dict)?[wW]riter", it.read_text())}
    # A workbook's sheet is turned into text only to be read.
    assert writers == {"spreadsheets.py", "workbook.py"}
