"""The RC522 driver: sets the chip up, polls it, and resets it when it has lost its settings."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import cycle

from culprit.devices import registers as reg
from culprit.devices.events import Clock, Polling
from culprit.devices.faults import DeviceError
from culprit.devices.iso14443 import Reply, Steps, look
from culprit.devices.link import next_beat
from culprit.devices.pad import Pad
from culprit.text.message import say

FAST = 0.004
# A lost reply costs two polls, as the tag sits out the next. A 150 ms tap still gets four tries.
SLOW = 0.016
DROWSY = 0.07  # and two at this
RESTING = 0.032
_PERIODS = {Polling.FAST: FAST, Polling.SLOW: SLOW, Polling.DROWSY: DROWSY}

GAINS = {18: 0, 23: 1, 33: 4, 38: 5, 43: 6, 48: 7}  # dB, and its code in RxGain

_IDLE, _TRANSCEIVE, _SOFT_RESET, _POWER_DOWN = 0x00, 0x0C, 0x0F, 0x10
_RX_IRQ, _TIMER_IRQ, _ALL_IRQS = 0x20, 0x01, 0x7F
_COLL_ERR, _PARITY_ERR, _FRAME_ERRS = 0x08, 0x02, 0x11
_FLUSH = _START_SEND = 0x80
_NO_POSITION = 0x20

_BIT = 128 / 13.56e6
_TURNAROUND = 0.00011  # a tag answers these commands after 91 µs
_TICKS = 20  # of 25 µs: the chip's timer, after which silence is certain
_TIMEOUT = _TICKS * 25e-6
_HALTING = 0.0014
_LOOK_AGAIN, _LOOKS = 0.0003, 30
_WAKING, _WAKE_LOOKS = 0.005, 30

_JAMMED_POLLS = 8
_UNREADABLE_SECONDS = 0.5
_MOST_RESETS, _RESET_SECONDS = 5, 5.0


class _Lost(Exception):
    """The chip is not as it was set up."""


class Rc522:
    def __init__(self, registers: reg.Registers, clock: Clock, gain_db: int) -> None:
        self._registers, self._clock = registers, clock
        gain = GAINS[min(GAINS, key=lambda step: abs(step - gain_db))]
        # A register, its value, and the bits of it that are not reserved. The antenna is last.
        self._settings = (
            (reg.TX_MODE, 0x00, 0xF8),
            (reg.RX_MODE, 0x00, 0xFC),
            (reg.T_MODE, 0x80, 0xFF),  # the timer starts when sending ends
            (reg.T_PRESCALER, 169, 0xFF),
            (reg.T_RELOAD_LOW, _TICKS - 1, 0xFF),
            (reg.TX_ASK, 0x40, 0x40),
            (reg.RF_CFG, gain << 4 | 0x08, 0x70),
            (reg.TX_CONTROL, 0x83, 0xFB),
        )
        self.rest: float | None = None

    def run(self, pad: Pad, polling: Callable[[], Polling]) -> Iterator[float]:
        resets: deque[float] = deque(maxlen=_MOST_RESETS)
        while True:
            yield from self._set_up()
            try:
                yield from self._poll(pad, polling)
            except _Lost:
                resets.append(self._clock())
                if len(resets) == _MOST_RESETS and resets[-1] - resets[0] < _RESET_SECONDS:
                    raise DeviceError(
                        say("device-resetting"), say("device-resetting-remedy")
                    ) from None

    def close(self) -> None:
        """Sends nothing, since the bus may be what is blocked."""
        self._registers.close()

    def _poll(self, pad: Pad, polling: Callable[[], Polling]) -> Steps[None]:
        """Returns when nothing but unreadable replies have come for a while."""
        jams, sound_at = 0, self._clock()
        for address, value, mask in cycle(self._settings):
            at = self._clock()
            # The watchdog, one register a poll. After a brown-out the version still reads well.
            if (self._registers.read(address)[0] ^ value) & mask:
                raise _Lost
            answered, collided, uids = yield from look(self)
            # Two UIDs prove a crowd. A pile that cannot be read shows only by colliding again.
            jams = _JAMMED_POLLS if len(uids) > 1 else jams + 1 if collided else 0
            if jams >= _JAMMED_POLLS:
                pad.crowd(at, uids)
            elif uids and not collided:
                pad.read(at, uids[0])
            elif answered:
                pad.unreadable(at)
                if at - sound_at > _UNREADABLE_SECONDS:
                    return
            else:
                pad.nothing(at)

            ready = self.pause() if answered else self._clock()
            if pad.in_doubt:
                yield next_beat(ready, FAST)
            else:
                self.rest = RESTING if pad.occupied else _PERIODS[polling()]
                yield next_beat(ready, self.rest)
                self.rest, sound_at = None, self._clock()

    def _set_up(self) -> Steps[None]:
        registers = self._registers
        registers.write(reg.COMMAND, _SOFT_RESET)
        for _look in range(_WAKE_LOOKS):
            yield self._clock() + _WAKING
            if not registers.read(reg.COMMAND)[0] & _POWER_DOWN:
                break
        self._check_wiring()
        registers.write(reg.COLL, 0x00)
        for address, value, _mask in self._settings:
            registers.write(address, value)
        for address, value, mask in self._settings:
            if (registers.read(address)[0] ^ value) & mask:
                raise DeviceError(
                    say("device-settings-refused"), say("device-settings-refused-remedy")
                )
        yield self._clock() + _WAKING  # tags draw their power from the field

    def _check_wiring(self) -> None:
        """Clones give all sorts of versions, so any steady one will do."""
        versions = {self._registers.read(reg.VERSION)[0] for _look in range(4)}
        if len(versions) > 1:
            raise DeviceError(say("device-loose"), say("device-loose-remedy"))
        if versions == {0x00}:
            raise DeviceError(say("device-miso-low"), say("device-miso-low-remedy"))
        if versions == {0xFF}:
            raise DeviceError(say("device-miso-high"), say("device-miso-high-remedy"))

    def pause(self) -> float:
        return self._clock() + _HALTING

    def send(self, frame: bytes, last_bits: int = 0, align: int = 0) -> None:
        write = self._registers.write
        write(reg.COMMAND, _IDLE)  # Transceive never ends by itself
        write(reg.COM_IRQ, _ALL_IRQS)
        write(reg.FIFO_LEVEL, _FLUSH)
        write(reg.FIFO_DATA, *frame)
        write(reg.COMMAND, _TRANSCEIVE)
        write(reg.BIT_FRAMING, _START_SEND | align << 4 | last_bits)

    def exchange(
        self, frame: bytes, expect: int, last_bits: int = 0, align: int = 0
    ) -> Steps[Reply | None]:
        read = self._registers.read
        self.send(frame, last_bits, align)
        # Sleep through the air time, so that one look is nearly always enough.
        wait = (9 * len(frame) + 3) * _BIT + max(_TIMEOUT, _TURNAROUND + 9 * expect * _BIT)
        for _look in range(_LOOKS):
            yield self._clock() + wait
            irqs = read(reg.COM_IRQ)[0]
            if irqs & _RX_IRQ:
                break
            if irqs & _TIMER_IRQ:
                return None
            wait = _LOOK_AGAIN
        else:
            raise _Lost

        errors, level, control, coll = read(reg.ERROR, reg.FIFO_LEVEL, reg.CONTROL, reg.COLL)
        if not 0 < level <= expect or errors & _FRAME_ERRS:
            return Reply(b"")
        if errors & _COLL_ERR:
            position = 0 if coll & _NO_POSITION else coll & 0x1F or 32
            return Reply(bytes(read(*[reg.FIFO_DATA] * level)), True, position)
        if errors & _PARITY_ERR or control & 0x07:
            return Reply(b"")
        return Reply(bytes(read(*[reg.FIFO_DATA] * level)))
