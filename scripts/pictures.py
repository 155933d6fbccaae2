"""Take the README's pictures, or one of every scene: `python -m scripts.pictures --help`."""

from collections.abc import Iterator
from pathlib import Path

import click
import pygame

from culprit.assembly import Home
from culprit.cli.common.language import language_option
from culprit.cli.common.sizes import read_size
from tests.support.player import Player, settings_with
from tests.support.tours.every_scene import TOURS, Tour
from tests.support.tours.ladder import answer, work_out
from tests.support.tours.party import take_face
from tests.support.tours.race import blame, order_twists, play_on

README_FOLDER = Path(__file__).parent.parent / "docs" / "pictures"


def pets(p: Player) -> Tour:
    p.touch("pets")
    p.buzz(1, 2, 3, 4)
    for seat, face in enumerate(("unicorn", "dragon", "fox", "panda"), 1):
        take_face(p, seat, face)
    p.touch("more", "practice", "crime", "Who ate the birthday cake?")
    order_twists(p, "dog")
    p.touch("Start", "Yellow", "turtle")
    while not p.state.race.claim:
        pet = blame(p)
        p.wait(1)
        p.buzz(p.state.holders(pet)[0])
        p.until(lambda: p.state.race.claim or not p.state.board.accused)
    p.wait(0.5)
    yield "pets-prove-it"
    p.tap_pet(p.state.race.claim.seat, pet)
    play_on(p, "cat")
    p.touch("Next round")
    yield "pets-twist"


def cases(p: Player) -> Tour:
    p.table.store.progress.note("table", "rung 17", 3)
    p.touch("cases", "The ladder", "Everyone", "play", "Hear them", "Skip", "suspect 1")
    work_out(p)
    answer(p, "suspect 2", "A lie", "True")
    yield "cases-solving"
    p.touch(f"suspect {p.state.current_case.culprits[0]}")
    work_out(p)
    p.touch("go-on")
    p.wait(2.5)
    yield "cases-arrest"


def pictures(
    every_scene: bool, size: tuple[int, int], language: str
) -> Iterator[tuple[str, pygame.Surface]]:
    for tour in TOURS if every_scene else (pets, cases):
        player = Player(Home(settings=settings_with({"table.language": language})), size)
        for name in tour(player):
            yield name, player.picture()


@click.command()
@click.option("--all", "folder", type=click.Path(path_type=Path), help="Every scene, to here.")
@click.option("--size", default="1280x720")
@language_option
def main(folder: Path | None, size: str, language: str) -> None:
    (folder or README_FOLDER).mkdir(parents=True, exist_ok=True)
    for number, (name, picture) in enumerate(
        pictures(folder is not None, read_size(size), language)
    ):
        path = folder / f"{number:03}-{name}.png" if folder else README_FOLDER / f"{name}.png"
        pygame.image.save(picture, path)
        print(path)


if __name__ == "__main__":
    main()
