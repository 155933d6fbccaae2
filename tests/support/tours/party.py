"""The tours of the players' scenes, and of Who Did It? as a party."""

from collections.abc import Iterator

from culprit.api.phones import digest
from culprit.assembly import Home
from culprit.games.pets.cards import PETS
from tests.support.player import Player

LONG_NAME = "Maximiliane Müller-Lüdenscheid"
# The touches that lead to each way from Buzz and slap.
WAYS = {
    "slap": (),
    "always": ("proof",),
    "never": ("proof", "proof"),
    "aloud": ("aloud",),
    "pad": ("pad",),
    "pad, aloud": ("pad", "aloud"),
}


def take_face(p: Player, seat: int, face: str, name: str = "") -> None:
    p.touch(f"seat {seat}")
    if name:
        p.touch("Name")
        p.type(name)
        p.touch("Done")
    p.touch(f"face-{face}")


def choose_way(p: Player, way: str) -> None:
    """On the join screen of a table whose way has not been changed."""
    p.touch("more", "way", *WAYS[way], "Done")


def choose_plainly(p: Player, way: str = "slap") -> None:
    """On a new table's join screen: that way, with no practice and no catching up."""
    if p.app.view.has_reader and p.state.chosen_way is None:
        choose_way(p, way)
    p.touch("more", *["practice"] * p.app.scene.game.will_practise, "pace", "own pace", "Done")


def play_round(p: Player) -> None:
    """With no stickers. The people buzz as soon as they can, and always blame in turn."""
    done = len(p.state.board.rounds)
    for _ in range(500):
        if len((game := p.state).board.rounds) > done:
            break
        board = game.board
        if game.race.dog:
            pass
        elif board.accused:
            p.wait(0.3)
            p.buzz(*[seat for seat in game.holders(board.accused) if seat in game.people][:1])
        elif board.turn in game.people:
            pet = PETS[(len(board.pile) + len(board.ruled_out)) % 2 * 3 + len(board.ruled_out) // 2]
            p.send("accuse" if board.pile else "open", pet)
        p.wait(0.3)
    p.wait(3.1 if p.state.drumroll else 0.1)


def players(p: Player) -> Iterator[str]:
    p.touch("people")
    yield "no-players"
    p.touch("OK", "pets")
    p.buzz(1, 2)
    p.touch("seat 1")
    yield "pick-a-face"
    p.touch("Name", "key z", "key o", "more keys", "key é")
    yield "type-a-name"
    p.touch("Done", "face-unicorn")
    for name in ("Ada", "Bo", "Cy", "Dee", "Eli", "Flo", LONG_NAME, "Sam"):
        p.send("set-name", 2, name)
    p.touch("seat 2")
    yield "pick-a-player"
    p.touch("Colour")
    yield "pick-a-colour"
    p.touch("Green", "more", "clear")
    yield "empty-the-seats"
    p.touch("No", "back", "back", "people")
    yield "all-players"
    p.touch("Zoé")
    yield "player-page"
    p.touch("Delete")
    yield "delete-player"
    p.touch("No", "back", "back")
    p.set("cafe.enabled", True)
    p.touch("pets", "seat 2", "Not me", "Name")
    yield "cafe-names"
    p.touch("My own")
    p.type("Captain Underpants")
    p.touch("Done", "back")
    yield "name-waits"
    p.touch("back", "gear", "A name waits")
    yield "names-waiting"
    p.touch("Captain Underpants")
    yield "judge-name"


def party(p: Player) -> Iterator[str]:
    p.touch("pets")
    p.buzz(1, 2, 3, 4)
    take_face(p, 1, "unicorn", "Zoé")
    take_face(p, 2, "dragon", LONG_NAME)
    take_face(p, 3, "owl")
    p.touch("more", "practice", "robots")
    yield "robots"
    p.touch("Sleepy", "more", "robots", "Turbo")
    choose_way(p, "never")
    p.wait(6)
    yield "join-party"
    p.touch("Start")
    yield "youngest-party"
    p.touch("Zoé", "cat")
    yield "chant"
    p.touch("fish")
    p.wait(0.2)
    p.buzz(2, 3, seconds=0.03)
    p.wait(1.4)
    yield "photo-finish"
    p.touch("parrot")
    p.until(lambda: p.state.board.turn in p.state.robots)
    yield "robot-blames"
    play_round(p)
    p.wait(1.3)
    yield "splat"
    p.wait(2)
    yield "proof-even"
    p.touch("pause", "Players", "player 2")
    yield "player-in-game"
    p.touch("Leave", "Yes")
    p.buzz(2)
    yield "back-again"
    p.touch("That’s me")
    p.sim.step = p.table.step  # nobody need watch the other rounds
    while not p.state.winners:
        play_round(p)
    p.sim.step = p.app.step
    p.touch("Who won?")
    p.wait(7)
    yield "awards"
    p.touch("Rematch")
    yield "same-as-last-time"
    p.set("phones.enabled", True)
    p.send("web-up", "http://192.168.100.200:8080")
    yield "join-with-phones"
    for _ in range(2):
        p.send("seat-phone", digest(p.send("make-link", "player", True).value.token), 1, "")
    p.wait(0.5)
    yield "seat-asked-for"
    p.touch("No")
    p.touch("more")
    yield "more-options-again"
    p.touch("back", "back", "people", "Zoé")
    yield "player-page-played"
    p.restart(Home(p.table.store, p.table.features.settings.now))
    p.touch("cases")
    yield "who-is-here"
    p.touch("seat 1")
    yield "who-is-here-picked"
