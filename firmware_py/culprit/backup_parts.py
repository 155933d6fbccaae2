"""The parts of a backup that can be restored on their own."""

from typing import Literal, get_args

BackupPart = Literal["cards", "decks", "scores", "hardware", "rules"]
BACKUP_PARTS: tuple[BackupPart, ...] = get_args(BackupPart)
