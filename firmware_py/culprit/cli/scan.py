"""`culprit scan`: print the cards that a reader sees."""

import sys
import time
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice
from queue import Empty, SimpleQueue

import click

from culprit.devices.events import (
    CardArrived,
    CardReturned,
    DeviceEvent,
    Devices,
    Fault,
    PadClear,
    PadCrowded,
    Polling,
    Recovered,
)
from culprit.devices.hardware import open_devices
from culprit.devices.keyboard import typed_uid
from culprit.errors import InputError
from culprit.folders import data_folder, settings_folder
from culprit.settings.file import load
from culprit.settings.model import Hardware
from culprit.settings.reader_spec import parse_reader
from culprit.store.registry import read_names
from culprit.store.uids import look_up
from culprit.text.catalogue import english
from culprit.text.message import say, sentences

_LONGEST_LINE = 200
_LOOK_SECONDS = 0.1


@click.command("scan")
@click.option(
    "--reader",
    "spec",
    metavar="SPEC",
    help="rc522, mfrc522, keyboard, or serial:PORT:PROTOCOL[:BAUD] with the protocol text, pn532, "
    "rdm6300 or id12.  [default: the reader in the settings]",
)
@click.option(
    "--count", type=click.IntRange(1, sys.maxsize), metavar="N", help="End after N cards."
)
def command(spec: str | None, count: int | None) -> None:
    """Print each card that arrives at the reader.

    A line holds the sticker's number (its UID) in hex, then the card's name if the table knows it.
    Only one program can use a reader, so on a desktop close the table first. Ctrl+C ends the scan.

    \b
    culprit scan --reader rc522
    culprit scan --reader serial:/dev/ttyUSB0:pn532 --count 1
    """
    hardware = load(settings_folder()).settings.hardware
    hardware = replace(hardware, buzzers=False, lamps=False)
    if spec is not None:
        hardware = replace(hardware, reader=spec)
    kind = parse_reader(hardware.reader).kind
    if kind == "none":
        raise InputError("no reader is chosen: name one with --reader, as in --reader rc522")
    names = read_names(data_folder())
    try:
        with closing(_typed() if kind == "keyboard" else _tapped(hardware)) as uids:
            for uid in islice(uids, count):
                name = look_up(uid, names)
                click.echo(f"{uid} {name}" if name else uid)
    except KeyboardInterrupt:
        return


def _typed() -> Generator[str, None, None]:
    """A keyboard reader types into the terminal, a card a line."""
    too_long = False
    while raw := sys.stdin.buffer.readline(_LONGEST_LINE):
        tail, too_long = too_long, len(raw) == _LONGEST_LINE and not raw.endswith(b"\n")
        if tail:
            continue
        for line in raw.decode("utf-8-sig", errors="replace").splitlines():
            if not too_long and (uid := typed_uid(line)):
                yield uid
            elif line.strip():
                _note(f"{line[:40]!r} is not a card's number: it takes 6 to 32 hex digits.")


def _tapped(hardware: Hardware) -> Generator[str, None, None]:
    events: SimpleQueue[DeviceEvent] = SimpleQueue()
    with closing(open_devices(hardware, time.monotonic, events.put)) as devices:
        devices.poll_reader(Polling.FAST)
        on_pad: set[str] = set()
        for event in _quoting(events, devices):
            match event:
                case CardArrived(uid=uid):
                    if uid not in on_pad:
                        yield uid
                    on_pad = {uid}
                case CardReturned(uid=uid):
                    on_pad = {uid}
                case PadCrowded(uids=uids):
                    _note("Two or more cards are on the pad.")
                    yield from (uid for uid in uids if uid not in on_pad)
                    on_pad.update(uids)
                case PadClear():
                    on_pad = set()
                case Fault(problem=problem, remedy=remedy, worked=False):
                    cause = english(sentences(problem, remedy))
                    raise InputError(f"--reader {hardware.reader}: {cause}")
                case Fault(problem=problem, remedy=remedy):
                    _note(english(sentences(problem, remedy)))
                case Recovered():
                    _note("The reader works again.")


def _quoting(events: SimpleQueue[DeviceEvent], devices: Devices) -> Iterator[DeviceEvent]:
    """The events. While there are none, what the reader says is quoted."""
    quoted = ""
    while True:
        try:
            yield events.get(timeout=_LOOK_SECONDS)
        except Empty:
            if (said := devices.unread) and said != quoted:
                quoted = said
                remedy = say("device-unread-remedy")
                _note(english(sentences(say("device-unread", said=said), remedy)))


def _note(text: str) -> None:
    click.echo(text, err=True)
