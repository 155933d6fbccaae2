"""Which scene shows a game of Who Did It? as it stands."""

from collections.abc import Container

from culprit.games.pets.view import PetsView
from culprit.screen.pets.after_practice import RULES_SEEN, AfterPractice
from culprit.screen.pets.joining import Joining
from culprit.screen.pets.options import SlapOffer
from culprit.screen.pets.proof import Drumroll, Proof
from culprit.screen.pets.racing import Racing
from culprit.screen.pets.winners import Winners
from culprit.screen.scene import Scene


def scene_for(game: PetsView, seen: Container[object]) -> type[Scene]:
    if game.reveal and game.reveal.at not in seen:
        return Proof
    if game.follows_practice and RULES_SEEN not in seen:
        return AfterPractice
    if game.offers_slap and game.phase == "joining":
        return SlapOffer
    return {"joining": Joining, "drumroll": Drumroll, "over": Winners}.get(game.phase, Racing)
