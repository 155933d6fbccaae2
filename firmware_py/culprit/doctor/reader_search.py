"""Finds out which card reader is plugged in, by trying each kind until one reads a card."""

from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from queue import Empty, SimpleQueue

from culprit.devices.events import CardArrived, DeviceEvent, Devices, Fault, PadClear, Polling, Post
from culprit.kernel_files import ROOT
from culprit.settings.model import Hardware

TRY_SECONDS = 4.0
# The loosest comes last, since it might make a number of another kind's frame.
_PROTOCOLS = ("pn532", "rdm6300", "id12", "text")


def candidates(root: Path = ROOT) -> list[str]:
    """Values for `hardware.reader`. A USB port goes by the name that it keeps when replugged."""
    ports = [*sorted(root.glob("dev/serial/by-id/*")), *root.glob(_header_port(root))]
    serial = [f"serial:/{port.relative_to(root)}:{kind}" for port in ports for kind in _PROTOCOLS]
    return ["rc522", *serial] if (root / "dev/spidev0.0").exists() else serial


def _header_port(root: Path) -> str:
    """A Pi 5's serial0 is its debug connector. On the others, ttyAMA0 may be Bluetooth's."""
    with suppress(OSError):
        if b"brcm,bcm2712" in (root / "proc/device-tree/compatible").read_bytes():
            return "dev/ttyAMA0"
    return "dev/serial0"


def search(
    readers: Iterable[str],
    hardware: Hardware,
    open_devices: Callable[[Hardware, Post], Devices],
    seconds: float = TRY_SECONDS,
) -> str | None:
    """Waits for that many seconds on each reader that opens. It leaves buzzers and lamps alone."""
    for reader in readers:
        events: SimpleQueue[DeviceEvent] = SimpleQueue()
        alone = replace(hardware, buzzers=False, lamps=False, reader=reader)
        with closing(open_devices(alone, events.put)) as devices:
            devices.poll_reader(Polling.FAST)
            if not _comes(CardArrived, events, seconds):
                continue
            if not reader.endswith(":rdm6300"):
                return reader
            # An ID-12 sends the same frame, but only once while the card stays.
            _comes(PadClear, events, seconds)
            if devices.good_reads > 1:
                return reader
    return None


def _comes(kind: type, events: SimpleQueue[DeviceEvent], seconds: float) -> bool:
    with suppress(Empty):
        while not isinstance(event := events.get(timeout=seconds), Fault):
            if isinstance(event, kind):
                return True
    return False
