"""A table with no screen, and people who send it commands."""

from culprit.api.phones import digest
from culprit.assembly import Home
from culprit.games.party import seat_name
from culprit.games.seats import GUEST, OWNER, SCREEN, Sender
from culprit.sim.replay import Replay
from culprit.sim.virtual_table import VirtualTable
from culprit.text.catalogue import english
from tests.support.commands import named

# Seat 1 blames the pet that seat 2 has already played, and takes a token.
ROUND = ["open cat", "accuse fish", "buzz 2", "accuse hamster", "buzz 1", "accuse fish"]
GAME = ROUND * 3


class Evening(Replay):
    def __init__(self, **home):
        super().__init__(VirtualTable(Home(**home)))

    def do(self, name, *args, by=SCREEN):
        replies = []
        self.table.send(named(name, *args), by, replies.append)
        self.sim.wait(0.01)
        while not replies:
            self.sim.wait(0.1)
        return replies[0]

    def lines(self, *lines):
        assert self.do("lines", list(lines), by=OWNER).ok

    def names(self):
        party = self.table.view(GUEST).party
        return {seat: english(seat_name(party, seat)) for seat in party.seats}

    def pages(self):
        return {it.name: it for it in self.do("list-players").value}

    @property
    def view(self):
        return self.table.view(SCREEN)

    def seat_phone(self, seat, name=""):
        """Gives the sender that the web service would be for it."""
        self.do("web-up", "http://localhost", by=OWNER)
        key = digest(self.do("make-link", "player", True, by=OWNER).value.token)
        assert self.do("seat-phone", key, seat, name, by=OWNER).ok
        return Sender("seat", seat, key)
