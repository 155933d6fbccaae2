"""Walks every scene at every size, and checks what a player could see and reach."""

import inspect
import pkgutil
from importlib import import_module
from itertools import combinations

import pygame
import pytest
from pygame import Rect

import culprit.screen
from culprit.assembly import Home
from culprit.decks.built_in import house_deck
from culprit.screen.drawing.canvas import Art, Canvas, Control, Line, Panel
from culprit.screen.drawing.geometry import Box, Viewport
from culprit.screen.drawing.painter import Painter
from culprit.screen.scene import Scene
from culprit.settings.model import Screen, Settings, ThisTable
from culprit.text.languages import language_codes
from culprit.theme import DESK, INK, NIGHT, PAPER, WALL_STRIPE
from tests.support.player import Player
from tests.support.tours.every_scene import TOURS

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
NINE_MM = 46.7  # in units, on a panel 154 mm wide
BACKDROPS = {"night": NIGHT, "room": WALL_STRIPE, "desk": DESK}


def luminance(colour):
    linear = [
        (v / 12.92 if (v := c / 255) <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4) for c in colour
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def flaws(canvas):
    screen, scale = Rect((0, 0), canvas.view.size), canvas.view.scale
    slack = -2 * round(scale)
    found = [f"cut: {caption.text}" for caption in canvas.captions if caption.cut]
    texts = [
        (caption.text, Rect(caption.pixels).inflate(slack, slack)) for caption in canvas.captions
    ]
    pictures = [
        (kind.name, Rect(at).inflate(slack, slack))
        for kind, at in canvas.shapes
        if isinstance(kind, Art)
    ]
    found += [f"off screen: {name}" for name, at in texts + pictures if not screen.contains(at)]
    for (one, here), (other, there) in [
        *combinations(texts, 2),
        *((t, p) for t in texts for p in pictures),
    ]:
        if here.colliderect(there):
            found.append(f"overlap: {one!r} and {other!r}")
    panels = []
    for kind, at in canvas.shapes[1:]:
        if isinstance(kind, Panel) and kind.fill:
            panels.append((Rect(at), kind.fill))
        elif isinstance(kind, Line):
            line = Rect(at).inflate(slack, slack)
            under = next(
                ((rect, fill) for rect, fill in panels[::-1] if rect.collidepoint(line.center)),
                None,
            )
            if under and not under[0].contains(line):
                found.append(f"spills: {kind.text}")
            if (
                contrast(kind.colour, under[1] if under else BACKDROPS[canvas.shapes[0][0].name])
                < 4.5
            ):
                found.append(f"faint: {kind.text}")
    for control in canvas.controls:
        if min(control.box.w, control.box.h) < NINE_MM:
            found.append(
                f"too small to touch: {control.name} {control.box.w:.0f}x{control.box.h:.0f}"
            )
    for one, other in combinations(canvas.controls, 2):
        if one.name == other.name or pygame.FRect(one.box.inset(0.5)).colliderect(other.box):
            found.append(f"controls clash: {one.name} and {other.name}")
    return found


@pytest.mark.parametrize(
    ("screen", "language"),
    [(it, "en") for it in SCREENS] + [("800x480", it) for it in language_codes() if it != "en"],
)
def test_nothing_is_cut_overlapping_faint_or_too_small(screen, language):
    size, settings = SCREENS[screen]
    found, cards = [], {it.text for it in house_deck().statements.values()}
    for tour in TOURS:
        player = Player(
            Home(settings=Settings(screen=settings, table=ThisTable(language=language))), size
        )
        for stop in tour(player):
            found += [f"{stop}: {flaw}" for flaw in flaws(player.app.canvas)]
            if language != "en" and tour.__name__ != "first_start":
                found += [f"{stop}: English: {it}" for it in cards & {*player.text.splitlines()}]
            assert player.app.canvas.language == language or tour.__name__ == "first_start"
    assert not found, "\n".join(found)


def test_the_checks_catch_what_they_are_for():
    canvas = Canvas(Viewport((800, 480)), 0.0)
    canvas.backdrop("night")
    canvas.text("far too many words for this box", Box(0, 0, 60, 20), colour=PAPER)
    canvas.text("dark on dark", Box(200, 0, 200, 40), colour=INK)
    canvas.art("cat", Box(280, 0, 40, 40))
    canvas.control(Control("tiny", Box(0, 100, 30, 30), print))
    kinds = {flaw.partition(":")[0] for flaw in flaws(canvas)}
    assert kinds == {"cut", "faint", "overlap", "too small to touch"}


def test_the_tours_visit_every_kind_of_scene():
    modules = pkgutil.walk_packages(culprit.screen.__path__, "culprit.screen.")
    kinds = {
        kind
        for module in modules
        for _, kind in inspect.getmembers(import_module(module.name), inspect.isclass)
        if issubclass(kind, Scene) and kind.draw is not Scene.draw
    }
    seen = set()
    for tour in TOURS:
        player = Player()
        seen |= {type(player.app.scene) for _ in tour(player)}
    assert kinds - seen == set()


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_painting_only_the_changes_gives_the_same_picture(tour):
    player = Player(size=(853, 480))
    whole = Painter(pygame.Surface((853, 480), depth=32), player.app.painter.view)
    for stop in tour(player):
        whole.forget()
        whole.paint(player.app.canvas.shapes)
        assert player.picture().get_buffer().raw == whole.surface.get_buffer().raw, stop


def test_the_statements_of_seven_suspects_are_large_enough_to_read_at_800x480():
    sentences = {statement.text for statement in house_deck().statements.values()}
    sizes = {}
    for tour in TOURS:
        player = Player()
        for _ in tour(player):
            if (
                hasattr(player.state, "current_case")
                and player.state.current_case.dossier.suspects == 7
            ):
                for caption in player.app.canvas.captions:
                    if caption.text in sentences:
                        sizes[caption.text] = min(caption.size, sizes.get(caption.text, 99))
    assert max(map(len, sizes)) >= 36
    assert min(sizes.values()) >= 16
