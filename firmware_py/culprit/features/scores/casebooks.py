"""The casebooks of those at the table: their own, their team's, and the one that all share."""

from culprit.api.scores import ShowCasebook, TakeOverStars
from culprit.features.party.keeper import PartyKeeper
from culprit.features.settings import LiveSettings
from culprit.games.cases.casebook import Casebook, casebook, to_take_over
from culprit.games.cases.climbing import daily_books, ladder_book, shared_book
from culprit.games.cases.library import Library
from culprit.table.calls import Call


class Casebooks:
    def __init__(self, library: Library, party: PartyKeeper, settings: LiveSettings) -> None:
        self._library, self._party, self._settings = library, party, settings

    @ShowCasebook.handler
    def show(self, call: Call, query: ShowCasebook) -> Casebook:
        library, cafe = self._library, self._settings.now.cafe.enabled
        own, shared = (library.entries([book]) for book in self._books(query.seats))
        days = library.entries(daily_books(self._party.now, cafe))
        return casebook(own, shared, days, library.today())

    @TakeOverStars.handler
    def take_over(self, call: Call, command: TakeOverStars) -> None:
        own, shared = self._books(command.seats)
        entries = (self._library.entries([book]) for book in (own, shared))
        with call.store.transaction():
            for entry, won in to_take_over(*entries).items():
                self._library.note([own], entry, won)

    def _books(self, seats: tuple[int, ...]) -> tuple[str, str]:
        party, cafe = self._party.now, self._settings.now.cafe.enabled
        return ladder_book(party, cafe, seats), shared_book(party, cafe)
