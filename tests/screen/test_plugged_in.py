"""What SDL brings: displays, speakers, touches, keyboard readers and USB buzzers."""

import ctypes
import os
import re
from collections import Counter
from pathlib import Path

import pygame
import pytest

from culprit.devices import speakers
from culprit.devices.events import CardArrived, Press
from culprit.screen import display
from culprit.settings.model import Screen
from tests.support.player import WindowPlayer
from tests.support.sweeps import sweep

TV = [(3840, 2160), (1920, 1080), (1280, 720)]


@pytest.fixture(autouse=True)
def _nothing_left_open():
    yield
    pygame.joystick.quit()
    pygame.display.quit()
    pygame.mixer.quit()
    os.environ.pop("SDL_RENDER_VSYNC", None)


@pytest.mark.parametrize(
    ("driver", "modes", "size", "scaled"),
    [
        ("KMSDRM", TV, (1920, 1080), False),
        ("x11", TV, (1920, 1080), True),
        ("KMSDRM", [(2560, 1600)], (1728, 1080), True),
        ("KMSDRM", [(1440, 2560)], (1080, 1920), True),
        ("KMSDRM", TV[1:], (0, 0), False),
        ("KMSDRM", [(720, 1280)], (0, 0), False),
    ],
)
@pytest.mark.parametrize("vsync", [True, False])
def test_a_display_is_painted_at_1080p_at_most_and_a_pi_waits_for_vsync(
    monkeypatch, driver, modes, size, scaled, vsync
):
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: modes[:1])
    monkeypatch.setattr(pygame.display, "list_modes", lambda: modes)
    monkeypatch.setattr(
        pygame.display, "set_mode", lambda *asked: (*asked, os.getenv("SDL_RENDER_VSYNC"))
    )
    assert display.open_display(Screen(fullscreen=True, vsync=vsync), False) == (
        size,
        pygame.FULLSCREEN | pygame.SCALED * scaled,
        str(int(vsync)) if driver == "KMSDRM" else None,
    )


@pytest.fixture
def sound_cards(monkeypatch):
    """A Pi's cards, and the one that each opening of the mixer asked for."""
    plugged = [
        speakers.Card("Headphones", "jack", "", "0"),
        speakers.Card("vc4hdmi0", "screen", "", "1"),
    ]
    opened, real = [], pygame.mixer.init

    def init(*how):
        opened.append(os.environ.get("AUDIODEV", "").removeprefix("sysdefault:CARD="))
        if opened[-1] == "Broken":
            raise pygame.error("Couldn't open audio device")
        real(*how)

    monkeypatch.setattr(speakers, "on_a_desktop", lambda: False)
    monkeypatch.setattr(speakers, "cards", lambda root=None: list(plugged))
    monkeypatch.setattr(pygame.mixer, "init", init)
    return plugged, opened


def test_sound_goes_to_the_screen_until_the_owner_chooses_another(sound_cards):
    at = WindowPlayer(simulated=False)
    at.touch("gear", "Settings", "Sound comes from", "Headphone jack")
    assert sound_cards[1] == ["vc4hdmi0", "Headphones"]


def test_a_usb_speaker_comes_back_and_the_screen_stands_in_meanwhile(sound_cards):
    (plugged, opened), usb = sound_cards, speakers.Card("Device", "usb", "", "2")
    plugged += [speakers.Card("Broken", "usb", "", "2"), usb]
    at = WindowPlayer(simulated=False)
    plugged[2:] = []
    at.wait(2.5)
    plugged.append(usb)
    at.wait(2.5)
    assert opened == ["Broken", "Device", "vc4hdmi0", "Device"]


def test_a_device_that_sdl_drops_is_opened_again(sound_cards):
    at = WindowPlayer(simulated=False)
    at.post(pygame.AUDIODEVICEREMOVED, 3, which=0, iscapture=0)
    assert len(sound_cards[1]) == 1
    at.post(pygame.AUDIODEVICEREMOVED, 1, which=2, iscapture=0)
    at.app.speaker.play("poop")
    assert len(sound_cards[1]) == 2 and pygame.mixer.get_busy()


def finger(at, spot, seconds):
    at.post(pygame.FINGERDOWN, seconds, x=spot[0] / 800, y=spot[1] / 480)


def test_a_double_touch_on_start_does_not_pick_who_starts():
    at = WindowPlayer(simulated=False)
    at.touch("pets")
    at.digit(1)
    at.digit(2)
    at.wait(0.3)
    finger(at, at.spot("Start"), 0.12)
    red = at.spot("Red")
    finger(at, red, 0.3)
    assert at.state.board.phase.name == "JOINING"
    finger(at, red, 0.1)
    assert at.state.board.phase.name == "OPENING"


def test_a_double_touch_on_the_opening_pet_does_not_blame_it_too():
    at = WindowPlayer(simulated=False)
    at.touch("pets")
    at.digit(1)
    at.digit(2)
    at.wait(0.3)
    at.touch("Start", "Red")
    finger(at, turtle := at.spot("turtle"), 0.2)
    finger(at, turtle, 0.3)
    assert (at.state.board.pile, at.state.board.accused) == (((1, "turtle"),), None)
    finger(at, turtle, 0.1)
    assert at.state.board.accused == "turtle"


def test_quick_touches_on_one_screen_all_count():
    at = WindowPlayer(simulated=False, owner_pin="1124")
    at.touch("gear")
    for digit in "112":
        finger(at, at.spot(digit), 0.1)
    assert at.app.scene.typed == "112"


US = dict(zip("1234567890", range(30, 40), strict=True)) | {
    "a": 4,
    "c": 6,
    ",": 54,
    ";": 51,
    "?": 56,
}
FRENCH = dict(zip("1234567890a,;?", "&é\"'(-è_çàq;m§", strict=True))


@pytest.mark.parametrize("layout", [{}, FRENCH], ids=["us", "french"])
@pytest.mark.parametrize("gap", sweep([0.01, 0.06], quick=[0.06]))
@pytest.mark.parametrize("end", sweep([pygame.K_RETURN, pygame.K_TAB], quick=[pygame.K_RETURN]))
@pytest.mark.parametrize(
    ("typed", "uid"),
    [("04a3c6ca", "04A3C6CA"), ("123,45678", "12345678"), (";0012345612?", "0012345612")],
)
def test_a_keyboard_reader_gives_a_card_and_never_a_key(layout, gap, end, typed, uid):
    at = WindowPlayer(simulated=False, hardware_reader="keyboard")
    seen = []
    at.app.takes = at.app.handle = seen.append
    for char in typed:
        sign = layout.get(char, char)
        at.key(ord(sign), sign, US[char], gap / 2)
    at.key(end, chr(end))
    assert [(type(event), event.uid) for event in seen] == [(CardArrived, uid)]


class Gamepad:
    """One of SDL's own virtual joysticks, so that the events are SDL's."""

    def __init__(self):
        maps = Path("/proc/self/maps")
        loaded = re.search(r"/\S*libSDL2-\S*", maps.read_text() if maps.exists() else "")
        if not loaded:
            pytest.skip("SDL's library cannot be found")
        self._sdl = ctypes.CDLL(loaded[0])
        self._sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        self.plug()

    def plug(self):
        index = self._sdl.SDL_JoystickAttachVirtual(0, 0, 20, 0)
        self._id = self._sdl.SDL_JoystickGetDeviceInstanceID(index)

    def pull(self):
        ids = map(self._sdl.SDL_JoystickGetDeviceInstanceID, range(pygame.joystick.get_count()))
        self._sdl.SDL_JoystickDetachVirtual(list(ids).index(self._id))

    def set(self, button, down):
        handle = ctypes.c_void_p(self._sdl.SDL_JoystickFromInstanceID(self._id))
        assert self._sdl.SDL_JoystickSetVirtualButton(handle, button, down) == 0


def hit(at, *buttons):
    for down in (1, 0):
        for pad, button in buttons:
            pad.set(button, down)
        at.wait(0.03)


@pytest.fixture
def mapped():
    """Red and blue on one pad, green on none, and yellow on a second of the same kind."""
    at = WindowPlayer(simulated=False)
    at.touch("gear")
    at.touch("This table", "Set up", "Buzzers")
    first, second = Gamepad(), Gamepad()
    at.wait(0.05)
    for button in (0, 0, 5):
        hit(at, (first, button))
    at.touch("It has none")
    hit(at, (second, 0))
    at.touch("Done")
    at.presses = []
    at.app.takes = lambda event: isinstance(event, Press) and at.presses.append(event.seat)
    return at, first, second


def test_usb_buttons_are_mapped_by_pressing_each(mapped):
    at, first, second = mapped
    for button in ((second, 0), (first, 5), (first, 7), (first, 0)):
        hit(at, button)
    assert at.presses == [4, 2, 1]


def test_a_usb_buzzer_pulled_in_mid_press_is_let_go_and_comes_back_as_itself(mapped):
    at, first, second = mapped
    first.set(5, 1)
    at.wait(0.05)
    first.pull()
    at.wait(0.05)
    assert at.table.inputs.debouncer.held == {}
    hit(at, (second, 0))
    first.plug()
    at.wait(0.05)
    hit(at, (first, 0))
    assert at.presses == [2, 4, 1]


def test_usb_presses_found_in_one_look_are_drawn_by_lot(mapped):
    at, first, _second = mapped
    for _ in range(100):
        hit(at, (first, 0), (first, 5))
    wins = Counter(at.presses[::2])
    assert len(at.presses) == 200 and min(wins[1], wins[2]) > 35
