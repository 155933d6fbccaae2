"""The language that the table speaks: the party's choice, or else its own."""

from culprit.api.party import ChooseLanguage
from culprit.features.party.keeper import PartyKeeper
from culprit.features.pin import PinLock
from culprit.features.settings import LiveSettings
from culprit.settings import file
from culprit.settings.keys import LANGUAGE
from culprit.settings.model import Settings
from culprit.table.calls import Call, Task


class Language:
    def __init__(self, party: PartyKeeper, settings: LiveSettings, lock: PinLock) -> None:
        self._party, self._settings, self._lock = party, settings, lock
        settings.followers.append(self._follow_settings)

    @property
    def now(self) -> str:
        return self._party.language or self._settings.now.table.language

    @ChooseLanguage.handler
    def choose(self, call: Call, command: ChooseLanguage) -> Task[None]:
        settings = self._settings
        chosen = file.changed_all(settings.now, {LANGUAGE: command.language}).table.language
        self._party.choose_language(chosen)
        yield call.store.ticket
        if not (settings.now.cafe.enabled or self._lock.is_guest(call.sender)):
            yield from settings.change(call, {LANGUAGE: chosen})

    def _follow_settings(self, old: Settings) -> None:
        if old.table.language != self._settings.now.table.language:
            self._party.choose_language("")
