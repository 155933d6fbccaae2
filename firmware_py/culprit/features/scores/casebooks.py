"""The casebook of whoever is at the table."""

from culprit.api.scores import ShowCasebook
from culprit.features.party.keeper import PartyKeeper
from culprit.features.settings import LiveSettings
from culprit.games.cases.casebook import Casebook, casebook
from culprit.games.cases.library import Library
from culprit.table.calls import Call


class Casebooks:
    def __init__(self, library: Library, party: PartyKeeper, settings: LiveSettings) -> None:
        self._library, self._party, self._settings = library, party, settings

    @ShowCasebook.handler
    def show(self, call: Call, query: ShowCasebook) -> Casebook:
        books = self._library.books(self._party.now, self._settings.now.cafe.enabled)
        return casebook(self._library.entries(books), self._library.today())
