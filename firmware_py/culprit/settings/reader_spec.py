"""How a card reader is named, in the settings and in `culprit scan --reader`."""

from msgspec import Struct

from culprit.errors import InputError

# Each serial protocol and its usual speed.
PROTOCOLS = {"text": 9600, "pn532": 115200, "rdm6300": 9600, "id12": 9600}

_PLAIN = ("none", "rc522", "mfrc522", "keyboard")
_SLOWEST, _FASTEST = 300, 4_000_000
_LONGEST = 300


class ReaderSpec(Struct, frozen=True):
    kind: str  # "none", "rc522", "mfrc522", "keyboard" or "serial"
    port: str = ""
    protocol: str = ""
    baud: int = 0


def parse_reader(text: str) -> ReaderSpec:
    if len(text) > _LONGEST:
        raise InputError(f"the reader's name is longer than {_LONGEST} characters")
    kind, *parts = (part.strip() for part in text.split(":"))
    kind = kind.lower()
    if kind in _PLAIN and not parts:
        return ReaderSpec(kind)
    if kind != "serial":
        raise InputError(
            f"{text!r} is not a reader: use {', '.join(_PLAIN)} or serial:PORT:PROTOCOL[:BAUD]"
        )

    # Taken from the right, because ports under /dev/serial/by-path have colons of their own.
    baud = None
    if len(parts) > 2 and parts[-2].lower() in PROTOCOLS and parts[-1].lower() not in PROTOCOLS:
        baud = parts.pop()
    if len(parts) < 2:
        raise InputError(
            f"reader {text!r} needs a port and a protocol, as in serial:/dev/ttyUSB0:text"
        )
    protocol, port = parts[-1].lower(), ":".join(parts[:-1])
    if protocol not in PROTOCOLS:
        named = parts[-2] if protocol.isdigit() and len(parts) > 2 else parts[-1]
        raise InputError(
            f"reader {text!r}: {named!r} is not a protocol: use {', '.join(PROTOCOLS)}"
        )
    if not port or not port.isprintable():
        raise InputError(f"reader {text!r} needs a port, such as /dev/ttyUSB0")
    if baud is None:
        return ReaderSpec(kind, port, protocol, PROTOCOLS[protocol])
    if not (baud.isdecimal() and _SLOWEST <= int(baud) <= _FASTEST):
        raise InputError(
            f"reader {text!r}: the speed {baud!r} must be a number from {_SLOWEST} to {_FASTEST}"
        )
    return ReaderSpec(kind, port, protocol, int(baud))
