"""The parts of a backup that can be restored on their own, and what restoring would do."""

from typing import Literal, get_args

from msgspec import Struct

from culprit.text.message import Text

BackupPart = Literal["cards", "decks", "scores", "hardware", "rules"]
BACKUP_PARTS: tuple[BackupPart, ...] = get_args(BackupPart)


class Preview(Struct, frozen=True):
    changes: tuple[Text, ...]  # a sentence for each thing
    differing: tuple[Text, ...]  # the stickers and decks of which the table keeps its own
    needs_pin: bool = False  # it would turn café mode on at a table that has none
