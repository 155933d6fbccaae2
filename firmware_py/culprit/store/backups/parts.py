"""Which part of a backup each stored thing belongs to. A test holds that nothing is missing."""

from typing import Literal

from culprit.backup_parts import BackupPart
from culprit.store.rows import Place

# "whole" comes back only with a whole restore. "own" never does: it is about this very table.
Belonging = BackupPart | Literal["whole", "own"]

KINDS: dict[str, Belonging] = {
    "tag": "cards",
    **dict.fromkeys(("result", "results", "day", "played", "player", "progress"), "scores"),
    **dict.fromkeys(("table", "game", "move", "count"), "own"),
}
PREFERENCES: dict[str, Belonging] = {
    "teaching_place": "cards",
    "owns_box": "decks",
    "cards_owned": "decks",
    "retail_offered": "decks",
    "usage": "scores",
    "teams_waiting": "scores",
    "last_wall": "scores",
    "party": "whole",
    "games_since_hit": "whole",
    "pin_misses": "own",
    "attention": "own",
    "calendar": "own",
    "first_start_step": "own",
    "cafe_waits": "own",
    "update_told": "own",
    "cafe_deeds": "own",
}


def part_of(place: Place) -> Belonging:
    kind, key = place
    return PREFERENCES.get(key, "whole") if kind == "preference" else KINDS.get(kind, "whole")
