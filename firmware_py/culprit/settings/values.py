"""The kinds of value that settings hold: how each is checked, typed and written."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import tomli_w

from culprit.errors import InputError
from culprit.games.party import is_control
from culprit.settings.broker import parse_broker, without_password
from culprit.settings.reader_spec import parse_reader
from culprit.text.languages import language_codes
from culprit.text.message import Text, listed, say

Value = bool | int | float | str | tuple[int, ...] | tuple[str, ...]

MOST_CRIMES, LONGEST_CRIME = 12, 40
LONGEST_NAME = 40
_OCTET = r"(25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])"
_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
# Where GPIO2 to GPIO27 are, counted along the 40-pin header.
_HEADER_PLACES = (3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33, 8,
                  10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13)  # fmt: skip
BCM_AT = {place: gpio for gpio, place in enumerate(_HEADER_PLACES, 2)}


@dataclass(frozen=True)
class Kind:
    """`read` takes a value or the text that a person types for it; None means that it is wrong.

    `choices` are what a menu offers. The file may hold values between them.
    """

    wanted: Text
    read: Callable[[object], Value | None]
    hint: Callable[[object], Text] = lambda wrong_value: ""
    choices: tuple[Value, ...] = ()
    unit: str = "number"  # a menu words a number by the message setting-choice-UNIT
    shown: Callable[[Value], Value] = lambda value: value
    one_per_line: bool = False  # a list of texts, which a form takes as lines


def spell(value: Value) -> str:
    """A value as TOML, on one line. tomli-w would give each item of a list a line of its own."""
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(spell, value))}]"
    return tomli_w.dumps({"value": value}).removeprefix("value = ").removesuffix("\n")


def _number(value: object) -> float | None:
    if isinstance(value, str):
        # Three digits after a comma could be thousands.
        typed = re.fullmatch(
            r"([-+](?=[0-9]))?[0-9]{0,9}(\.[0-9]{1,9}|,[0-9]{1,2})?", value.strip()
        )
        return float(typed[0].replace(",", ".")) if typed and typed[0] else None
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None


def _whole(value: object, least: int, most: int) -> int | None:
    found = _number(value)
    return int(found) if found is not None and least <= found <= most and found % 1 == 0 else None


def _wholes(value: object, count: int, least: int, most: int) -> tuple[int, ...] | None:
    if isinstance(value, str):
        value = re.split(r"[\s,;xX×]+", value.strip("[]() \t"))
    if not isinstance(value, list | tuple) or len(value) != count:
        return None
    found = tuple(n for item in value if (n := _whole(item, least, most)) is not None)
    return found if len(found) == count else None


def whole(least: int, most: int, unit: str = "number", choices: Iterable[int] = ()) -> Kind:
    wanted = say("setting-wants-whole", least=str(least), most=str(most))
    return Kind(wanted, lambda v: _whole(v, least, most), choices=tuple(choices), unit=unit)


def number(least: float, most: float, unit: str, choices: Iterable[float]) -> Kind:
    def read(value: object) -> float | None:
        found = _number(value)
        return float(found) if found is not None and least <= found <= most else None

    wanted = say("setting-wants-number", least=f"{least:g}", most=f"{most:g}")
    return Kind(wanted, read, choices=tuple(map(float, choices)), unit=unit)


def one_of(*options: int | str, unit: str = "number") -> Kind:
    def read(value: object) -> int | str | None:
        typed = (_number(value), str(value).strip().lower())
        return next((option for option in options if option in typed), None)

    return Kind(
        listed([spell(option) for option in options], "or"), read, choices=options, unit=unit
    )


def _switch(value: object) -> bool | None:
    word = str(value).strip().lower()
    return word in _YES if word in _YES + _NO else None


def _pins(value: object) -> tuple[int, ...] | None:
    pins = _wholes(value, 6, 2, 27)
    return pins if pins and len(set(pins)) == len(pins) else None


def _as_header_pins(value: object, count: int) -> Text:
    places = _wholes(value if count > 1 else [value], count, 1, 40)
    if not places or max(places) <= 27 or len(set(places)) < count:
        return ""
    if stray := [place for place in places if place not in BCM_AT]:
        return say("setting-header-no-gpio", pin=stray[0])
    pins = tuple(BCM_AT[place] for place in places)
    return say("setting-header-numbers", pins=spell(pins if count > 1 else pins[0]))


def _usb_buttons(value: object) -> tuple[str, ...] | None:
    if isinstance(value, str) and re.fullmatch(r'\[?("[^"]*"[\s,]*)*\]?', value.strip()):
        value = re.findall(r'"([^"]*)"', value)
    if not isinstance(value, list | tuple) or len(value) > 6:
        return None
    names = tuple(_matching(r"([0-9a-f]{32}/[0-9]{1,2}/[0-9]{1,3})?", item) for item in value)
    used = [name for name in names if name]
    if None in names or len(set(used)) < len(used):
        return None
    return tuple(name or "" for name in names)


def _sound_card(value: object) -> str | None:
    card = _matching(r"[A-Za-z0-9_-]{1,15}", value)
    return "auto" if card and card.lower() == "auto" else card


def _reader(value: object) -> str | None:
    if not isinstance(value, str):
        return None
    try:
        spec = parse_reader(value)
    except InputError:
        return None
    return value.strip() if spec.kind == "serial" else spec.kind


def _fits(text: str, longest: int) -> bool:
    return len(text) <= longest and not any(map(is_control, text))


def _crimes(value: object) -> tuple[str, ...] | None:
    if isinstance(value, str) and not value.lstrip().startswith("["):
        unbracketed = re.fullmatch(r'("[^"]*"[\s,]*)+', value)
        value = re.findall(r'"([^"]*)"', value) if unbracketed else [value]
    if not isinstance(value, list | tuple) or not all(isinstance(item, str) for item in value):
        return None
    crimes = tuple(crime for item in value if (crime := " ".join(item.split())))
    fit = all(_fits(crime, LONGEST_CRIME) for crime in crimes)
    return crimes if fit and len(crimes) <= MOST_CRIMES else None


def _matching(pattern: str, value: object) -> str | None:
    if isinstance(value, bool) or not isinstance(value, str | int):
        return None
    text = str(value).strip()
    return text if re.fullmatch(pattern, text) else None


def _broker(value: object) -> str | None:
    text = _matching(r".*", value)
    return text if not text or parse_broker(text) else None


def _name(value: object) -> str | None:
    text = _matching(r"(?s).*", value)
    name = text and " ".join(text.split())
    return name if not name or _fits(name, LONGEST_NAME) else None


def deck_key(value: object) -> str | None:
    """An owner's deck keeps its letter case, which is that of its file's name."""
    key = _matching(r"[\w-]{1,64}", value)
    return "house" if key and key.lower() == "house" else key


SWITCH = Kind(say("setting-wants-switch"), _switch, choices=(False, True))
LANGUAGE = one_of(*language_codes())
PORT = whole(1024, 65535)
PINS = Kind(say("setting-wants-pins"), _pins, lambda v: _as_header_pins(v, 6))
ONE_PIN = replace(whole(2, 27), hint=lambda v: _as_header_pins(v, 1))
USB_BUTTONS = Kind(say("setting-wants-usb-buttons"), _usb_buttons)
SOUND_CARD = Kind(say("setting-wants-sound-card"), _sound_card)
SIZE = Kind(say("setting-wants-size"), lambda v: _wholes(v, 2, 320, 7680))
READER = Kind(say("setting-wants-reader"), _reader)
CRIMES = Kind(
    say("setting-wants-crimes", most=MOST_CRIMES, longest=LONGEST_CRIME), _crimes, one_per_line=True
)
DECK = Kind(say("setting-wants-deck"), deck_key)
BROKER = Kind(say("setting-wants-broker"), _broker, shown=lambda v: without_password(str(v)))
FILE = Kind(
    say("setting-wants-file"), lambda v: _matching(r"(/[^\0-\x1f\ud800-\udfff]{1,500})?", v)
)
NAME = Kind(say("setting-wants-name", longest=LONGEST_NAME), _name)
NETWORK = Kind(say("setting-wants-network"), lambda v: _matching(rf"({_OCTET}\.){{3}}{_OCTET}", v))
PIN = Kind(say("setting-wants-pin"), lambda v: _matching(r"([0-9]{4,8})?", v))
