"""Takes a café's forgotten guests out of every file on the SD card that still has their names."""

import json
import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from shutil import rmtree

from culprit.errors import InputError
from culprit.store import folder, history
from culprit.store.backups import archive
from culprit.store.backups.archive import Archive
from culprit.store.history import Damaged
from culprit.store.players import Player, read_player
from culprit.store.rows import Rows, of_kind

log = logging.getLogger(__name__)


def erase_guests(data: Path, live: Rows, gone: Collection[str], seen_before: float) -> None:
    """Those who are `gone`, and any other whom the table no longer has and whose time is up."""

    def is_forgotten(player: Player, seen: float) -> bool:
        return ("player", player.id) not in live and (player.id in gone or seen < seen_before)

    others = [*data.glob("replaced/*.zip"), *data.glob("incoming/*.zip")]
    for path in [*(it.path for it in folder.backups(data)), *others]:
        try:
            held = archive.read(path)
            if (erased := without_guests(held, is_forgotten)) is not held:
                archive.write(path, erased)
        except (Damaged, InputError, OSError) as error:
            log.warning("Guests could not be taken out of %s: %s", path.name, error)
    # A damaged store cannot be edited, and is kept only for diagnosis.
    for aside in folder.numbered(data / "damaged") if gone else ():
        with suppress(OSError):
            if any(id.encode() in file.read_bytes() for file in aside.iterdir() for id in gone):
                rmtree(aside)


def without_guests(held: Archive, which: Callable[[Player, float], bool]) -> Archive:
    """`which` is given each guest, and their last visit. With none to go, it gives `held`."""
    contents, numbers = held.contents, {}
    for number, player in map(read_player, of_kind(contents.live, "player").values()):
        with suppress(ValueError, AttributeError, TypeError):
            seen = json.loads(player.detail).get("guest_seen")
            if seen is not None and which(player, seen):
                numbers[player.id] = number
    if not numbers:
        return held
    live = {
        at: row for at, row in contents.live.items() if at[0] != "player" or at[1] not in numbers
    }
    past = history.changed(contents.history, {("players", it): None for it in numbers.values()})
    return replace(held, contents=replace(contents, live=live, history=past))
