"""How `model.py` declares a setting. `keys.py` collects the declarations."""

from dataclasses import dataclass, field
from typing import Literal, TypeVar

from msgspec import Struct

from culprit.backup_parts import BackupPart
from culprit.settings.values import Kind

T = TypeVar("T")
ScreenMenu = Literal["house-rules", "table"]


class Scope(Struct, frozen=True):
    """Whose a setting is, which decides where its value may travel."""

    part: BackupPart | None  # restored with this part of a backup, or else only with the whole
    survives_wipe: bool = False
    shared: bool = False  # the owner can send it to their other tables


WIRING = Scope("hardware", survives_wipe=True)
THIS_TABLE = Scope("hardware")
HOUSE_RULE = Scope("rules", shared=True)
VENUE = Scope("rules")
OWNER_ONLY = Scope(None)


@dataclass(frozen=True)
class Declaration:
    kind: Kind
    scope: Scope
    menu: ScreenMenu | None
    at_next_start: bool
    secret: bool


def setting(
    default: T,
    kind: Kind,
    scope: Scope,
    *,
    menu: ScreenMenu | None = None,
    at_next_start: bool = False,
    secret: bool = False,
) -> T:
    """A field of a section. On the owner's page it stands under that section's heading.

    `kind` checks a value and lists the choices. `menu` is where the screen offers it, if at all.
    A `secret` is left out of the backups on a USB stick.
    """
    declared = Declaration(kind, scope, menu, at_next_start, secret)
    return field(default=default, metadata={Declaration: declared})
