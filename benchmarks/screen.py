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
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import IO
from unittest.mock import patch

import pygame

from benchmarks.percentile import percentile
from benchmarks.profiles import Parts, of_the_slowest, seconds_by_package, seconds_by_thread, shares
from benchmarks.wired import LiveChip, Wired, wired_table
from culprit.assembly import Home
from culprit.screen.display import open_display
from culprit.screen.drawing.canvas import FRAME_SECONDS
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


def frames(language: str) -> None:
    """Times each step that paints, all through both games. A blit is timed after each."""
    moving, firsts, sharp, flips, blits = defaultdict(list), [], [], [], []
    parts, profiles = Parts(), defaultdict(list)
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
            pygame.display.update(app.patches)
            app.patches, flipped = [], time.perf_counter()
            target.blit(picture, (0, 0))
            blits.append(time.perf_counter() - flipped)
            flips.append(flipped - painted)
            same_scene, scenes[0] = app.scene is scenes[0], app.scene
            if not same_scene or touched or changes != p.table.changes:
                firsts.append(painted - began)
                profiles["first"].append(parts.take())
            elif before and before.again and before.again - before.now < 1.5 * FRAME_SECONDS:
                moving[p.scene].append(painted - began)
                profiles[p.scene].append(parts.take())
        if not app.painter.is_sharp:
            while not app.painter.is_sharp:
                app.prepare_one()
            sharp.append(time.perf_counter() - began)
        while app.prepare_one():  # as the window does between frames
            pass
        app.patches = []
        return due

    for visit in every_scene.TOURS:
        p = player_on_display(language)
        app, scenes = p.app, [None]
        for method in ("step", "view"):
            parts.watch(p.table, method, "the table")
        parts.watch(app, "_lay_out", "laying out")
        parts.watch(app, "paint", "painting")
        p.sim.step = step
        list(visit(p))
    blit = statistics.median(blits)
    print(
        f"Frames in motion ({language}), beside an opaque full-screen blit of {blit * 1e3:.2f} ms:"
    )
    for scene, times in sorted(moving.items(), key=lambda item: -len(item[1])):
        if len(times) >= 100:
            blits = percentile(times) / blit
            print(f"  {scene:<10} {len(times):5} frames: {spread(times)}, {blits:.1f}x")
            print(f"    of the slowest: {of_the_slowest(profiles[scene])}")
    print(f"  the first frame after an input or a ruling: {spread(firsts)}", end="")
    print(f", {percentile(firsts) / blit:.1f}x")
    print(f"    of the slowest: {of_the_slowest(profiles['first'])}")
    print(f"  until sharp, for the {len(sharp)} frames that were rough: {spread(sharp)}")
    print(f"  flip, apart: {spread(flips)}")


def buzz_delays(wired: Wired, races: int) -> tuple[list[float], list[float]]:
    """From an edge, on another thread, to the later of its frame and its sound; and each turn."""
    window, rng = wired.window, Random(1)
    delays, turns, edges, sounds = [], [], [], []
    wired.send("pets 1 2 3 4 5 6", "tap 1 cat", "accuse fish")
    wired.run_for(2)
    play, present = window.app.speaker.play, window._present

    def played(name: str) -> None:
        play(name)
        if name.startswith("seat-"):
            sounds.append(name)

    def presented() -> None:
        painted = bool(window.app.patches)
        present()
        if painted and len(sounds) > len(delays):
            delays.append(time.monotonic() - edges[-1])

    def players() -> None:
        for _ in range(races):
            seat = rng.randint(2, 6)
            edges.append(time.monotonic())
            wired.set_contact(seat, True)
            time.sleep(0.08)
            wired.set_contact(seat, False)
            time.sleep(rng.uniform(0.3, 0.35))

    window.app.speaker.play, window._present = played, presented
    thread = threading.Thread(target=players)
    thread.start()
    while thread.is_alive():
        began = time.monotonic()
        window.turn()
        turns.append(time.monotonic() - began)
    assert len(delays) == races, f"only {len(delays)} of {races} buzzes were shown"
    return delays, turns


def buzzes(folder: Path) -> None:
    print("A buzzer's edge to its frame and sound, with the journal on:")
    for label, commit, races in (("this disk", 0.0, RACES), ("commits of 500 ms", 0.5, RACES // 2)):
        with wired_table(folder / label, commit) as wired:
            delays, turns = buzz_delays(wired, races)
        longest = f"the loop's longest turn {max(turns) * 1e3:.0f} ms"
        print(f"  {label:<18} {races} races: {spread(delays)}; {longest}")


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
        with processor_use("the reader at its slow poll", wired.chip, cores):
            wired.run_for(IDLE_SECONDS)
        wired.start_pets()
        wired.run_for(6)
        with processor_use("the reader at its fast poll", wired.chip, cores):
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
