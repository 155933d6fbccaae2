"""Runs in the guest, and plays until the power goes. It prints each score that it is shown."""

import sys
import zipfile
from pathlib import Path

from culprit.api.backups import BackUp
from culprit.api.client import Client
from culprit.api.playing import Lines
from culprit.api.scores import ShowPlays

DATA = Path("/var/lib/culprit")
# Whoever wins the race blames the cat, which the other has just played.
ROUND = ["open cat", "accuse fish", "buzz 1", "buzz 2", "accuse cat"]


def score(table: Client) -> tuple[int, int]:
    """Finished games, and the tokens of the one under way."""
    games = sum(table.call(ShowPlays()).totals.values())
    game = table.call(Lines([]))
    return games, sum(game["tokens"].values()) if "tokens" in game and not game["winners"] else 0


def play(table: Client) -> None:
    while True:
        table.call(Lines(["pets 1 2 no-reader"]))
        while not table.call(Lines(ROUND))["winners"]:
            print("shown", *score(table), flush=True)


def back_up(table: Client) -> None:
    while True:
        table.call(Lines(["case 1", "pick 1", "start", "answer 1"]))
        print("shown", *score(table), flush=True)
        table.call(BackUp())


def look(table: Client) -> None:
    backups = sorted(DATA.glob("backups/*.zip"))
    assert not [it for it in backups if zipfile.ZipFile(it).testzip()]
    assert not (DATA / "damaged").exists()
    print("kept", *score(table))


if __name__ == "__main__":
    with Client(DATA) as client:
        {"play": play, "back-up": back_up, "look": look}[sys.argv[1]](client)
