"""Scenario tests are replay scripts: presses enter as pin edges, and taps as tags at the chip."""

from culprit.sim.replay import Replay
from culprit.text.catalogue import english


def play(*lines):
    replay = Replay()
    replay.run(replay.grammar.read_script("\n".join(lines)))
    return replay


def outcome(*lines):
    return play(*lines).report()


def said(replay):
    return [(event.what, event.seat) for _, event in replay.events]


def words(replay):
    return [english(event.text) for _, event in replay.events]
