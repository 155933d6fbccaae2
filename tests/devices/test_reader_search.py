"""The first start's search, through the real drivers on a pseudo-terminal."""

import time

import pytest

from culprit.devices import serial_readers
from culprit.devices.hardware import open_devices
from culprit.doctor.reader_search import search
from culprit.settings.model import Hardware


@pytest.mark.parametrize(
    ("kind", "tap"),
    [("rdm6300", b"\x023C00CE754CCB\x03" * 3), ("id12", b"\x023C00CE754CCB\r\n\x03")],
)
@pytest.mark.sweep
def test_two_readers_with_one_frame_are_told_apart(cable, monkeypatch, kind, tap):
    open_serial = serial_readers.open_serial

    def tapped_once_open(*args):
        reader = open_serial(*args)
        cable.send(tap)
        return reader

    def wire(hardware, post):
        return open_devices(hardware, time.monotonic, post)

    monkeypatch.setattr(serial_readers, "open_serial", tapped_once_open)
    readers = ["rc522", *(f"serial:{cable.name}:{it}" for it in ("pn532", "rdm6300", "id12"))]
    assert search(readers, Hardware(), wire, seconds=60) == f"serial:{cable.name}:{kind}"
