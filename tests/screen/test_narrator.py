"""What the table says, and when it holds its tongue."""

import pygame
import pytest

from culprit.api.attention import ShowAttention
from culprit.assembly import Home
from culprit.games.plugin import trouble
from culprit.screen.drawing.geometry import Box
from culprit.screen.menus.dialogs import Menu
from culprit.screen.narrator import HESITATION_SECONDS
from culprit.screen.scene import Scene
from culprit.text.message import say
from tests.support.player import Player, let_voice_finish, settings_with
from tests.support.tours.every_scene import CRIME, pets

BLAME = say("pets-pass-blame", who="Anna")


class Page(Scene):
    """Shows whatever `lines` gives, one under another."""

    def draw(self, c):
        self.bar(c, "")
        for at, text in enumerate(self.lines(c)):
            c.text(text, Box(0, 100 + 80 * at, 480, 60))


def page(lines=lambda c: [], **settings):
    p = Player(Home(settings=settings_with(settings)))
    p.page = Page(p.app)
    p.app.open(p.page)
    p.spoken.clear()
    show(p, lines)
    return p


def show(p, lines, seconds=0.1):
    p.page.lines = lines
    p.app.touched()
    p.wait(seconds)


def test_lines_are_said_once_each_in_turn_and_only_if_they_are_shown():
    def lines(c):
        c.spoken("Hidden.")
        return [c.spoken("One."), "Only shown.", c.spoken("Two.", suspect=3)]

    p = page(lines)
    assert p.spoken == ["One."] and not p.app.narrator.is_done
    p.wait(2)
    assert p.app.narrator.saying.suspect == 3
    p.wait(60)
    assert p.spoken == ["One.", "Two."] and p.app.narrator.is_done


def test_a_line_stops_with_its_picture_and_what_was_to_follow_is_dropped():
    p = page(lambda c: [c.spoken("The old title."), c.spoken("Its reason.")])
    show(p, lambda c: [])
    assert not p.app.voice.is_busy
    show(p, lambda c: [c.spoken("The new title.")], 20)
    assert p.spoken == ["The old title.", "The new title."]


def test_a_refusal_cuts_in_each_time_but_never_over_a_call():
    p = page(lambda c: [c.spoken("A long story that goes on and on.")])
    for _ in range(2):
        p.app.tell(trouble("refused", "Not that card."))
        p.wait(0.1)
    assert p.spoken[1:] == ["Not that card."] * 2
    show(p, lambda c: [c.call("Cat!")])
    p.app.tell(trouble("refused", "Too soon, and so you must wait."))
    p.wait(1)
    assert p.spoken[-1] == "Cat!"
    p.wait(1)
    assert p.spoken[-1] == "Too soon, and so you must wait."


def turns(p, count, seat=1, refused=False):
    """How often the instruction was said."""
    p.spoken.clear()
    for _ in range(count):
        show(p, lambda c: [c.instruction(BLAME, seat)], 1)
        if refused:
            p.app.tell(trouble("refused", "No."))
        show(p, lambda c: [], 3)
    return p.spoken.count("Anna, pass the blame!")


def test_an_instruction_stops_once_that_player_has_followed_it_and_returns_if_they_hesitate():
    p = page()
    assert turns(p, 3, refused=True) == 3
    assert turns(p, 5) == 2 and turns(p, 5, seat=2) == 2 and turns(p, 1) == 0
    show(p, lambda c: [c.instruction(BLAME, 1)], HESITATION_SECONDS - 1)
    assert not p.spoken
    p.wait(60)
    assert p.spoken == ["Anna, pass the blame!"]
    p.app.narrator.forget_players()
    show(p, lambda c: [])
    assert turns(p, 1) == 1


def test_a_menu_over_a_scene_neither_repeats_its_lines_nor_counts_as_following_them():
    p = page(lambda c: [c.instruction(BLAME, 1)])
    for _ in range(3):
        p.app.open(menu := Menu(p.app, "Pause", list))
        p.wait(0.1)
        p.app.close(menu)
        p.wait(0.1)
    assert p.spoken.count("Anna, pass the blame!") == 1
    show(p, lambda c: [])
    assert turns(p, 3) == 1


def test_what_is_said_once_a_game_is_said_again_only_for_a_new_occasion():
    p = page()
    for occasion in (1, 1, 2):
        show(p, lambda c, it=occasion: [c.spoken("A crime.", occasion=it, once=True)])
        show(p, lambda c: [])
    assert p.spoken == ["A crime."] * 2


@pytest.mark.parametrize("rotate", [0, 90])
def test_touching_any_line_says_it_in_its_own_voice(rotate):
    p = page(lambda c: [c.spoken("Marked.", suspect=2), "Plain."], **{"screen.rotate": rotate})
    for y in (210, 400, 130):
        p.app.handle(lambda y=y: p.app.focus.touch(240, y))
        p.wait(0.1)
    assert p.spoken == ["Marked.", "Plain.", "Marked."] and p.app.narrator.saying.suspect == 2


def test_a_name_that_cannot_be_said_is_shown_and_its_colour_is_said():
    p = Player()
    p.send("lines", ["pets 1 2", "name 2 Мария", "name 1 Zoé"])
    p.page = Page(p.app)
    p.app.open(p.page)
    show(p, lambda c: [c.spoken(say("pets-pass-blame", who=it)) for it in ("Мария", "Zoé")], 10)
    assert p.spoken[-2:] == ["Blue, pass the blame!", "Zoé, pass the blame!"] and "Мария" in p.text


def test_the_owners_menus_are_quiet():
    p = Player()
    p.spoken.clear()
    p.touch("gear", "Settings")
    p.wait(20)
    assert not p.spoken


def test_an_owners_crime_is_said():
    p = Player()
    assert any(f"Who {CRIME}?" in p.spoken for _ in pets(p))


def test_the_table_plays_on_without_its_engine_and_the_owner_is_told_until_it_is_mended(
    broken_engine, monkeypatch
):
    def concerns():
        for _ in range(2):
            p.wait(0.1)
            let_voice_finish(p.app.voice)
        p.wait(0.1)
        return [p.app.word(it.what) for it in p.app.ask(ShowAttention()) if it.part == "voice"]

    p = Player()
    p.app.speaker.attend(0.0)
    try:
        p.send("lines", ["pets 1 2 3 no-reader", "open cat", "accuse fish", "buzz 3"])
        (told,) = concerns()
        assert told.endswith("no lingware") and p.state.board.pile[-1] == (3, "fish")
        monkeypatch.undo()
        p.app.tell(trouble("refused", "Can you hear me now?"))
        assert not concerns()
    finally:
        p.app.speaker.close()


def test_the_owner_of_a_table_that_should_sound_is_told_while_it_cannot(monkeypatch):
    def no_device(*_):
        raise pygame.error("no such audio device")

    def concerns():
        p.wait(0.1)
        return [p.app.word(it.what) for it in p.app.ask(ShowAttention()) if it.part == "sound"]

    p = Player()
    assert not concerns()
    monkeypatch.setattr(pygame.mixer, "init", no_device)
    p.app.speaker.attend(0.0)
    assert concerns() == ["The table has no sound. Its sound driver says: no such audio device"]
    p.set("sound.mute", True)
    assert not concerns()
    p.set("sound.mute", False)
    assert concerns()
    monkeypatch.undo()
    p.app.speaker.attend(60.0)
    try:
        assert not concerns()
    finally:
        let_voice_finish(p.app.voice)
        p.app.speaker.close()
