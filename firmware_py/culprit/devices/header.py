"""The Pi's 40-pin header, as a gpiozero pin factory."""

import os
import time
from pathlib import Path
from typing import Any

from culprit.devices.faults import DeviceError
from culprit.devices.pins.lines import GpioChip
from culprit.text.message import say

DEV = Path("/dev")
# Pi 5; Pi 4; Pi 3 and Zero 2. The chip's number has changed between kernels, and its label has not.
LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")


def open_header() -> Any:
    if os.environ.get("GPIOZERO_PIN_FACTORY"):
        from gpiozero import Device

        Device.ensure_pin_factory()
        return Device.pin_factory
    chip = _find_chip()
    from gpiozero.pins import local

    from culprit.devices.pins.factory import QueueFactory

    return QueueFactory(chip, local.get_pi_revision(), time.monotonic)


def _find_chip() -> GpioChip:
    forbidden = False
    for path in sorted(DEV.glob("gpiochip*")):
        from culprit.devices.pins.kernel import KernelChip  # gpiod is for Linux only

        try:
            chip = KernelChip(path)
        except OSError as error:
            forbidden |= isinstance(error, PermissionError)
            continue
        if chip.label in LABELS:
            return chip
        chip.close()
    if forbidden:
        raise DeviceError(say("device-pins-forbidden"), say("device-pins-forbidden-remedy"))
    raise DeviceError(say("device-no-pins"), say("device-no-pins-remedy"))


def pin_trouble(error: Exception, pins: tuple[int, ...]) -> DeviceError:
    """What went wrong with these pins, in an owner's words."""
    if isinstance(error, DeviceError):
        return error
    return DeviceError(
        say("device-pin-unusable", pins=", ".join(map(str, pins)), cause=str(error).strip("'")),
        say("device-pin-unusable-remedy"),
    )
