import os

import pytest

from culprit.doctor import system_checks
from culprit.folders import asset
from culprit.settings.model import Hardware, Sound
from tests.support.file_trees import lay

# As a Pi 4 shows them, with a touch screen on its second socket.
PI = {
    "sys/class/drm/card1-HDMI-A-1/status": "disconnected\n",
    "sys/class/drm/card1-HDMI-A-1/modes": "",
    "sys/class/drm/card1-HDMI-A-2/status": "connected\n",
    "sys/class/drm/card1-HDMI-A-2/modes": "1280x800\n1024x768\n",
    "sys/class/input/event0/dev": "13:64\n",
    "sys/class/input/event0/device/name": "A touch pad\n",
    "run/udev/data/c13:64": "E:ID_INPUT=1\nE:ID_INPUT_TOUCHPAD=1\nV:1\n",
    "sys/class/input/event1/dev": "13:65\n",
    "sys/class/input/event1/device/name": "A touch screen\n",
    "run/udev/data/c13:65": "E:ID_INPUT=1\nE:ID_INPUT_TOUCHSCREEN=1\nV:1\n",
    "proc/asound/cards": (
        " 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones\n"
        "                      bcm2835 Headphones\n"
        " 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0\n"
        "                      vc4-hdmi-0\n"
    ),
    **dict.fromkeys(
        (
            *("dev/dri/card1", "dev/dri/renderD128", "dev/input/event0", "dev/snd/pcmC0D0p"),
            *("dev/gpiochip0", "dev/spidev0.0", "dev/ttyUSB0"),
        ),
        "",
    ),
}


@pytest.fixture
def pi(tmp_path, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(system_checks.sys, "platform", "linux")
    monkeypatch.setattr(system_checks, "_LIBRARIES", {})
    return lay(tmp_path, PI)


def everything(root):
    return [
        system_checks.display(root),
        system_checks.touch(root),
        system_checks.sound(Sound(), held=True, root=root),
        *system_checks.nodes(Hardware(reader="rc522"), root),
        *system_checks.nodes(Hardware(reader="serial:/dev/ttyUSB0:text"), root),
    ]


def faults(root):
    return [finding for finding in everything(root) if finding.ok is False]


def test_a_sound_pi_is_described(pi):
    assert faults(pi) == []
    assert [finding.detail for finding in everything(pi)[:3]] == [
        "1280x800, HDMI-A-2.",
        "A touch screen.",
        "Sound cards: Headphones, vc4hdmi0.",
    ]


def test_a_screen_that_udev_takes_for_a_mouse_is_no_touch_screen(pi):
    lay(pi, {"run/udev/data/c13:65": "E:ID_INPUT=1\nE:ID_INPUT_MOUSE=1\nV:1\n"})
    assert system_checks.touch(pi).ok is None


@pytest.mark.parametrize(
    ("gone", "name", "remedy"),
    [
        ("sys/class/drm/card1-HDMI-A-2/modes", "display", "Switch the screen on"),
        ("sys/class/drm/card1-HDMI-A-2/status", "display", "Switch the screen on"),
        ("dev/gpiochip0", "GPIO", "need a Pi"),
        ("dev/spidev0.0", "SPI", "Turn SPI on"),
        ("dev/ttyUSB0", "serial port", "Plug the reader in"),
    ],
)
def test_what_is_missing_is_named_with_its_remedy(pi, gone, name, remedy):
    (pi / gone).unlink()
    [fault] = faults(pi)
    assert fault.name == name
    assert remedy in fault.remedy


@pytest.mark.parametrize("node", [name for name in PI if name.startswith("dev/")])
def test_a_closed_node_is_named_with_the_group_to_join(pi, monkeypatch, node):
    # The tests may run as root, to whom nothing is closed.
    monkeypatch.setattr(os, "access", lambda path, mode: mode == os.F_OK or path != pi / node)
    (pi / node).chmod(0o660)
    if os.getgid() == 0:
        os.chown(pi / node, -1, 1)
    [fault] = faults(pi)
    assert node in fault.detail
    assert f"usermod -aG {(pi / node).group()} " in fault.remedy

    (pi / node).chmod(0o600)
    assert "udev rule" in faults(pi)[0].remedy


def test_a_missing_library_is_named_with_its_package(pi, monkeypatch):
    monkeypatch.setattr(system_checks, "_LIBRARIES", {"libabsent.so.1": "libabsent1"})
    assert system_checks.display(pi).remedy == "sudo apt install libabsent1"


def test_a_desktop_needs_no_graphics_driver(pi, monkeypatch):
    assert system_checks.display(pi / "empty").ok is False
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert system_checks.display(pi / "empty").ok is None


def test_a_chosen_sound_card_that_is_gone_is_named(pi):
    assert system_checks.sound(Sound(output="vc4hdmi0"), held=True, root=pi).ok is None
    gone = system_checks.sound(Sound(output="Device"), held=True, root=pi)
    assert "Device, is not there. Sound cards: Headphones, vc4hdmi0" in gone.detail


def test_the_sound_is_really_played(pi, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(pi / "heard"))
    assert system_checks.sound(Sound(), held=False, clip=asset("sounds", "click.wav"), root=pi).ok
    assert any((pi / "heard").read_bytes())


def test_sound_that_will_not_open_is_a_fault_unless_it_is_muted(pi, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    found = system_checks.sound(Sound(), held=False, root=pi)
    assert found.ok is False
    assert "absent" in found.detail
    assert system_checks.sound(Sound(mute=True), held=False, root=pi).ok is None
