"""The settings of `model.py` by their keys, such as "sound.volume"."""

from collections.abc import Iterator
from dataclasses import dataclass, fields

from culprit.settings.declaring import Declaration, ScreenMenu
from culprit.settings.model import Settings
from culprit.settings.values import Value
from culprit.text.languages import languages
from culprit.text.message import Message, Text, say, sentences

PIN, BROKER, LANGUAGE = "owner.pin", "cafe.broker", "table.language"


@dataclass(frozen=True)
class Key(Declaration):
    label: Message
    help: Text

    @property
    def choices(self) -> tuple[Value, ...]:
        return self.kind.choices


def _keys() -> Iterator[tuple[str, Key]]:
    for section in fields(Settings):
        for field in fields(getattr(Settings, section.name)):
            declared: Declaration = field.metadata[Declaration]
            name = f"{section.name}-{field.name}".replace("_", "-")
            label, about = say(f"setting-label-{name}"), say(f"setting-help-{name}")
            told = sentences(about, say("owner-at-next-start")) if declared.at_next_start else about
            yield f"{section.name}.{field.name}", Key(**vars(declared), label=label, help=told)


KEYS = dict(_keys())
SECTIONS = {section.name: str(section.default.__doc__) for section in fields(Settings)}
SECRETS = tuple(key for key, spec in KEYS.items() if spec.secret)
SHARED = frozenset(key for key, spec in KEYS.items() if spec.scope.shared)
SURVIVE_A_WIPE = frozenset(key for key, spec in KEYS.items() if spec.scope.survives_wipe)
# What owners change most comes first: the house rules. The wiring comes last.
MENU_ORDER = sorted(KEYS, key=lambda key: (key not in SHARED, key.startswith("hardware.")))


def on_screen(menu: ScreenMenu) -> list[str]:
    return [key for key in MENU_ORDER if KEYS[key].menu == menu]


def choice_label(key: str, value: Value) -> Text:
    """The value of a key with `choices`, as a screen names it."""
    if key == LANGUAGE:
        return languages()[str(value)]
    if isinstance(value, bool):
        return say("setting-choice-on" if value else "setting-choice-off")
    if isinstance(value, int | float):
        number = int(value) if value % 1 == 0 else value
        return say(f"setting-choice-{KEYS[key].kind.unit}", number=number)
    return say(f"setting-choice-{value}")


def shown_value(settings: Settings, key: str) -> Value:
    return KEYS[key].kind.shown(value_of(settings, key))


def value_of(settings: Settings, key: str) -> Value:
    section, name = key.split(".")
    value: Value = getattr(getattr(settings, section), name)
    return value
