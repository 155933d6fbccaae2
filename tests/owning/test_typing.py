"""Typing with buzzers alone: a Wi-Fi password in few presses, and a PIN that stays secret."""

import string

import pytest

from culprit.screen.menus.letters import LetterPad, PasswordPad
from tests.support.habits import player_with
from tests.support.player import Player
from tests.support.sweeps import sweep

TYPICAL = "Sunny-Cafe2024!"
SIX = (1, 2, 3, 4, 5, 6)


def type_with(seats, keys, kind=PasswordPad):
    """What came of it, and the presses from the pad's opening to its Done."""
    p, typed, presses = Player(), [], []
    buzz = p.sim.buzz
    p.sim.buzz = lambda *args: (presses.append(args), buzz(*args))
    p.app.open(kind(p.app, "", 128, typed.append))
    p.spell([*keys, "menu-done"], seats)
    return typed, len(presses)


@pytest.mark.parametrize("password", [TYPICAL, "x7Kp2mQ9vL4z", "48213907765120398456"])
def test_six_buzzers_type_a_password_in_under_80_presses(password):
    typed, presses = type_with(SIX, password)
    assert typed == [password] and presses < 80


@pytest.mark.parametrize("seats", [(4,), (2, 5), (1, 2, 3), (1, 3, 4, 6), (2, 3, 4, 5, 6)])
def test_fewer_buzzers_do_too_whichever_they_are(seats):
    assert type_with(seats, "aZ 7~")[0] == ["aZ 7~"]


@pytest.mark.parametrize("count", sweep([2, 3, 4, 5, 6], quick=[6]))
@pytest.mark.sweep
def test_every_character_of_a_password_can_be_reached(count):
    every = string.ascii_letters + string.digits + string.punctuation + " "
    assert type_with(SIX[:count], [*every, "more keys", "Ü"])[0] == [f"{every}Ü"]


def test_a_name_gets_its_capitals_and_its_accents():
    keys = ["Z", "o", "more keys", "é", " ", "Aa", "d", "x", "menu-erase"]
    assert type_with(SIX, keys, LetterPad)[0] == ["Zoé d"]


def test_holding_a_buzzer_takes_back_a_press_and_then_a_letter():
    p = Player()
    p.app.open(pad := PasswordPad(p.app, "", 64, print))
    p.spell("ab", SIX)
    before = p.text
    p.buzz(3)
    assert p.text != before
    p.buzz(3, seconds=0.7)
    assert p.text == before
    p.buzz(3, seconds=0.7)
    assert pad.typed == "a"


def watched(pin, seats):
    """All that the room sees and hears of the table, press by press."""
    p, seen = player_with({"owner.pin": pin}), []
    p.buzz_to("gear", seats[0])
    buzz = p.buzz

    def watch(*seats, **how):
        buzz(*seats, **how)
        seen.append((p.app.canvas.shapes, list(p.heard), list(p.spoken)))

    p.buzz = watch
    p.spell([*pin, "menu-done"], seats)
    assert "Owner’s menu" in p.text
    return seen


@pytest.mark.parametrize("seats", [(3,), (2, 5), (1, 2, 3), SIX])
def test_the_screen_and_the_speaker_are_the_same_for_any_pin(seats):
    assert watched("2468", seats) == watched("9051", seats)


def test_a_buzzer_that_a_guest_pressed_on_the_pin_pad_is_forgotten_with_the_digits():
    p = player_with({"owner.pin": "2468"})
    p.touch("gear")
    p.buzz(1, 2, 1)
    p.wait(70)
    p.spell([*"2468", "menu-done"], (5,))
    assert "Owner’s menu" in p.text
