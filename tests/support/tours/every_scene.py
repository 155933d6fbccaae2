"""A visit to every scene, as full as it gets. Each tour yields a name wherever it stops."""

from collections.abc import Iterator

from culprit.api.tables import Elsewhere, Ranked
from culprit.decks.built_in import house_deck
from culprit.decks.stock import house_cases
from culprit.devices.events import Fault, Recovered
from culprit.features.scores.records import day_of
from culprit.games.cards import StatementCard
from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.games.cases.statements.writing.builder import draft
from culprit.games.pets.cards import PETS
from culprit.screen.director import offer_to_go_on
from culprit.sim import stickers
from culprit.text.message import say
from tests.support.player import Player
from tests.support.tours.interrogation import interrogation
from tests.support.tours.ladder import chapters, climbers, daily, ladder, parking, skip_unmasking
from tests.support.tours.machine import dead_card, first_start, upkeep
from tests.support.tours.parts import parts
from tests.support.tours.party import party, players
from tests.support.tours.race import offer_of_slap, practice, twists

Tour = Iterator[str]
CRIME = "chewed up the most expensive new slipper"


def front(p: Player) -> Tour:
    yield "home"
    p.tap(stickers.BLANK)
    yield "home-unknown-card"
    p.until(lambda: p.scene == "Attract", 200)
    for name, seconds in (("lay", 0.7), ("race", 3), ("search", 12), ("token", 1.5), ("cast", 3)):
        p.wait(seconds)
        yield f"attract-{name}"
    p.buzz(1)
    p.table.features.attention.notices.append(say("table-set-aside"))
    p.wait(0.1)
    yield "notice"
    p.touch("OK")
    p.touch("cases", "menu-how-to")
    while "Next" in p.names:
        yield f"how-to-cases-{p.app.scene.page}"
        p.touch("Next")
    yield "how-to-cases-last"
    p.touch("Got it", "back")


def _lose_a_round(p: Player, seat: int) -> None:
    """Every cat is played, this seat's last, and it blames one more."""
    turn = p.state.board.turn
    others = [other for other in p.state.seats if other not in (turn, seat)]
    p.tap_pet(turn, "cat" if turn != seat else "fish")
    for racer in (*others, seat):
        if not p.state.way.spoken:
            p.touch("cat")
        p.buzz(racer)
        p.tap_pet(racer, "cat")
    p.touch("cat")


def other_tables(p: Player) -> Tour:
    p.set("cafe.broker", "mqtt://127.0.0.1")
    today = day_of(p.table.wall())
    board = [
        Ranked(f"k{n}", today, "Wise Owls of the Window", 24 - n, "advanced", 3599)
        for n in range(6)
    ]
    p.send("bridge-played", Elsewhere(tuple(board)))
    p.until(lambda: p.scene == "Attract", 400)
    p.until(lambda: "Wise Owls" in p.text, 30)
    yield "attract-boards"


def pets(p: Player) -> Tour:
    p.set("pets.crimes", [CRIME])
    p.touch("pets")
    yield "join-empty"
    p.buzz(1, 2, 3, 4)
    p.wait(4)
    yield "join"
    p.buzz(5, 6)
    p.touch("seat 1")
    yield "join-seat"
    p.touch("back", "more")
    yield "more-options"
    for name in ("way", "crime", "pace"):
        p.touch(name)
        yield f"join-{name}"
        p.touch("back")
    p.touch("practice", "pace", "own pace", "pace 3", "pace 3", "pace 6")
    yield "own-pace"
    p.touch("pace 6", "pace 6", "back", "way", "aloud")
    yield "way-aloud"
    p.touch("Done", "Start")
    yield "youngest"
    p.touch("Red")
    yield "opening"
    p.tap_pet(1, "turtle")
    yield "spoken"
    p.buzz(3)
    yield "spoken-claim"
    p.tap_pet(3, "hamster")
    p.touch("fish")
    yield "blame"
    p.buzz(4, 5)
    p.wait(2.2)
    yield "miss"
    p.wait(12)
    yield "offer"
    p.touch("Who has it?")
    yield "holders"
    p.touch("undo")
    yield "undo"
    p.touch("No", "pause")
    yield "paused"
    p.touch("Players")
    yield "players"
    p.touch("back", "Leave the game")
    yield "leave"
    p.touch("Yes", "pets", "more", "classic", "easy", "way", "aloud", "proof", "back")
    p.touch("crime", f"Who {CRIME}?", "Start")
    _lose_a_round(p, 2)
    yield "drumroll"
    p.wait(4)
    yield "proof"
    offer_to_go_on(p.app)
    yield "go-on-pets"
    p.touch("Go on")
    p.tap_pet(2, "rabbit")
    yield "called"
    p.table.post(Fault(p.sim.clock(), "reader", "The reader is silent.", "Check its leads."))
    p.wait(0.1)
    yield "fault"
    p.touch("warning")
    yield "warning"
    p.touch("OK")
    p.table.post(Recovered(p.sim.clock(), "reader"))
    p.touch("undo", "Yes")
    for _ in range(2):
        _lose_a_round(p, 2)
        p.wait(4)
    p.touch("Who won?")
    p.wait(1)
    yield "winners"
    p.touch("Rematch", "more", "way", "proof", "Done", "Start")
    yield "no-reader-opening"
    p.touch(PETS[0], PETS[0])
    p.buzz(2)
    yield "no-reader"


def _answer(p: Player, right: bool = True) -> None:
    file = p.state.current_case
    innocent = [seat for seat in range(1, file.dossier.suspects + 1) if seat not in file.culprits]
    named = file.culprits if right else innocent[: len(file.culprits)]
    p.touch("Accuse!", *(f"suspect {seat}" for seat in named), "answer")
    skip_unmasking(p)


def _flip(p: Player) -> None:
    p.until(lambda: "Flip!" in p.names)
    p.touch("Flip!")
    p.wait(3.6)


def open_case(p: Player) -> Tour:
    p.touch("cases", "Open case")
    yield "own-the-box"
    p.touch("No")
    yield "which-cards"
    p.touch("House cards")
    yield "dossiers"
    p.touch("dossier 12")
    yield "lay-any"
    p.touch("Other case")
    yield "which-case"
    p.touch("By number", "1", "0", "0")
    yield "number-pad"
    p.touch("Done")
    cards = house_cases(12)[-1]
    p.tap_statements(*cards[:3], cards[5])
    yield "wrong-card"
    p.tap_statements(*cards[3:])
    p.wait(5)
    yield "all-laid"
    p.touch("Flip!")
    yield "countdown"
    p.wait(3.1)
    yield "flipping"
    p.wait(250)
    p.touch("statement 1", "statement 3", "statement 3", "suspect 2", "suspect 6")
    yield "solving"
    p.tap_statements(cards[3])
    yield "close-up"
    p.touch("close-up")
    for count in range(3):
        p.touch("Hint")
        yield f"hint-{count}"
    offer_to_go_on(p.app)
    yield "go-on-case"
    p.touch("Go on", "Accuse!", "suspect 4")
    yield "naming"
    p.touch("Not yet")
    _answer(p, right=False)
    yield "wrong"
    p.touch("Why?")
    while p.scene == "Walk":
        step = p.app.scene.page
        yield f"walk-{step}"
        if "How?" in p.names:
            p.touch("How?")
            while p.app.scene.within:
                yield f"walk-{step}-{p.app.scene.page}"
                p.touch("Next" if "Next" in p.names else "Done")
        p.touch("Next" if "Next" in p.names else "Done")
    p.touch("Other dossier", "dossier 1")
    p.tap_statements(2, 23, 39)
    yield "faulty"


def campaign(p: Player) -> Tour:
    p.table.store.set_preference("owns_box", False)
    for attempt, level in enumerate(("Normal", "Advanced", "Hard")):
        p.touch("cases", "Campaign", "No cards")
        if not attempt:
            yield "levels"
        p.touch(level)
        while True:
            _flip(p)
            number, fails = p.state.current_case.dossier.number, len(p.state.results) == 2
            if attempt != 1:
                yield f"dossier-{number}"
            p.wait(70 + 30 * (number % 4))
            _answer(p, right=not fails)
            if attempt == 2:
                yield f"verdict-{number}"
            if p.state.over:
                break
            p.touch("Spend a badge" if fails else "Next case")
        p.touch("Our rank")
        yield f"sheet-{attempt}"
        p.touch("Add our name")
        p.type("WWWWWWWWWWWW" if attempt else "NIGHT OWLS")
        yield f"name-{attempt}"
        p.touch("Done")
        yield f"best-{attempt}"
        p.touch("back", "Done")
    p.touch("cases", "Campaign", "Just the clock", "Normal")
    yield "box-laying"
    _flip(p)
    yield "box-solving"
    p.touch("Accuse!")
    yield "box-check"
    p.touch("Wrong")
    yield "box-failed"
    p.touch("Stop here")
    yield "stopped"


def compete(p: Player) -> Tour:
    p.table.store.set_preference("owns_box", False)
    p.touch("cases", "Compete", "No cards")
    p.buzz(1, 2, 3, 4, 5)
    for seat, face in ((1, "fox"), (2, "owl"), (3, "dragon"), (5, "bee")):
        p.send("set-name", seat, f"Maximiliana{seat} Wilhelmina Müller")
        p.send("set-face", seat, face)
    yield "rivalry"
    p.buzz(6)
    p.touch("Start", "dossier 20")
    _flip(p)
    p.buzz(3, 1, 5, 6, 2)
    yield "rivals"
    p.touch("statement 6")
    yield "rivals-close-up"
    p.touch("close-up", "Stop and check")
    for suspect in p.state.current_case.culprits:
        p.touch(f"answer 1 {suspect}")
    p.wait(4)
    yield "answering"
    p.until(lambda: p.scene == "Unmasking")
    skip_unmasking(p)
    yield "rivals-verdict"
    p.send("start-cases", {"mode": "compete", "dossier": 20, "seats": [1, 2, 3, 4, 5, 6]})
    _flip(p)
    p.buzz(3, 1, 5, 6, 2)
    yield "guessing-by-phone"


def long_winded(p: Player) -> Tour:
    """An owner's deck at its limits: the longest sentences."""
    words = "Il est tout à fait certain que celui-ci a commis le méfait, sans aucun doute. " * 4
    assert p.send("new-deck", "A box with a name that goes on and on").ok
    for number, it in house_deck().statements.items():
        assert p.send("save-card", "our-box", number, words[:300], it.means).ok
    p.touch("cases", "Open case")
    yield "own-cards"
    p.touch("Our own cards", "dossier 11")
    p.tap_statements(*house_cases(11)[50])
    _flip(p)
    p.touch("statement 2", "Hint", "Hint", "Hint")
    yield "long-solving"
    _answer(p)
    yield "long-verdict"
    p.touch("dossier")
    yield "overrule"
    p.touch("back", "Why?")
    for page in range(3):
        yield f"long-walk-{page}"
        p.touch("Next")


def owner(p: Player) -> Tour:
    p.app.may_quit = True
    p.touch("gear")
    yield "owner"
    for menu, setting in (("Settings", "Volume"), ("House rules", "Normal pace")):
        p.touch(menu)
        yield menu.lower().replace(" ", "-")
        p.touch(setting)
        yield setting.lower().replace(" ", "-")
        p.touch("back", "back")
    p.touch("Teach cards")
    yield "teach-which-cards"
    p.touch("The printed kit")
    yield "teach"
    p.touch("New cards")
    yield "teach-first"
    p.tap("04A3C6CAE26180")
    yield "teach-pet"
    p.tap("04A3C6CAE26180")
    yield "teach-clash"
    p.touch("back", "One card")
    yield "teach-which"
    p.touch("Statement", "3", "1", "Done")
    yield "teach-statement"
    p.touch("Skip")
    yield "teach-done"
    p.touch("Done", "back", "Stock check")
    p.tap_pet(2, "cat")
    yield "stock"
    p.touch("back", "back", "Decks", "house")
    yield "house-cards"
    p.touch("12")
    yield "house-card"
    p.touch("back", "back", "retail")
    yield "retail-cards"
    p.touch("How sure is this?")
    yield "retail-caveat"
    p.touch("OK", "1")
    yield "retail-card"
    p.touch("back", "back", "New deck")
    yield "decks"
    p.touch("our-box", "Fill the gaps")
    yield "retail-offer"
    p.touch("back", "back")
    p.touch("our-box", "Add a card", "7", "Done")
    for step in range(12):
        if step < 4:
            yield f"builder-{step}"
        if "Save" in p.names:
            break
        p.touch(draft(p.app.scene.chosen, SUSPECTS).choices[-1].id)
    yield "builder-complete"
    p.touch("Save", "back", "back", "Self-test")
    p.buzz(2)
    p.sim.rig.press(5)
    p.wait(0.2)
    p.app.focus.drop_holds(keeping=0)
    p.wait(6)
    p.tap_pet(1, "cat")
    yield "self-test"
    p.sim.rig.release(5)
    p.touch("Touch", "corner 0")
    yield "touch-test"
    p.touch("back", "back", "Statistics")
    yield "statistics"
    p.touch("back", "Best scores")
    yield "no-scores"
    p.touch("back", "PIN", "Set a PIN", *"2468")
    yield "new-pin"
    p.touch("Done", *"2468", "Done")
    yield "pin"
    p.touch("back", "back", "gear", *"24")
    yield "pin-pad"
    p.set("cafe.enabled", True)
    p.touch("back", "pets")
    p.until(lambda: p.scene == "StillThere", 400)
    yield "still-there"


def retail(p: Player) -> Tour:
    p.touch("cases", "Open case", "Yes, we do", "OK", "We own the box")
    yield "retail-dossiers"
    p.touch("dossier 1")
    p.tap("04A3C6CAE26180")
    yield "retail-sticker"
    p.touch("2", "Done", "Key a card", "1", "0", "Done", "5", "0", "Done")
    yield "retail-new-card"
    p.touch("After the case")
    yield "retail-unread"
    _flip(p)
    yield "retail-solving"
    p.touch("Accuse!", "Right")
    yield "retail-enter"
    p.touch("Not now", "Next case")
    p.tap_statements(2, 3, 10)
    p.touch("correct")
    yield "retail-correct"


def wrong_deck(p: Player) -> Tour:
    p.send("teach", "04A3C6CAE26180", StatementCard("house", 4))
    p.touch("cases", "Open case", "Yes, we do", "OK", "We own the box", "dossier 1")
    p.tap("04A3C6CAE26180")
    yield "wrong-deck"
    p.app.go_home()
    p.wait(0.1)
    p.touch("gear", "Teach cards")
    yield "teach-wrong-deck"
    p.touch("New cards", "Skip the pets")
    yield "teach-box-statement"


def phones(p: Player) -> Tour:
    p.touch("gear", "Phones", "Turn phones on")
    yield "phones-sure"
    p.touch("Yes")
    p.send("web-up", "http://192.168.100.200:8080")
    yield "phones"
    p.touch("Pair my phone")
    yield "phones-pair"
    p.send("redeem", p.app.scene._url.partition("#")[2], "iPhone", False)
    p.touch("Paired phones")
    yield "phones-paired"
    p.touch("back", "back", "back", "phone")
    yield "phones-code"


TOURS = (
    phones,
    front,
    other_tables,
    pets,
    players,
    party,
    practice,
    twists,
    offer_of_slap,
    interrogation,
    open_case,
    retail,
    wrong_deck,
    campaign,
    compete,
    long_winded,
    owner,
    ladder,
    chapters,
    climbers,
    daily,
    parking,
    parts,
    first_start,
    dead_card,
    upkeep,
)
