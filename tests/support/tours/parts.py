"""The owner's scenes for lost cards, the sound and inverted wiring."""

from collections.abc import Iterator

from culprit.devices.events import Fault
from culprit.text.message import say
from tests.support.player import Player


def parts(p: Player) -> Iterator[str]:
    p.touch("gear", "Teach cards", "The printed kit", "A whole box", "Skip")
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
    p.touch("back", "back")
    p.table.post(
        Fault(p.sim.clock(), "reader", say("device-miso-low"), say("device-miso-low-remedy"))
    )
    p.wait(0.1)
    p.touch("attention-count")
    yield "attention-reader"
    p.touch("Self-test")
    yield "self-test-reader"
