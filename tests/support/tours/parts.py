"""The owner's scenes for lost cards, the sound and inverted wiring."""

from collections.abc import Iterator

from tests.support.player import Player


def parts(p: Player) -> Iterator[str]:
    p.touch("gear", "Teach cards", "A whole box", "Skip")
    p.tap("04A3C6CAE26180")
    p.touch("Back")
    p.tap("08A3C6CA")
    yield "teach-phone"
    p.touch("Forget old")
    yield "teach-forget"
    p.touch("Yes", "back", "back", "Settings", "Sound comes from")
    yield "sound-output"
    p.touch("back", "back", "Self-test", "Lamps")
    yield "lamps-inverted"
    p.touch("Lamps light on low")
    yield "lamps-setting"
