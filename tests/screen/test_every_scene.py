"""Walks every scene at every size, and checks what a player could see and reach."""

import inspect
import pkgutil
from importlib import import_module

import pygame
import pytest

import culprit.screen
from culprit.assembly import Home
from culprit.decks.built_in import house_deck
from culprit.screen.cases.close_up import CardScene
from culprit.screen.drawing.canvas import Canvas, Control
from culprit.screen.drawing.geometry import Box, Viewport
from culprit.screen.drawing.painter import Painter
from culprit.screen.menus.buzzer_typing import BuzzerPad
from culprit.screen.owner.self_test import SelfTest
from culprit.screen.owner.wifi import Networks
from culprit.screen.scene import Scene
from culprit.settings.keys import KEYS
from culprit.settings.model import Screen, Settings, ThisTable
from culprit.speech.lines import LONGEST_LINE
from culprit.text.catalogue import catalogue
from culprit.text.languages import language_codes
from culprit.theme import INK, PAPER
from tests.support.layout_flaws import BUILDERS_WORDS, builders_words, flaws
from tests.support.player import Player
from tests.support.sweeps import sweep
from tests.support.tours.every_scene import TOURS, compete, front, pets

SCREENS = {
    "800x480": ((800, 480), Screen()),
    "1280x720": ((1280, 720), Screen()),
    "1920x1080": ((1920, 1080), Screen()),
    "1024x768": ((1024, 768), Screen()),
    "portrait": ((480, 800), Screen()),
    "turned": ((1920, 1080), Screen(rotate=90)),
    "flat": ((800, 480), Screen(flat=True, rotate=180)),
    "flat-portrait": ((800, 480), Screen(flat=True, rotate=270)),
}


def jargon(player):
    """The self-test is the one place for it. A network's name is not ours to choose."""
    if any(isinstance(it, SelfTest | Networks) for it in player.app._overlays):
        return []
    return builders_words(player.app.canvas)


@pytest.mark.parametrize(
    ("screen", "language"),
    sweep(
        [(it, "en") for it in SCREENS] + [("800x480", it) for it in language_codes() if it != "en"],
        quick=[("800x480", "de")],
    ),
)
@pytest.mark.sweep
def test_nothing_is_cut_overlapping_faint_or_too_small(screen, language):
    size, settings = SCREENS[screen]
    found, cards = [], {it.text for it in house_deck().statements.values()}
    for tour in TOURS:
        player = Player(
            Home(settings=Settings(screen=settings, table=ThisTable(language=language))), size
        )
        for stop in tour(player):
            found += [f"{stop}: {flaw}" for flaw in flaws(player.app.canvas)]
            found += [f"{stop}: {it}" for it in jargon(player)]
            if language != "en" and tour.__name__ != "first_start":
                found += [f"{stop}: English: {it}" for it in cards & {*player.text.splitlines()}]
            assert player.app.canvas.language == language or tour.__name__ == "first_start"
    assert not found, "\n".join(found)


def is_mute(player):
    """The scene offers a player something to do, and has no words on the screen to say."""
    app, canvas = player.app, player.app.canvas
    # The idle screen must not talk to an empty room all day.
    if not canvas.stops or player.scene == "Attract" or any(it.is_quiet for it in app._overlays):
        return False
    # News takes the title's place for a moment.
    return not any(canvas.shows(mark.text) or app.news(canvas) for mark in canvas.marks)


@pytest.mark.parametrize("language", sweep(language_codes(), quick=["de"]))
@pytest.mark.sweep
def test_every_scene_that_asks_something_speaks_and_says_only_what_it_shows(language):
    found = []
    for tour in TOURS:
        player = Player(Home(settings=Settings(table=ThisTable(language=language))))
        for stop in tour(player):
            player.app.step()
            canvas = player.app.canvas
            found += [f"{stop}: {player.scene} is mute"] * is_mute(player)
            for words in (canvas.word(mark.text) for mark in canvas.marks):
                if len(words) > LONGEST_LINE:
                    found.append(f"{stop}: too long to say: {words}")
            if (saying := player.app.narrator.saying) and not canvas.shows(saying.text):
                found.append(f"{stop}: says what it does not show: {saying.text}")
        assert player.spoken, tour.__name__
    assert not found, "\n".join(found)


def test_a_scene_that_marks_nothing_is_mute():
    player = Player()
    assert not is_mute(player)
    player.app.canvas.marks.clear()
    assert is_mute(player)


def test_the_checks_catch_what_they_are_for():
    canvas = Canvas(Viewport((800, 480)), 0.0)
    canvas.backdrop("night")
    canvas.text("far too many words for this box", Box(0, 0, 60, 20), colour=PAPER)
    canvas.text("dark on dark", Box(200, 0, 200, 40), colour=INK)
    canvas.art("cat", Box(280, 0, 40, 40))
    canvas.control(Control("tiny", Box(0, 100, 30, 30), print))
    kinds = {flaw.partition(":")[0] for flaw in flaws(canvas)}
    assert kinds == {"cut", "faint", "overlap", "too small to touch"}


@pytest.mark.parametrize(
    "words",
    ["in /var/lib", "Europe/Rome", "sound.volume", "Statement 4 (house)", "MISO is 0", "Tap a tag"],
)
def test_a_path_a_key_a_wire_or_a_tag_is_caught(words):
    player = Player()
    assert not jargon(player)
    player.app.canvas.text(words, Box(0, 0, 400, 40))
    assert jargon(player)


@pytest.mark.parametrize("language", language_codes())
def test_no_setting_on_the_screen_is_explained_in_a_builders_words(language):
    shown = [it for key in KEYS.values() if key.menu for it in (key.label, key.help)]
    assert list(filter(BUILDERS_WORDS.search, map(catalogue(language).word, shown))) == []


@pytest.fixture(scope="module", params=sweep(["few frames", "every frame"], quick=["few frames"]))
def stops(request):
    """The kind of scene, the game's state and the canvas, wherever a tour stops at 800x480."""
    found = []
    for tour in TOURS:
        player = Player(every_frame=request.param == "every frame")
        for stop in tour(player):
            assert not jargon(player), stop
            found.append((type(player.app.scene), player.state, player.app.canvas))
    return found


def test_in_english_the_smallest_screen_has_no_flaw(stops):
    assert [flaw for _, _, canvas in stops for flaw in flaws(canvas)] == []


def test_the_tours_visit_every_kind_of_scene(stops):
    modules = pkgutil.walk_packages(culprit.screen.__path__, "culprit.screen.")
    kinds = {
        kind
        for module in modules
        for _, kind in inspect.getmembers(import_module(module.name), inspect.isclass)
        if issubclass(kind, Scene) and kind.draw is not Scene.draw
    }
    assert kinds - {CardScene, BuzzerPad} - {kind for kind, _, _ in stops} == set()


@pytest.mark.parametrize(
    "tour", sweep(TOURS, quick=[front, pets, compete]), ids=lambda tour: tour.__name__
)
@pytest.mark.sweep
def test_painting_only_the_changes_gives_the_same_picture(tour):
    player = Player(size=(853, 480))
    whole = Painter(pygame.Surface((853, 480), depth=32), player.app.painter.view)
    for stop in tour(player):
        whole.forget()
        whole.paint(player.app.canvas.shapes)
        assert player.picture().get_buffer().raw == whole.surface.get_buffer().raw, stop


def test_the_statements_of_seven_suspects_are_large_enough_to_read_at_800x480(stops):
    sentences = {statement.text for statement in house_deck().statements.values()}
    sizes = {}
    for _, state, canvas in stops:
        if hasattr(state, "current_case") and state.current_case.dossier.suspects == 7:
            for caption in canvas.captions:
                if caption.text in sentences:
                    sizes[caption.text] = min(caption.size, sizes.get(caption.text, 99))
    assert max(map(len, sizes)) >= 36
    assert min(sizes.values()) >= 16
