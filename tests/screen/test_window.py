"""The window's loop, on SDL's dummy display and a virtual clock."""

import os

import pygame
import pytest
from click.testing import CliRunner

from culprit.api.attention import ShowAttention
from culprit.cli import culprit, run
from culprit.devices.events import Press
from culprit.doctor import health
from culprit.doctor.finding import Finding
from culprit.games.seats import OWNER
from culprit.process.notify import Notifier
from culprit.screen import display
from culprit.screen.sound import Speaker
from culprit.screen.window import Window
from culprit.settings.model import Screen
from culprit.sim import stickers
from culprit.store.store import Store
from culprit.text.catalogue import english
from tests.support.commands import named
from tests.support.player import WindowPlayer


@pytest.fixture(autouse=True)
def _no_display_left_open():
    yield
    pygame.display.quit()
    pygame.mixer.quit()


def test_keys_join_and_the_simulator_taps_a_card():
    at = WindowPlayer()
    at.touch("pets")
    at.digit(1)
    at.key(pygame.K_F4, scancode=pygame.KSCAN_F4)
    assert at.state.seats == (1, 4)
    at.touch("Start")
    at.key(pygame.K_RETURN)
    at.click(at.spot_on_panel(stickers.pet_uid(1, "cat")))
    assert at.state.board.pile == ((1, "cat"),)
    at.key(pygame.K_ESCAPE)
    assert at.table.play.paused


def test_keys_are_looked_for_seldom_only_on_a_menu_that_is_left_alone():
    at, sleeps = WindowPlayer(simulated=False), []
    at.window._woken.wait = sleeps.append

    def longest_sleep_after(seconds):
        at.wait(seconds)
        sleeps.clear()
        at.wait(0.5)
        return max(sleeps)

    assert longest_sleep_after(5) > 0.04
    at.key(pygame.K_TAB)
    assert longest_sleep_after(0) < 0.015
    at.touch("pets")
    assert longest_sleep_after(5) < 0.015


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
def test_a_finger_counts_once_though_sdl_also_makes_a_mouse_of_it(rotate):
    at = WindowPlayer(simulated=False, screen_rotate=rotate)
    x, y = at.spot("pets")
    at.post(pygame.FINGERDOWN, x=x / 800, y=y / 480)
    at.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1, touch=True)
    assert (at.scene, at.app.focus.touches) == ("Joining", 1)


def test_a_keyboard_readers_digits_are_a_card_and_never_buzzes():
    at = WindowPlayer(simulated=False, hardware_reader="keyboard")
    at.touch("pets")
    heard = []
    at.table.watch(lambda events: heard.extend(event.what for event in events))
    for char in "0012345634":
        at.key(ord(char), char, pygame.KSCAN_1 + int(char) - 1, seconds=0.005)
    at.key(pygame.K_RETURN)
    assert (at.state.seats, heard) == ((), ["strange-card"])


def test_beside_a_keyboard_reader_a_buzz_keeps_the_time_it_was_struck():
    at = WindowPlayer(simulated=False, hardware_reader="keyboard")
    seen = []
    at.app.takes = seen.append
    struck = at.now + 0.005
    at.digit(3)
    assert seen[0] == Press(struck, 3)


@pytest.mark.parametrize(("pin", "scene", "quits"), [("", "Home", True), ("2468", "PinPad", False)])
def test_closing_the_window_needs_the_pin(pin, scene, quits):
    at = WindowPlayer(owner_pin=pin)
    at.app.may_quit = True
    at.post(pygame.QUIT)
    assert (at.scene, at.app.quitting) == (scene, quits)


def test_a_kiosk_cannot_be_closed():
    at = WindowPlayer()
    at.post(pygame.QUIT)
    assert (at.scene, at.app.quitting) == ("Home", False)


def test_a_race_draws_no_large_picture_that_was_not_made_ahead(monkeypatch):
    at = WindowPlayer()
    at.touch("pets")
    at.digit(1)
    at.digit(2)
    at.touch("more", "practice", "way", "proof", "Done", "Start", "Red")
    at.table.send(named("tap-pet", 1, "cat"), OWNER)
    at.wait(1)
    sizes, load = [], pygame.image.load_sized_svg
    monkeypatch.setattr(
        pygame.image, "load_sized_svg", lambda path, size: sizes.append(size[0]) or load(path, size)
    )
    at.touch("fish")
    at.digit(2)
    assert at.state.race.claim.seat == 2
    assert max(sizes) < 48


def test_sound_that_comes_late_is_taken_up_and_alsa_complains_once(monkeypatch, capfd):
    tries, real = [], pygame.mixer.init

    def init(*how):
        tries.append(how)
        if len(tries) < 4:
            os.write(2, b"ALSA lib: cannot find card\n")
            raise pygame.error("no such device")
        real(*how)

    monkeypatch.setattr(pygame.mixer, "init", init)
    speaker = Speaker()
    speaker.play("poop")
    for second in range(30):
        while speaker.attend(second):
            pass
    speaker.play("poop")
    assert len(tries) == 4 and pygame.mixer.get_busy()
    os.write(2, b"still heard\n")
    assert capfd.readouterr().err == "ALSA lib: cannot find card\nstill heard\n"


def test_the_service_waits_for_a_screen_and_feeds_the_watchdog_meanwhile(monkeypatch):
    tries, said = [], []

    def open_display(screen, kiosk):
        tries.append(kiosk)
        if len(tries) < 4:
            raise display.NoDisplay("kmsdrm not available")

    monkeypatch.setattr(display, "open_display", open_display)
    monkeypatch.setattr(run.time, "sleep", lambda seconds: said.append("slept"))
    notifier = Notifier("/nowhere", timeout=1e-9)
    monkeypatch.setattr(notifier, "_send", lambda message: said.append(message) or True)
    run._wait_for_screen(Screen(), notifier)
    assert said.count("WATCHDOG=1") == said.count("slept") == 3
    assert (said[0], said[-1]) == ("READY=1", "STATUS=Ready to play")


def test_a_second_table_is_refused(home):
    with Store.open(home, home):
        result = CliRunner().invoke(culprit, ["run"])
    assert result.exit_code == 2
    assert "already" in result.stderr


def test_a_disk_that_forgets_and_a_slip_in_the_settings_need_attention(home, monkeypatch):
    home.mkdir()
    (home / "settings.toml").write_text('[hardware]\nreader = "keyboard"\n[sound]\nvolume = 900\n')
    forgets = Finding("storage", False, "It is an overlay.", "Turn that off.")
    monkeypatch.setattr(health, "storage", lambda folder: forgets)
    monkeypatch.setattr(run.signal, "signal", lambda number, handler: None)
    shown = []

    def look(window):
        window.app.step()
        shown.extend(english(it.what) for it in window.app.ask(ShowAttention()))

    monkeypatch.setattr(Window, "run", look)
    assert CliRunner().invoke(culprit, ["run"]).exit_code == 0
    assert shown[0] == "It is an overlay."
    assert "line 4: sound.volume" in shown[1]
