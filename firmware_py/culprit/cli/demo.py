"""`culprit demo`: a scripted game of each kind, with no display."""

from pathlib import Path
from random import Random

import click

from culprit.cli.common.language import language_option
from culprit.cli.common.sizes import read_size
from culprit.cli.replay import summary

_TITLES = {"pets": "Who Did It?", "cases": "A Carnivore Did It!"}
# The first of each of these rulings is pictured.
_PICTURED = {
    "drumroll",
    "over",
    "played",
    "accused",
    "claimed",
    "laid",
    "started",
    "hint",
    "solved",
    "failed",
}


@click.command("demo")
@click.option(
    "--shots",
    type=click.Path(path_type=Path),
    default="culprit-demo",
    show_default=True,
    metavar="DIR",
    help="Where the pictures go.",
)
@click.option("--size", default="1280x720", show_default=True, help="The size of the pictures.")
@language_option
def command(shots: Path, size: str, language: str) -> None:
    """Play a scripted game of each kind. Prints each ruling, and saves pictures."""
    pixels = read_size(size)
    for game, title in _TITLES.items():
        click.echo(f"== {title} ==")
        _play(game, shots, pixels, language)
    click.echo(f"Pictures are in {shots}")


def _play(game: str, shots: Path, size: tuple[int, int], language: str) -> None:
    from culprit.screen.camera import Camera
    from culprit.sim.demo import perform
    from culprit.sim.replay import Replay
    from culprit.text.catalogue import catalogue

    replay = Replay.speaking(language)
    camera, pictured = Camera(replay.table, shots, size), list[str]()

    def report() -> None:
        said, replay.events[:] = list(replay.events), []
        for at, event in said:
            click.echo(f"{at:8.2f}  {catalogue(language).word(event.text)}")
        fresh = [it.what for _, it in said if it.what in _PICTURED and it.what not in pictured]
        if fresh:
            pictured.extend(fresh)
            if "drumroll" in fresh:
                replay.sim.wait(3.5)
                fresh = ["token"]
            camera.shoot(f"{game}-{len(pictured):02}-{fresh[-1]}")

    perform(replay, game, Random(1), report)
    click.echo(summary(replay.report(), language))
