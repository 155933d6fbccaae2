"""The live voice at 1920x1080: how soon it starts, what it costs a race, and its memory."""

import itertools
import multiprocessing
import os
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from unittest.mock import patch

from benchmarks.screen import SIZE, buzz_delays, player_on_display, spread
from benchmarks.wired import Wired, wired_table
from culprit.devices.events import CardArrived
from culprit.games.plugin import trouble
from culprit.screen.display import open_display
from culprit.settings.model import Screen
from culprit.speech.engine import ENGINE
from scripts.spoken_lines import statements
from tests.support.device_trials import sticker
from tests.support.player import let_voice_finish
from tests.support.process import resident_mb, unshared_mb
from tests.support.tours import every_scene

SENTENCES = RACES = CARDS = 100
NEW_LINE_SECONDS = 0.2


def new_sentences() -> Iterator[str]:
    """With a name in front, so that none has a recording, and none comes back while cached."""
    return (f"Anna, {line}" for line in itertools.cycle(dict.fromkeys(statements("en"))))


def starts(wired: Wired) -> None:
    from py_nanotts import NanoTTS  # not in the process whose memory is measured

    app, played, delays, bare = wired.window.app, [], [], []
    play = app.speaker.play_speech
    app.speaker.play_speech = lambda sound: (play(sound), played.append(time.monotonic()))
    for words in itertools.islice(new_sentences(), SENTENCES):
        played.clear()
        began = time.monotonic()
        app.tell(trouble("refused", words))
        while not played:
            wired.window.turn()
        delays.append(played[0] - began)
        wired.run_for(0.1)
        began = time.monotonic()
        NanoTTS().speak(words, "en-US", speed=0.9)
        bare.append(time.monotonic() - began)
    print(f"A new sentence, from its event to the mixer, of {SENTENCES}: {spread(delays)}")
    print(f"  baseline, the bare engine making the same: {spread(bare)}")


def keep_talking(wired: Wired) -> None:
    """Far more than any game says: the engine gets a new sentence five times a second."""
    window, sentences, due = wired.window, new_sentences(), [0.0]
    turn = window.turn

    def talking_turn() -> None:
        if (now := time.monotonic()) >= due[0]:
            due[0] = now + NEW_LINE_SECONDS
            window.app.voice.say(next(sentences), now)
        turn()

    window.turn = talking_turn


def card_delays(wired: Wired) -> list[float]:
    """From a card's arrival at the emulated chip to the table's loop taking its event."""
    app, rng, placed, delays = wired.window.app, Random(1), [], []
    takes = app.takes

    def timed(event: object) -> bool:
        if isinstance(event, CardArrived):
            delays.append(time.monotonic() - placed[-1])
        return takes(event)

    def hand() -> None:
        for _ in range(CARDS):
            placed.append(time.monotonic())
            wired.chip.place(uid := sticker(rng), placed[-1])
            time.sleep(0.15)
            wired.chip.lift(uid)
            time.sleep(rng.uniform(0.2, 0.25))

    app.takes = timed
    wired.start_pets()
    wired.run_for(1)
    (thread := threading.Thread(target=hand)).start()
    while thread.is_alive():
        wired.window.turn()
    assert len(delays) == CARDS, f"only {len(delays)} of {CARDS} cards were read"
    return delays


def races(folder: Path) -> None:
    for label in ("with no speech", "while it speaks"):
        with wired_table(folder / label) as wired:
            if label == "with no speech":
                wired.window.app.voice.say = lambda *line: None
            else:
                keep_talking(wired)
            wired.run_for(3)
            cards, (buzzes, _) = card_delays(wired), buzz_delays(wired, RACES)
        print(f"Buzz to frame, of {RACES}, {label:<16} {spread(buzzes)}")
        print(f"Card to event, of {CARDS}, {label:<16} {spread(cards)}")


def memory_after_both_games() -> tuple[float, float]:
    """In German, where every line is live. Each is made in full, as if it were heard out."""
    p = player_on_display("de")
    while p.app.speaker.attend(0.0):
        pass
    voice, say = p.app.voice, p.app.voice.say
    voice.say = lambda *line: (say(*line), let_voice_finish(voice))
    list(every_scene.pets(p))
    p.app.go_home()
    p.wait(0.1)
    list(every_scene.campaign(p))
    return resident_mb(), unshared_mb(ENGINE.pid)


def memory() -> None:
    with multiprocessing.get_context("spawn").Pool(1) as fresh:
        table, engine = fresh.apply(memory_after_both_games)
    print(f"Resident memory after both games, spoken live: {table + engine:.0f} MB")
    print(f"  of which the engine's process {engine:.0f} MB, less the libraries that it shares")


def main() -> None:
    drivers = {"SDL_AUDIODRIVER": "dummy", "SDL_NO_SIGNAL_HANDLERS": "1"}
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        drivers["SDL_VIDEODRIVER"] = "dummy"
    with patch.dict(os.environ, drivers), tempfile.TemporaryDirectory() as scratch:
        open_display(Screen(size=SIZE), kiosk=False)
        with wired_table(Path(scratch, "starts")) as wired:
            wired.run_for(10)  # past the sounds' loading and the greeting
            starts(wired)
        races(Path(scratch))
        memory()
