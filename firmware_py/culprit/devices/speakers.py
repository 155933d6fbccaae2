"""The sound cards of a table with no desktop, and which of them to play through.

ALSA's default is card 0, which on a Pi 3 or 4 is the headphone jack.
"""

import os
import re
import sys
from pathlib import Path

from msgspec import Struct

from culprit.kernel_files import ROOT, read_text

# In the order of preference: nobody plugs in a USB speaker by chance.
_KINDS = ("usb", "screen", "jack", "other", "socket")
_CARD = re.compile(r"(?m)^ *(\d+) \[(\S+) *\]: *(.*?)(?: - (.*))?$")


class Card(Struct, frozen=True):
    name: str
    kind: str  # one of _KINDS; a "socket" is HDMI with no screen on it
    title: str
    number: str

    def is_called(self, output: str) -> bool:
        return output in (self.name, self.number)


def on_a_desktop() -> bool:
    windows = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return bool(windows) or sys.platform != "linux"


def cards(root: Path = ROOT) -> list[Card]:
    """Those that can play, in ALSA's order."""
    found = []
    for number, name, driver, title in _CARD.findall(read_text(root / "proc/asound/cards")):
        streams = [path.name for path in root.glob(f"dev/snd/pcmC{number}D*")]
        if not streams or any(stream.endswith("p") for stream in streams):
            found.append(Card(name, _kind(name, driver, root), title or name, number))
    return found


def _kind(name: str, driver: str, root: Path) -> str:
    if hdmi := re.fullmatch(r"vc4hdmi(\d?)", name):
        sockets = root.glob(f"sys/class/drm/card*-HDMI-A-{int(hdmi[1] or 0) + 1}/status")
        return "screen" if any(read_text(it) == "connected" for it in sockets) else "socket"
    return "usb" if driver == "USB-Audio" else "jack" if name == "Headphones" else "other"


def devices_to_try(output: str, root: Path = ROOT) -> list[str]:
    """Values for SDL's AUDIODEV, best first. "" is the system's own choice.

    They are not taken from SDL's list, which has only the raw hw: devices. The Pi's HDMI takes
    none of our formats there; sysdefault: converts.
    """
    if on_a_desktop():
        return [""]
    ranked = sorted(cards(root), key=lambda it: (not it.is_called(output), _KINDS.index(it.kind)))
    names = [f"sysdefault:CARD={card.name}" for card in ranked]
    if output == "auto" and _has_own_default(root):
        return ["", *names]
    return [*names, ""]


def _has_own_default(root: Path) -> bool:
    """An amplifier HAT's instructions set one up."""
    return bool(re.search(r"!default|defaults\.pcm\.card", read_text(root / "etc/asound.conf")))
