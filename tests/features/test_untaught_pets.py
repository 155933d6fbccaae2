"""A table with a reader and no stickers must not ask for a proof that nobody can give."""

from culprit.games.cards import PetCard
from culprit.games.seats import OWNER
from tests.support.evening import Evening


def test_the_race_uses_the_pad_only_once_a_pet_card_is_taught(monkeypatch):
    monkeypatch.setattr("culprit.sim.stickers.card_under", None)
    evening = Evening()
    evening.do("start-pets")
    assert evening.view.has_reader and not evening.view.play.state.way.reader
    assert evening.do("teach", "04AA", PetCard(1, "cat"), by=OWNER).ok
    evening.do("start-pets")
    assert evening.view.play.state.way.reader
