"""Decks and lists of tags, as spreadsheets keep them."""

import zipfile

import openpyxl
import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from culprit.decks.files import read_deck
from culprit.errors import InputError
from culprit.store import card_file

ROWS = [
    ["Our box"],
    [],
    [None, "Number", "Statement", "Note"],
    [None, 1, "I didn’t do it", "torn, a bit"],
    [None, 2.0, "If Dog is lying,\nShark did it"],
    [None, "10", "Dog or Bear did it, but not both", '"new'],
]
CARDS = {
    1: "I didn’t do it",
    2: "If Dog is lying, Shark did it",
    10: "Dog or Bear did it, but not both",
}


def write_xlsx(path, sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)


def write_ods(path, sheets, repeat=1):
    book = OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        table = Table(name=name)
        for values in rows:
            row = TableRow(numberrowsrepeated=repeat)
            for value in values:
                cell = TableCell(numbercolumnsrepeated=min(repeat, 16_000))
                if isinstance(value, str):
                    cell.setAttribute("valuetype", "string")
                    for line in value.split("\n"):
                        cell.addElement(P(text=line))
                elif value is not None:
                    cell = TableCell(valuetype="float", value=value)
                row.addElement(cell)
            table.addElement(row)
        # LibreOffice fills the sheet up with empty cells.
        rest = TableRow(numberrowsrepeated=1_040_000)
        rest.addElement(TableCell(numbercolumnsrepeated=1024))
        table.addElement(rest)
        book.spreadsheet.addElement(table)
    book.save(str(path))


@pytest.fixture(params=[("xlsx", write_xlsx), ("ods", write_ods)], ids=["xlsx", "ods"])
def book(request, tmp_path):
    def book(**sheets):
        ending, write = request.param
        write(tmp_path / f"box.{ending}", sheets)
        return tmp_path / f"box.{ending}"

    return book


def texts(path):
    return {number: card.text for number, card in read_deck(path).statements.items()}


@pytest.mark.parametrize("rows", [ROWS, [list(card) for card in CARDS.items()]])
def test_a_deck_reads_as_its_csv_does_from_whichever_sheet_holds_it(book, rows):
    assert texts(book(Notes=[["Typed in at Easter"], [3, "cards torn"]], Cards=rows)) == CARDS


def test_a_fault_is_named_by_the_sheets_row(book):
    with pytest.raises(InputError, match="row 7: Card 11: Peacok"):
        read_deck(book(Cards=[*ROWS, [None, 11, "Peacok did it"]]))


def test_two_sheets_of_cards_are_not_guessed_between(book):
    with pytest.raises(InputError, match=r"several sheets hold cards \('Old', 'New'\)"):
        read_deck(book(Old=ROWS, New=ROWS))


def test_the_limit_on_cards_is_the_same(book):
    with pytest.raises(InputError, match="501 cards, and the limit is 500"):
        read_deck(book(Cards=[[number, "I did it"] for number in range(1, 502)]))


def test_a_list_of_tags(book):
    rows = [["tag", "card"], ["04 A3 C6 CA", "Blue cat"], [12345678, "Statement 3 (house)"]]
    found = card_file.read(book(Notes=[["Ours"]], Tags=rows))
    assert [(row.line, row.uid) for row in found] == [(2, "04A3C6CA"), (3, "12345678")]


def test_a_tag_that_the_spreadsheet_rounded_is_refused(book):
    with pytest.raises(InputError, match="rounded the sticker's number"):
        card_file.read(book(Tags=[[12345678901234567890, "Blue cat"]]))


def test_a_cut_workbook(book):
    path = book(Cards=ROWS)
    path.write_bytes(path.read_bytes()[:-200])
    with pytest.raises(InputError, match="damaged"):
        read_deck(path)


def zip_bomb(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", b" " * 21_000_000)


def far_cell(path):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(path)


def repeated_row(path):
    write_ods(path, {"Cards": [["I did it"]]}, repeat=5000)


def much_text(path):
    write_xlsx(path, {"Cards": [[number, "x" * 30_000] for number in range(40)]})


@pytest.mark.parametrize("write", [zip_bomb, far_cell, repeated_row, much_text])
@pytest.mark.sweep
def test_a_small_file_that_holds_too_much_is_refused(tmp_path, write):
    write(tmp_path / "box.xlsx")
    assert (tmp_path / "box.xlsx").stat().st_size < 100_000
    with pytest.raises(InputError, match="holds too much"):
        read_deck(tmp_path / "box.xlsx")
