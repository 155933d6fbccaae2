import sys
import threading
import time
from types import SimpleNamespace

import pytest

from culprit.devices import gpio, header, link
from culprit.sim.chip import Chip
from tests.devices.helpers import Cable


@pytest.fixture(autouse=True)
def no_real_pins(monkeypatch, tmp_path):
    """On a Pi too, no test finds the header. Nor does one find the bus."""
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    monkeypatch.setattr(header, "DEV", tmp_path)
    monkeypatch.setitem(sys.modules, "spidev", None)
    monkeypatch.setattr(gpio, "_CRYSTAL_SECONDS", 0)


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(link, "RETRY", 0.01)
    monkeypatch.setattr(link, "PROBATION", 0.05)


@pytest.fixture
def cable(tmp_path):
    cable = Cable(tmp_path / "usb-0:1.2:1.0")
    yield cable
    cable.pull()


@pytest.fixture
def pi(monkeypatch, tmp_path):
    """A Pi 5, with the header as its third chip."""
    gpiod = pytest.importorskip("gpiod")
    from tests.devices.gpiod_stand_in import Pi

    pi = Pi(tmp_path, {0: "gpio-brcmstb@107d508500", 4: "other", 15: "pinctrl-rp1"})
    pi.real_chip = gpiod.Chip
    monkeypatch.setattr(gpiod, "Chip", pi.chip)
    monkeypatch.setattr("gpiozero.pins.local.get_pi_revision", lambda: pi.revision)
    return pi


@pytest.fixture
def bus(monkeypatch, tmp_path):
    """The emulator behind a stand-in for spidev, on the real clock."""
    bus = SimpleNamespace(chip=Chip(), flowing=threading.Event(), blocked=0, refusal=None, opens=0)
    bus.flowing.set()

    class SpiDev:
        file = None

        def open(self, number, device):
            assert (number, device) == (0, 0)
            if bus.refusal:
                raise bus.refusal
            self.file = (tmp_path / "spidev0.0").open("w")
            bus.opens += 1

        def fileno(self):
            return self.file.fileno()

        def xfer2(self, data):
            if bus.blocked or not bus.flowing.is_set():
                bus.blocked = max(0, bus.blocked - 1)
                (bus.never if bus.flowing.is_set() else bus.flowing).wait()
            if self.file.closed:
                raise OSError(9, "Bad file descriptor")
            # The transfer ends now, since the emulator adds the time that it takes.
            bus.chip.now = time.monotonic() - 20e-6 - 8e-6 * len(data)
            return bus.chip.xfer2(data)

        def close(self):
            if self.file:
                self.file.close()

    bus.never = threading.Event()
    monkeypatch.setitem(sys.modules, "spidev", SimpleNamespace(SpiDev=SpiDev))
    yield bus
    bus.flowing.set()
    bus.never.set()
    for name in [name for name in sys.modules if name.partition(".")[0] == "mfrc522"]:
        del sys.modules[name]
