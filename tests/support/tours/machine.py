"""The first start, Wi-Fi, sticks, updates and wiping, on a table that has the root service."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from culprit.api.cards import ImportCards, ShowStock
from culprit.games.cards import PetCard
from culprit.system import changeover
from culprit.system.protocol import Outcome
from tests.support.player import Player
from tests.support.pretend_pi import PretendPi

_CHANGELOG = f"## 1.2.0\n### After updating\n- Look.\n## 1.1.0\n{'Every word is shown. ' * 30}"

PASSWORD = "Flat white #2 "
NETWORKS = {
    **{f"FRITZ!Box 7590 {letter}X": PASSWORD for letter in "KJIHGFEDCB"},
    "FRITZ!Box 7590 AX": "",
    "Vodafone_Homespot_Guests_5GHz_A1": PASSWORD,
    "Café": PASSWORD,  # the last is the strongest
}


@contextmanager
def _a_pi() -> Iterator[PretendPi]:
    with TemporaryDirectory() as folder, PretendPi(Path(folder)) as pi:
        pi.networks = NETWORKS
        yield pi


def _boot(p: Player, pi: PretendPi, card: str, fresh: bool = False) -> None:
    screen, language = (
        p.table.features.settings.now.screen,
        p.table.features.settings.now.table.language,
    )
    kept = {"screen.rotate": screen.rotate, "screen.flat": screen.flat, "table.language": language}
    p.restart(pi.boot(card, fresh, **kept))


def choose(p: Player, *names: str) -> None:
    """Each may have to wait for the service."""
    for name in names:
        p.touch(name)
        p.until(lambda: p.scene != "Working")


def adopt(p: Player, pi: PretendPi, label: str = "STICK") -> Path:
    """Plugs a stick in, and makes it the table's own. Gives the folder of its files."""
    folder = pi.plug(label)
    assert p.send("adopt-stick", pi.system.sticks()[-1].id).ok
    return folder


def first_start(p: Player) -> Iterator[str]:
    with _a_pi() as pi:
        _boot(p, pi, "new", fresh=True)
        for step in ("language", "picture", "stand", "sound"):
            yield f"welcome-{step}"
            p.touch("onward")
        yield "welcome-place"
        choose(p, "welcome-answer-cafe")
        yield "welcome-reader"
        p.touch("welcome-reader-find")
        yield "welcome-reader-looking"
        p.wait(1)
        yield "welcome-reader-none"
        p.touch("menu-ok")
        p.tap("04A3C6CAE26180")
        yield "welcome-reader-works"
        p.touch("onward")
        p.buzz(2, 1)
        p.touch("welcome-buzzer-none")
        yield "welcome-buzzers"
        p.buzz(3, 4, 5)
        yield "welcome-buzzers-done"
        p.touch("onward")
        yield "welcome-cards"
        choose(p, "teach-own-kit")
        yield "welcome-name"
        p.buzz_to("welcome-name-it")
        yield "name-by-one-buzzer"
        p.type("The big round table beside the window")
        p.touch("menu-done")
        yield "welcome-named"
        p.touch("onward")
        yield "welcome-wifi"
        choose(p, "welcome-wifi-choose")
        yield "wifi-country"
        p.touch("wifi-other-country")
        yield "wifi-initials"
        p.touch("A")
        yield "wifi-countries"
        while "AU" not in p.names:
            p.touch("next")
        choose(p, "AU")
        yield "wifi-zones"
        choose(p, "Australia/Perth")
        yield "wifi"
        choose(p, "wifi-join")
        yield "wifi-networks"
        p.touch("network Café")
        p.buzz(1, 2)
        yield "wifi-password-by-two"
        p.buzz(3, 4, 5, 6)
        yield "wifi-password-by-six"
        p.buzz(2)
        yield "wifi-password-narrowed"
        p.type("W" * 40)
        p.touch("more keys")
        yield "wifi-password"
        p.touch("more keys")
        yield "wifi-password-signs"
        choose(p, "menu-done")
        yield "wifi-refused"
        p.touch("wifi-again")
        p.type("\b" * 40 + PASSWORD)
        choose(p, "menu-done")
        yield "welcome-wifi-joined"
        choose(p, "welcome-wifi-choose")
        yield "wifi-joined"
        p.touch("wifi-own")
        yield "wifi-own"
        choose(p, "menu-yes")
        yield "wifi-code"
        p.send("web-up", "http://10.42.0.1:8080")
        yield "wifi-codes"
        p.touch("back", "back")
        yield "welcome-wifi-made"
        p.touch("onward")
        yield "welcome-clock"
        p.touch("onward")
        yield "welcome-stick"
        p.touch("onward")
        yield "welcome-teach"
        p.touch("stick-kit")
        yield "kit-no-stick"
        p.touch("back", "onward")
        yield "welcome-pin"
        p.touch("onward")
        yield "welcome-nearly"
        p.touch("welcome-step-clock", "welcome-clock-set")
        choose(p, "menu-save")
        yield "welcome-clock-set"
        pi.plug()
        p.touch("onward")
        p.wait(5)
        yield "welcome-stick-found"
        choose(p, pi.system.sticks()[0].id)
        yield "welcome-stick-adopted"
        p.touch("onward", "stick-kit")
        yield "kit"
        p.touch("stick-kit-offset")
        yield "kit-offset"
        p.touch("back", "back")
        cards = p.app.ask(ShowStock()).cards
        p.send(ImportCards([(f"04A3C6{at:06X}80", it) for at, it in enumerate(cards)], False))
        yield "welcome-taught"
        p.touch("onward")
        p.buzz_to("pin-set")
        p.spell("24")
        yield "pin-by-one-buzzer"
        p.spell([*"68", "menu-done"], (1, 2, 3, 4, 5, 6))
        yield "pin-by-six-buzzers"
        p.spell([*"2468", "menu-done"], (1, 2, 3, 4, 5, 6))
        p.wait(200)
        yield "welcome-unfinished"
        p.buzz_to("pause-go-on")
        p.buzz(2, 1)
        yield "pin-by-two-buzzers"
        p.type("2468")
        p.touch("menu-done", "onward")
        yield "welcome-ready"


def dead_card(p: Player) -> Iterator[str]:
    with _a_pi() as pi:
        _boot(p, pi, "old")
        p.send("teach", "04A3C6CAE26180", PetCard(1, "cat"))
        p.send(
            "change-settings", {"table.name": "Window", "pets.quick_seconds": 3, "sound.volume": 30}
        )
        p.touch("gear", "stick-title")
        yield "backups"
        p.touch("owner-back-up")
        p.until(lambda: p.scene == "Question")
        yield "backed-up"
        p.touch("menu-ok")
        pi.plug()
        p.wait(5)
        yield "backups-new-stick"
        choose(p, pi.system.sticks()[0].id)
        yield "stick-copied"
        p.touch("menu-ok")
        p.wait(5)
        yield "backups-kept"
        _boot(p, pi, "new", fresh=True)
        p.touch("onward")
        p.until(lambda: p.scene == "Question")
        yield "restore-offer"
        p.touch("restore-title")
        yield "restore-which"
        choose(p, p.app.canvas.stops[0].name, "scores")
        yield "restore-parts"
        choose(p, "menu-next")
        yield "restore-changes"
        choose(p, "restore-title")
        yield "restored"


def upkeep(p: Player) -> Iterator[str]:
    with _a_pi() as pi:
        attempt = Outcome("trying", "1.1.0", "1.0.0", "a")
        changeover.note(pi, attempt, "trying")
        _boot(p, pi, "card")
        yield "update-on-trial"
        changeover.note(pi, attempt, "failed")
        _boot(p, pi, "card")
        yield "update-failed"
        p.touch("menu-ok", "gear", "about-title")
        p.wait(1)
        yield "this-table"
        p.touch("attention-title")
        yield "needs-attention"
        p.touch("back")
        p.touch("welcome-again")
        yield "set-up-again"
        p.touch("back", "about-clock")
        yield "clock"
        p.touch("about-zone")
        p.touch(p.app.canvas.stops[0].name if "US" not in p.names else "US")
        yield "clock-zones"
        while p.scene != "ThisTable":
            p.touch("back")
        p.touch("update-title")
        yield "no-update"
        shutil.move(pi.update_file("1.2.0", changelog=_CHANGELOG), pi.plug())
        p.wait(5)
        yield "updates"
        choose(p, p.app.canvas.stops[0].name)
        yield "update-sure"
        p.touch("menu-next")
        yield "update-news"
        p.touch("update-install")
        yield "updating"
        p.touch("back", "back", "about-wipe")
        yield "wipe"
        p.touch("menu-next")
        yield "wipe-last"
        p.touch("menu-no", "back", "back")
        p.set("owner.pin", "2468")
        p.touch("gear", "help")
        yield "forgotten-pin"
