"""Every setting, declared once. A section of the file is a class, headed there by its docstring.

The file's template, the menus, the owner's page, restoring, wiping and sharing all follow from
these lines. A setting's words are `setting-label-KEY` and `setting-help-KEY` in assets/text.
"""

from dataclasses import dataclass

from culprit.settings import values
from culprit.settings.declaring import HOUSE_RULE, OWNER_ONLY, THIS_TABLE, VENUE, WIRING, setting
from culprit.settings.values import PORT, SWITCH, number, one_of, whole

EVERY_NETWORK = "0.0.0.0"
BACK_OFFSETS = range(-6, 7)  # in millimetres

_PACE = number(0.25, 30, "seconds", (0.5, 0.75, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10))
_OFFSET = whole(BACK_OFFSETS[0], BACK_OFFSETS[-1], "millimetres", BACK_OFFSETS)


@dataclass(frozen=True)
class Hardware:
    """What is wired to the Pi. Pins are BCM numbers, for seats 1 to 6 in order."""

    buzzers: bool = setting(False, SWITCH, WIRING)
    buzzer_pins: tuple[int, ...] = setting((4, 5, 6, 12, 13, 16), values.PINS, WIRING)
    buzzers_normally_closed: bool = setting(False, SWITCH, WIRING, menu="table")
    # Each seat's button, or "" for none.
    usb_buzzers: tuple[str, ...] = setting((), values.USB_BUTTONS, WIRING)
    lamps: bool = setting(False, SWITCH, WIRING)
    lamp_pins: tuple[int, ...] = setting((17, 22, 23, 24, 26, 27), values.PINS, WIRING)
    lamps_active_low: bool = setting(False, SWITCH, WIRING, menu="table")
    reader: str = setting("none", values.READER, WIRING)
    reader_reset_pin: int = setting(25, values.ONE_PIN, WIRING)
    reader_gain_db: int = setting(38, one_of(18, 23, 33, 38, 43, 48), WIRING, menu="table")


@dataclass(frozen=True)
class Screen:
    """The picture."""

    size: tuple[int, int] = setting((1280, 720), values.SIZE, WIRING, at_next_start=True)
    fullscreen: bool = setting(False, SWITCH, WIRING, menu="table", at_next_start=True)
    rotate: int = setting(0, one_of(0, 90, 180, 270, unit="rotate"), WIRING, menu="table")
    flat: bool = setting(False, SWITCH, WIRING, menu="table")
    less_motion: bool = setting(False, SWITCH, WIRING, menu="table")
    vsync: bool = setting(True, SWITCH, WIRING, menu="table", at_next_start=True)


@dataclass(frozen=True)
class Sound:
    """Whatever is heard is also shown."""

    volume: int = setting(80, whole(0, 100, "volume", range(0, 101, 10)), WIRING, menu="table")
    mute: bool = setting(False, SWITCH, WIRING, menu="table")
    # Its choices are the cards that are plugged in, so the screen asks the table for them.
    output: str = setting("auto", values.SOUND_CARD, WIRING, menu="table")


@dataclass(frozen=True)
class Pets:
    """House rules for Who Did It? They are not the publisher's."""

    quick_seconds: float = setting(1.0, _PACE, HOUSE_RULE, menu="house-rules")
    normal_seconds: float = setting(2.0, _PACE, HOUSE_RULE, menu="house-rules")
    child_seconds: float = setting(4.0, _PACE, HOUSE_RULE, menu="house-rules")
    head_start_seconds: float = setting(
        0.75,
        number(0, 5, "seconds", (0, 0.25, 0.5, 0.75, 1, 1.5, 2, 3)),
        HOUSE_RULE,
        menu="house-rules",
    )
    miss_seconds: float = setting(
        4.0, number(0, 30, "seconds", (0, 1, 2, 3, 4, 5, 6, 8, 10)), HOUSE_RULE, menu="house-rules"
    )
    false_start_seconds: float = setting(
        0.5, number(0, 10, "seconds", (0, 0.25, 0.5, 1, 1.5, 2, 3)), HOUSE_RULE, menu="house-rules"
    )
    offer_seconds: float = setting(
        10.0, number(3, 120, "seconds", (5, 10, 15, 20, 30, 60)), HOUSE_RULE, menu="house-rules"
    )
    next_starter: str = setting(
        "taker", one_of("taker", "youngest", "next"), HOUSE_RULE, menu="house-rules"
    )
    crimes: tuple[str, ...] = setting((), values.CRIMES, HOUSE_RULE)


@dataclass(frozen=True)
class Cases:
    """The deck and house rules for A Carnivore Did It! They are not the publisher's."""

    deck: str = setting("house", values.DECK, HOUSE_RULE)
    hint_stars: int = setting(1, whole(0, 3, choices=range(4)), HOUSE_RULE, menu="house-rules")
    last_hint_fails: bool = setting(True, SWITCH, HOUSE_RULE, menu="house-rules")


@dataclass(frozen=True)
class Cafe:
    """For a table that is left on all day."""

    enabled: bool = setting(False, SWITCH, VENUE, menu="table")
    abandon_minutes: float = setting(
        5.0, number(1, 240, "minutes", (1, 2, 3, 5, 10, 15, 20, 30, 60)), VENUE, menu="table"
    )
    dim_minutes: float = setting(
        10.0, number(1, 1440, "minutes", (1, 2, 5, 10, 15, 20, 30, 60, 120)), VENUE, menu="table"
    )
    forget_hours: float = setting(
        24.0, number(0, 8760, "hours", (0, 1, 4, 12, 24, 72, 168, 720)), VENUE, menu="table"
    )
    broker: str = setting("", values.BROKER, VENUE, secret=True)
    broker_ca: str = setting("", values.FILE, VENUE)


@dataclass(frozen=True)
class ThisTable:
    """This table's name and language, and its place among several."""

    name: str = setting("", values.NAME, THIS_TABLE)
    language: str = setting("en", values.LANGUAGE, VENUE, menu="table")
    sharing: str = setting("off", one_of("off", "host", "join"), THIS_TABLE)
    network: str = setting(EVERY_NETWORK, values.NETWORK, THIS_TABLE)
    broker_port: int = setting(1884, PORT, THIS_TABLE)  # Debian's own Mosquitto may have 1883


@dataclass(frozen=True)
class Phones:
    """The pages for players' phones and the owner's."""

    enabled: bool = setting(False, SWITCH, THIS_TABLE)
    port: int = setting(8080, PORT, THIS_TABLE)


@dataclass(frozen=True)
class Kit:
    """How far the printed kit's backs are moved to suit your printer. Its test page tells you."""

    backs_right_mm: int = setting(0, _OFFSET, VENUE)
    backs_down_mm: int = setting(0, _OFFSET, VENUE)

    @property
    def offset(self) -> tuple[int, int]:
        return self.backs_right_mm, self.backs_down_mm


@dataclass(frozen=True)
class Owner:
    """The owner's menu."""

    pin: str = setting("", values.PIN, OWNER_ONLY, secret=True)


@dataclass(frozen=True)
class Settings:
    hardware: Hardware = Hardware()
    screen: Screen = Screen()
    sound: Sound = Sound()
    pets: Pets = Pets()
    cases: Cases = Cases()
    cafe: Cafe = Cafe()
    table: ThisTable = ThisTable()
    phones: Phones = Phones()
    kit: Kit = Kit()
    owner: Owner = Owner()

    @property
    def texts(self) -> tuple[str, ...]:
        """The owner's own words, which the screen shows."""
        return self.table.name, *self.pets.crimes

    @property
    def lacks_pin(self) -> bool:
        return self.cafe.enabled and not self.owner.pin

    @property
    def is_linked(self) -> bool:
        """To other tables."""
        return self.table.sharing != "off" or bool(self.cafe.broker)
