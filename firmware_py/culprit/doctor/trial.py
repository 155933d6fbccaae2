"""Tries the buzzers, lamps and reader for `culprit doctor`, through the table's own drivers."""

import random
from collections.abc import Callable, Iterator
from queue import SimpleQueue

from culprit import theme
from culprit.devices.debounce import Debouncer
from culprit.devices.events import (
    CardArrived,
    CardReturned,
    Clock,
    DeviceEvent,
    Devices,
    Edge,
    Fault,
    Lamp,
    PadClear,
    PadCrowded,
    Polling,
    Post,
    Press,
    Recovered,
)
from culprit.doctor.finding import Finding
from culprit.settings.model import Hardware
from culprit.settings.reader_spec import parse_reader
from culprit.settings.values import spell
from culprit.text import message

GLANCE_SECONDS = 3.0
# The driver gives a reader five seconds to open before it reports a fault.
READER_SECONDS = 6.0
PATIENCE_SECONDS = 15.0
STUCK_SECONDS = 2.0
COUNT_SECONDS = 5.0
_STEP_SECONDS = 0.02

# Shows a passing line, which the next one replaces.
Say = Callable[[str], None]
# Puts a question: yes, no, or None if there is nobody to answer.
Ask = Callable[[str], bool | None]


class Trial:
    def __init__(
        self,
        hardware: Hardware,
        open_devices: Callable[[Post], Devices],
        clock: Clock,
        sleep: Callable[[float], None],
    ) -> None:
        self._hardware, self._clock, self._sleep = hardware, clock, sleep
        self._reader = parse_reader(hardware.reader)
        self._events: SimpleQueue[DeviceEvent] = SimpleQueue()
        self._debouncer = Debouncer(random.Random(0))
        self._faults: dict[str, Fault] = {}
        self._mended: dict[str, Fault] = {}
        self._pressed: set[int] = set()
        self._arrivals: list[str] = []
        self._crowded = False
        self._devices = open_devices(self._events.put)

    def close(self) -> None:
        self._devices.close()

    def glance(self) -> Iterator[Finding]:
        """What shows with nobody at the table."""
        self._wait(READER_SECONDS if self._devices.has_reader else GLANCE_SECONDS)
        if self._hardware.buzzers:
            fine = Finding("buzzers", True, "Their pins open, and none is stuck down.")
            stuck = [self._stuck(seat) for seat in self._stuck_seats()]
            yield from self._trouble("buzzers") or stuck or [fine]
        if self._hardware.lamps:
            yield from self._trouble("lamps") or [Finding("lamps", True, "Their pins open.")]
        if self._reader.kind == "keyboard":
            yield Finding("reader", None, "Try it with: culprit scan --reader keyboard")
        elif self._reader.kind != "none":
            silent = self._reader.kind == "serial" and self._reader.protocol != "pn532"
            detail = "Its port opens." if silent else "It answers."
            yield from self._trouble("reader") or [Finding("reader", True, detail)]

    def guide(self, say: Say, ask: Ask) -> Iterator[Finding]:
        """Takes someone through each part that passed the glance."""
        buzzers = self._hardware.buzzers and "buzzers" not in self._faults
        lamps = self._hardware.lamps and "lamps" not in self._faults
        if buzzers:
            stuck = self._stuck_seats()
            for seat in range(1, len(self._hardware.buzzer_pins) + 1):
                if seat not in stuck:
                    yield self._buzzer(seat, say)
        if lamps:
            yield from self._lamps(ask)
        if self._reader.kind not in ("none", "keyboard") and "reader" not in self._faults:
            yield from self._cards(say)

    def _buzzer(self, seat: int, say: Say) -> Finding:
        name = f"buzzer {seat}"
        pin = self._hardware.buzzer_pins[seat - 1]
        say(f"Hit buzzer {seat} ({_colour(seat)}) once.")
        self._pressed.clear()
        if not self._wait(PATIENCE_SECONDS, lambda: bool(self._pressed)):
            remedy = "Check its leads, from the switch's NO to GPIO{pin} and from COM to ground."
            return Finding(name, False, "No press came.", remedy.format(pin=pin))
        released = self._wait(STUCK_SECONDS, lambda: self._pressed.isdisjoint(self._debouncer.held))
        if self._pressed != {seat}:
            seats = " and ".join(map(str, sorted(self._pressed)))
            remedy = f"Its lead belongs on GPIO{pin}, and must touch no other."
            detail = f"The press came as buzzer {seats}."
            return Finding(name, False, detail, remedy)
        return Finding(name, True, "Pressed and let go.") if released else self._stuck(seat)

    def _lamps(self, ask: Ask) -> Iterator[Finding]:
        for seat, pin in enumerate(self._hardware.lamp_pins, 1):
            name = f"lamp {seat}"
            self._devices.light({seat: Lamp.FLASH})
            question = "Is lamp {seat} ({colour}) flashing, and no other?"
            reply = ask(question.format(seat=seat, colour=_colour(seat)))
            if reply is None:
                yield Finding("lamps", None, "Not tried: there was nobody to ask.")
                break
            if reply:
                yield Finding(name, True, "Seen to flash.")
            else:
                remedy = (
                    f"Check its lead from GPIO{pin}, and try the LED the other way round. If all "
                    f"the others are lit: {self._flip('lamps_active_low')}"
                )
                yield Finding(name, False, "Dark, or another lit.", remedy)
        self._devices.light({})

    def _cards(self, say: Say) -> Iterator[Finding]:
        self._devices.poll_reader(Polling.FAST)
        say("Lay one card on the pad, and leave it there.")
        first = self._devices.good_reads
        self._wait(PATIENCE_SECONDS, lambda: self._devices.good_reads > first)
        self._wait(_STEP_SECONDS)
        if self._devices.good_reads == first:
            yield from self._trouble("reader") or [self._no_card()]
            return
        arrived = len(self._arrivals)

        def count() -> str:
            reads = self._devices.good_reads - first
            uid = self._arrivals[-1] if self._arrivals else "?"
            return f"Card {uid}, good reads: {reads}."

        for _tenth in range(int(COUNT_SECONDS * 10)):
            say(count())
            self._wait(0.1)
        if trouble := self._trouble("reader"):
            yield from trouble
        elif len(self._arrivals) > arrived:
            yield Finding("cards", False, f"{count()} It came and went.", _closer())
        else:
            yield Finding("cards", True, count())

    def _no_card(self) -> Finding:
        if self._crowded:
            remedy = "Take all but one card off the pad, and keep the others a hand away."
            return Finding("cards", False, "Several cards answer at once.", remedy)
        if said := self._devices.unread:
            detail = message.say("device-unread", said=said)
            return Finding("cards", False, detail, message.say("device-unread-remedy"))
        return Finding("cards", False, "No card was read.", _closer())

    def _stuck(self, seat: int) -> Finding:
        right, wrong = ("NC", "NO") if self._hardware.buzzers_normally_closed else ("NO", "NC")
        remedy = (
            f"Free its cap. Its leads belong on {right} and COM, not {wrong}, and must not touch "
            f"each other. If every buzzer is on {wrong}: {self._flip('buzzers_normally_closed')}"
        )
        return Finding(f"buzzer {seat}", False, "Stuck down.", remedy)

    def _flip(self, name: str) -> str:
        return f"culprit settings set hardware.{name} {spell(not getattr(self._hardware, name))}"

    def _trouble(self, device: str) -> list[Finding]:
        """A fault that mended itself counts too: it is how a loose lead shows."""
        fault = self._faults.get(device) or self._mended.pop(device, None)
        return [Finding(device, False, fault.problem, fault.remedy)] if fault else []

    def _stuck_seats(self) -> list[int]:
        held = self._debouncer.held
        return [seat for seat in sorted(held) if self._clock() - held[seat] >= STUCK_SECONDS]

    def _wait(self, seconds: float, done: Callable[[], bool] = lambda: False) -> bool:
        end = self._clock() + seconds
        while not done():
            if self._clock() >= end:
                return False
            self._sleep(_STEP_SECONDS)
            known_to = self._devices.read_buzzers(self._clock())
            while not self._events.empty():
                self._note(self._events.get())
            settled = self._debouncer.settle(known_to)
            self._pressed |= {it.seat for it in settled if isinstance(it, Press)}
        return True

    def _note(self, event: DeviceEvent) -> None:
        match event:
            case Edge():
                self._debouncer.feed(event)
            case CardArrived() | CardReturned():
                self._arrivals.append(event.uid)
            case PadCrowded() | PadClear():
                self._crowded = isinstance(event, PadCrowded)
            case Fault():
                self._faults[event.device] = event
            case Recovered() if event.device in self._faults:
                self._mended[event.device] = self._faults.pop(event.device)


def _colour(seat: int) -> str:
    return theme.COLOURS[seat].name.lower()


def _closer() -> str:
    return (
        "Lay the sticker over the aerial, with at most 3 mm between and no metal near. "
        "Try another sticker; with an RC522, try another hardware.reader_gain_db."
    )
