"""Players who know nothing but their views, as JSON. Run as a program, it plays both games."""

import json
import sys
from random import Random

import msgspec

from culprit.games.seats import SCREEN, Sender
from culprit.sim.virtual_table import VirtualTable

PETS = ("cat", "fish", "hamster", "parrot", "rabbit", "turtle")


class Party:
    def __init__(self):
        self.sim, self.rng = VirtualTable(), Random(1)

    def look(self, viewer=SCREEN):
        view = json.loads(msgspec.json.encode(self.sim.table.view(viewer)))
        return view["play"]["state"], view["commands"]

    def do(self, sender, name, *args):
        replies = []
        self.sim.table.send(self.sim.table.handlers.read(name, args), sender, replies.append)
        self.sim.wait(1)
        assert replies[0].ok, (name, args, replies)

    def pets(self):
        seats = [Sender("seat", seat) for seat in (1, 2, 3)]
        self.do(SCREEN, "start-pets", {"reader": False})
        for me in seats:
            self.do(me, "join", me.seat)
        self.do(SCREEN, "begin", 2)
        while not self.look()[0]["winners"]:
            me = self.rng.choice(seats)
            game, commands = self.look(me)
            if mine := {"open", "accuse"} & set(commands):
                self.do(me, *mine, self.rng.choice([it for it in PETS if it not in game["gone"]]))
            elif game["accused"] in (game["hand"] or ()) and game["turn"] != me.seat:
                self.do(me, "touch", me.seat)
            else:
                self.sim.wait(0.5)
        return max(player["tokens"] for player in self.look()[0]["players"])

    def campaign(self):
        """They solve each case with `culprit check`'s engine, from the sentences on show."""
        from culprit.decks.built_in import house_deck
        from culprit.games.cases.logic.solver import solve

        self.do(SCREEN, "start-cases", {"mode": "campaign"})
        while True:
            self.do(SCREEN, "start")
            self.sim.wait(3)
            case, deck = self.look()[0], house_deck()
            dossier = deck.dossier(case["dossier"]["number"])
            cards = [
                deck.loose_card(it["text"], at, dossier) for at, it in enumerate(case["cards"], 1)
            ]
            self.do(SCREEN, "call-culprit")
            for suspect in solve(dossier, [card.meaning for card in cards]).solutions[0].culprits:
                self.do(SCREEN, "name-suspect", suspect)
            self.do(SCREEN, "answer")
            case, commands = self.look()
            if "next" not in commands:
                return case["campaign"]["attempt"]["rank"]
            self.do(SCREEN, "next")


if __name__ == "__main__":
    print(Party().pets(), Party().campaign(), "pygame" in sys.modules)
