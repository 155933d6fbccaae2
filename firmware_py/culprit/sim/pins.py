"""The real pin factory, buzzers and lamps on a simulated chip, wired as by default."""

from culprit.devices.buzzers import Buzzers
from culprit.devices.events import Clock, Post
from culprit.devices.lamps import Lamps
from culprit.devices.pins.factory import QueueFactory
from culprit.settings.model import Hardware
from culprit.sim.gpio_chip import SimulatedChip

_PI_4 = 0xC03111


def factory_on(chip: SimulatedChip) -> QueueFactory:
    return QueueFactory(chip, _PI_4, chip.clock)


class Panel:
    def __init__(self, clock: Clock, post: Post) -> None:
        self.chip, self._wiring = SimulatedChip(clock), Hardware()
        factory = factory_on(self.chip)
        self.buzzers = Buzzers(factory, self._wiring.buzzer_pins, clock, post)
        self.lamps = Lamps(factory, self._wiring.lamp_pins)

    def set_contact(self, seat: int, closed: bool) -> None:
        self.chip.set(self._wiring.buzzer_pins[seat - 1], not closed)

    def is_lit(self, seat: int) -> bool:
        return self.chip.levels[self._wiring.lamp_pins[seat - 1]]

    def close(self) -> None:
        self.buzzers.close()
        self.lamps.close()
