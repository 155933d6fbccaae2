"""The screen at 1920x1080: frames, a buzz's delay, idling, starting and memory.

It uses the display if there is one, such as Xvfb's, and SDL's dummy if not.
"""

import multiprocessing
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from random import Random
from typing import IO, NamedTuple
from unittest.mock import patch

import pygame

from benchmarks.percentile import percentile
from benchmarks.profiles import Parts, of_the_slowest, seconds_by_package, seconds_by_thread, shares
from benchmarks.wired import LiveChip, Wired, wired_table
from culprit.assembly import Home
from culprit.screen.display import open_display
from culprit.screen.drawing.canvas import FRAME_SECONDS
from culprit.screen.flips import rows
from culprit.screen.sound import Speaker
from culprit.screen.window import warm_ups
from culprit.settings.model import Screen
from tests.support.player import Player, settings_with
from tests.support.process import peak_resident_mb, resident_mb
from tests.support.tours import every_scene

SIZE = (1920, 1080)
RACES = 300
IDLE_SECONDS = 10
STARTS = 15
NEIGHBOURS = 10  # on each side of a frame, whose blits are its baseline
FIRST = "after an input"

_BARE_PROGRAM = f"""
import os, socket, pygame
pygame.display.init()
pygame.display.set_mode({SIZE}, pygame.RESIZABLE)
pygame.event.get()
pygame.display.flip()
socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])
"""


def spread(times: list[float]) -> str:
    return f"median {percentile(times, 50) * 1e3:5.2f} ms, p99 {percentile(times) * 1e3:5.2f} ms"


def player_on_display(language: str = "en") -> Player:
    display = open_display(Screen(size=SIZE), kiosk=False)
    assert display.get_size() == SIZE, "the desktop is too small"
    player = Player(Home(settings=settings_with({"table.language": language})), SIZE, paints=True)
    player.app.resize(display)
    player.app.hurried = True
    while player.app.prepare_one():  # as the window does once it has started
        pass
    return player


class Frame(NamedTuple):
    seconds: float
    number: int  # which is also that of the blit that followed it
    rows: int
    parts: Counter[str]
    scene: str


def frames(language: str) -> dict[str, list[Frame]]:
    """Times each step that paints, all through both games, and a full-screen blit after each."""
    timed, sharp, flips, blits = defaultdict(list), [], [], []
    parts = Parts()
    list(warm_ups(language))
    picture, target = pygame.Surface(SIZE, depth=32), pygame.Surface(SIZE, depth=32)
    picture.fill("orange")

    def step() -> float | None:
        before, changes, touched = app._painted, p.table.changes, app.stale
        parts.take()
        began = time.perf_counter()
        due = app.step()
        painted = time.perf_counter()
        if app.patches:
            frame = Frame(painted - began, len(blits), rows(app.patches), parts.take(), p.scene)
            pygame.display.update(app.patches)
            app.patches, flipped = [], time.perf_counter()
            target.blit(picture, (0, 0))
            blits.append(time.perf_counter() - flipped)
            flips.append(flipped - painted)
            same_scene, scenes[0] = app.scene is scenes[0], app.scene
            if not same_scene or touched or changes != p.table.changes:
                timed[FIRST].append(frame)
            elif before and before.again and before.again - before.now < 1.5 * FRAME_SECONDS:
                timed[p.scene].append(frame)
        if not app.painter.is_sharp:
            while not app.painter.is_sharp:
                app.prepare_one()
            sharp.append(time.perf_counter() - began)
        while app.prepare_one():  # as the window does between frames
            pass
        app.patches = []
        return due

    def in_blits(frame: Frame) -> float:
        around = blits[max(0, frame.number - NEIGHBOURS) : frame.number + NEIGHBOURS]
        return frame.seconds / statistics.median(around)

    for visit in every_scene.TOURS:
        p = player_on_display(language)
        app, scenes = p.app, [None]
        for method in ("step", "view"):
            parts.watch(p.table, method, "the table")
        parts.watch(app, "_lay_out", "laying out")
        parts.watch(app, "paint", "painting")
        p.sim.step = step
        list(visit(p))
    print(f"Frames ({language}), beside the full-screen blits around each: {spread(blits)}")
    for scene, each in sorted(timed.items(), key=lambda item: -len(item[1])):
        if len(each) >= 100:
            times, uploads = [it.seconds for it in each], [it.rows for it in each]
            print(f"  {scene:<14} {len(each):5} frames: {spread(times)}", end="")
            print(f", {percentile(list(map(in_blits, each))):.1f}x", end="")
            print(f"; rows uploaded: median {percentile(uploads, 50):.0f}", end="")
            print(f", p99 {percentile(uploads):.0f}")
            print(f"    of the slowest: {of_the_slowest(it.parts for it in each)}")
    print(f"  until sharp, for the {len(sharp)} frames that were rough: {spread(sharp)}")
    print(f"  flip, apart: {spread(flips)}")
    return timed


class Delays(NamedTuple):
    """From an edge, on another thread."""

    to_frame: list[float]  # which is never before the sound
    to_sound: list[float]


def buzz_delays(wired: Wired, races: int) -> Delays:
    window, rng = wired.window, Random(1)
    delays, edges = Delays([], []), []
    wired.send("pets 1 2 3 4 5 6", "tap 1 cat", "accuse fish")
    wired.run_for(2)
    play, flip = window.app.speaker.play, window._flips.flip

    def played(name: str) -> None:
        play(name)
        if name.startswith("seat-"):
            delays.to_sound.append(time.monotonic() - edges[-1])

    def flipped(patches: list[pygame.Rect]) -> None:
        flip(patches)
        if len(delays.to_sound) > len(delays.to_frame):
            delays.to_frame.append(time.monotonic() - edges[-1])

    def players() -> None:
        for _ in range(races):
            seat = rng.randint(2, 6)
            edges.append(time.monotonic())
            wired.set_contact(seat, True)
            time.sleep(0.08)
            wired.set_contact(seat, False)
            time.sleep(rng.uniform(0.3, 0.35))

    thread = threading.Thread(target=players)
    with (
        patch.object(window.app.speaker, "play", played),
        patch.object(window._flips, "flip", flipped),
    ):
        thread.start()
        while thread.is_alive():
            window.turn()
    assert len(delays.to_frame) == races, f"{len(delays.to_frame)} of {races} buzzes were shown"
    return delays


@contextmanager
def blocking_flips(*, timed: bool) -> Iterator[None]:
    """Each flip lasts until the next of 60 refreshes a second. The table may be told so."""
    update = pygame.display.update

    def blocking(patches: list[pygame.Rect]) -> None:
        update(patches)
        time.sleep(-time.monotonic() % (1 / 60))

    with (
        patch.dict(os.environ, SDL_RENDER_VSYNC=str(int(timed))),
        patch.object(pygame.display, "get_current_refresh_rate", lambda: 60),
        patch.object(pygame.display, "update", blocking),
    ):
        yield


def buzzes(folder: Path) -> None:
    print("A buzzer's edge to the call of its sound and to its frame, with the journal on:")
    for label, commit, races, display in (
        ("no vsync", 0.0, RACES // 2, nullcontext()),
        ("commits of 500 ms", 0.5, RACES // 2, nullcontext()),
        ("flips that block", 0.0, RACES, blocking_flips(timed=True)),
        ("baseline, untimed", 0.0, RACES // 2, blocking_flips(timed=False)),
    ):
        with display, wired_table(folder / label, commit) as wired:
            delays = buzz_delays(wired, races)
        print(f"  {label:<18} {races} races: sound {spread(delays.to_sound)}", end="")
        print(f"; frame {spread(delays.to_frame)}")


@contextmanager
def processor_use(label: str, chip: LiveChip, cores: list[float]) -> Iterator[None]:
    """Adds to `cores` the share of a core that was used, less the emulated chip's."""
    began, used, chip.busy_seconds = time.perf_counter(), time.process_time(), 0.0
    threads = seconds_by_thread()
    yield
    seconds = time.perf_counter() - began
    share, emulated = (time.process_time() - used) / seconds, chip.busy_seconds / seconds
    print(f"  {label:<44} {share:5.1%}, of which the emulated chip {emulated:.1%}")
    print(f"    by thread: {shares(seconds_by_thread() - threads, 3)}")
    cores.append(share - emulated)


def idling(folder: Path) -> None:
    print("A still screen, as a share of one core:")
    cores: list[float] = []
    with wired_table(folder / "idle") as wired:
        wired.run_for(7)  # past the sounds' loading and the first backup
        with processor_use("the home screen", wired.chip, cores):
            wired.run_for(IDLE_SECONDS)
        wired.start_pets()
        wired.run_for(6)
        with processor_use("a game, with the reader at its fast poll", wired.chip, cores):
            wired.run_for(IDLE_SECONDS)
    display, clock = pygame.display.get_surface(), pygame.Clock()
    picture = display.copy()
    with processor_use("baseline: redrawing 30 times a second", wired.chip, cores):
        for _ in range(30 * IDLE_SECONDS):
            pygame.event.get()
            display.blit(picture, (0, 0))
            pygame.display.flip()
            clock.tick(30)
    print(f"  the home screen, less the emulated chip: {cores[0] / cores[-1]:.2f}x the baseline")


def starting(folder: Path) -> None:
    """Each program says that it is ready as it would to systemd."""
    wired, german = folder / "wired", folder / "german"
    for home, language in ((wired, "en"), (german, "de")):
        home.mkdir()
        text = f'[hardware]\nbuzzers = true\nlamps = true\n[table]\nlanguage = "{language}"\n'
        (home / "settings.toml").write_text(text)
    table = [sys.executable, "-m", "culprit", "run", "--size", "{}x{}".format(*SIZE)]
    bare = [sys.executable, "-c", _BARE_PROGRAM]
    programs = {
        "bare pygame": (["env", "SDL_FRAMEBUFFER_ACCELERATION=0", *bare], folder),
        "with the simulator": (table, folder / "simulated"),
        "with gpiozero pins": (table, wired),
        "the same in German": (table, german),
    }
    # An installed table has its bytecode, so the first start makes it and is not counted.
    common = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    common |= {"GPIOZERO_PIN_FACTORY": "mock"}
    times = defaultdict(list)

    def start(command: list[str], home: Path, errors: IO[str] | None = None) -> float:
        address = folder / "notify"
        settings = {"CULPRIT_HOME": str(home), "NOTIFY_SOCKET": str(address)}
        address.unlink(missing_ok=True)
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.bind(str(address))
            line.settimeout(30)
            began = time.perf_counter()
            with subprocess.Popen(command, env=os.environ | common | settings, stderr=errors) as it:
                try:
                    while b"READY=1" not in line.recv(4096):
                        pass
                    return time.perf_counter() - began
                finally:
                    it.kill() if errors else it.terminate()

    for _ in range(STARTS + 1):
        for label, (command, home) in programs.items():
            times[label].append(start(command, home))
    print(f"Start to the first frame that takes input, median of {STARTS}, all without OpenGL:")
    medians = {label: statistics.median(each[1:]) for label, each in times.items()}
    for label, median in medians.items():
        print(f"  {label:<20} {median * 1e3:4.0f} ms, {median / medians['bare pygame']:.2f}x")
    with tempfile.TemporaryFile("w+") as report:
        whole = start(["env", "PYTHONPROFILEIMPORTTIME=1", *table], wired, report)
        report.seek(0)
        imports = seconds_by_package(report.read())
    print(f"  importing is {imports.total() / whole:.0%} of it: {shares(imports)}")


def memory_after_both_games() -> tuple[float, float, float]:
    open_display(Screen(size=SIZE), kiosk=False).fill("black")
    bare = resident_mb()
    speaker = Speaker()
    while speaker.attend(0.0):
        pass
    p = player_on_display()
    list(every_scene.pets(p))
    p.app.go_home()
    p.wait(0.1)
    list(every_scene.campaign(p))
    return bare, resident_mb(), peak_resident_mb()


def memory() -> None:
    with multiprocessing.get_context("spawn").Pool(1) as fresh:
        bare, after, peak = fresh.apply(memory_after_both_games)
    print(f"Resident memory: {bare:.0f} MB with the window open, {after:.0f} MB after both games")
    print(f"  (at most {peak:.0f} MB), with every sound loaded")


def main() -> None:
    drivers = {"SDL_AUDIODRIVER": "dummy", "SDL_NO_SIGNAL_HANDLERS": "1"}
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        drivers["SDL_VIDEODRIVER"] = "dummy"
    with patch.dict(os.environ, drivers), tempfile.TemporaryDirectory() as scratch:
        frames("en")
        frames("de")
        print(f"  through SDL's {pygame.display.get_driver()} driver")
        buzzes(Path(scratch))
        idling(Path(scratch))
        pygame.quit()
        starting(Path(scratch))
        memory()


if __name__ == "__main__":
    main()
