import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from culprit.settings.model import Hardware
from scripts import make_hardware
from tests.support.file_trees import REPOSITORY

FOLDER = REPOSITORY / "hardware"


@pytest.mark.parametrize("name", make_hardware.files(Hardware()))
def test_the_files_are_those_of_the_default_settings(name):
    made = make_hardware.files(Hardware())[name]
    assert (FOLDER / name).read_text("utf-8") == made, "run: python -m scripts.make_hardware"


@pytest.mark.parametrize(
    "moved",
    [
        {"buzzer_pins": (21, *Hardware().buzzer_pins[1:])},
        {"lamp_pins": (21, *Hardware().lamp_pins[1:])},
        {"reader_reset_pin": 21},
    ],
)
def test_a_moved_pin_shows_in_the_table_and_the_picture(moved):
    files = make_hardware.files(replace(Hardware(), **moved))
    assert "| 40 | GPIO21 |" in files["pins.md"]
    assert "pin 40, GPIO21" in files["wiring.svg"]


def test_two_leads_on_one_pin_are_refused():
    with pytest.raises(ValueError, match="RC522 SDA and RC522 RST share GPIO8"):
        make_hardware.wires(Hardware(reader_reset_pin=8))


def test_supplies_and_grounds_are_on_pins_of_their_kind():
    signals = {wire.end: make_hardware.HEADER[wire.pin] for wire in make_hardware.wires(Hardware())}
    assert {end: signal for end, signal in signals.items() if "GPIO" not in signal} == {
        "buzzers' ground": "GND",
        "RC522 GND": "GND",
        "RC522 3.3V": "3V3",
        "ULN2003A pin 8": "GND",
        "lamps' +": "5V",
    }


def test_the_lamps_are_on_pins_that_rest_low_at_boot():
    assert min(Hardware().lamp_pins) > 8


def test_the_template_is_at_true_scale_and_fits_a4_and_letter():
    sheet = ElementTree.parse(FOLDER / "template.svg").getroot()
    _, _, width, height = sheet.get("viewBox").split()
    assert (sheet.get("width"), sheet.get("height")) == (f"{width}mm", f"{height}mm")
    assert int(width) <= 210 - 20 and int(height) <= 279 - 20
    assert [shape.get("r") for shape in sheet].count("12.0") == 6
    assert "100" in [shape.get("width") for shape in sheet]


def test_the_estimates_add_up():
    parts = (FOLDER / "README.md").read_text("utf-8")
    rows = re.findall(r"^\|[^|]+\|[^|]+\|([ *\d]+)\|([ *\d]+)\|([ *\d]+)\|$", parts, re.MULTILINE)
    *prices, totals = [[int(cell.strip(" *") or 0) for cell in row] for row in rows]
    assert [sum(size) for size in zip(*prices, strict=True)] == totals
