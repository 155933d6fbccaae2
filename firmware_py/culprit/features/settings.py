"""The settings in force, and who may change which."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from culprit.api.attention import Concern
from culprit.api.settings import ChangeSettings, ShowSettings
from culprit.errors import InputError
from culprit.features.library import TableLibrary
from culprit.settings import file
from culprit.settings.keys import BROKER, KEYS, PIN, shown_value
from culprit.settings.model import Settings
from culprit.table.calls import Call, Task
from culprit.text.message import say

_MOST_PROBLEMS = 3


class LiveSettings:
    def __init__(self, loaded: file.Loaded, folder: Path | None, library: TableLibrary) -> None:
        self.now, self._problems = loaded.settings, loaded.problems
        # Each is called with the old settings, once the new ones are in force.
        self.followers: list[Callable[[Settings], object]] = []
        self.folder, self._library = folder, library

    def adopt(self, settings: Settings) -> None:
        old, self.now = self.now, settings
        for follow in self.followers:
            follow(old)

    def adopt_file(self, content: bytes) -> None:
        loaded = file.parse(content)
        self._problems = loaded.problems
        self.adopt(loaded.settings)

    def concerns(self, now: float) -> Iterator[Concern]:
        for problem in self._problems[:_MOST_PROBLEMS]:
            yield Concern("settings", problem, say("attention-settings-remedy"))
        if why := self._library.why_unusable(self.now.cases.deck):
            yield Concern("deck", why, say("attention-deck-remedy"))

    def change(self, call: Call, values: Mapping[str, object]) -> Task[None]:
        folder, wanted = self.folder, file.changed_all(self.now, values)
        call.warn_of_fonts(*(it for it in wanted.texts if it not in self.now.texts))

        def write() -> None:
            if folder:
                call.store.rescue_settings()
                file.change_all(folder, values)
                self._problems = file.load(folder).problems

        yield from call.wait_until_saved(call.store.run(write))
        self.adopt(file.changed_all(self.now, values))

    @ShowSettings.handler
    def show(self, call: Call, query: ShowSettings) -> dict[str, Any]:
        return {key: shown_value(self.now, key) for key in KEYS if key != PIN}

    @ChangeSettings.handler
    def change_as_asked(self, call: Call, command: ChangeSettings) -> Task[None]:
        values = command.values
        if values.get(BROKER) == shown_value(self.now, BROKER):  # sent back as it was shown
            values = values | {BROKER: self.now.cafe.broker}
        if call.sender.role == "remote" and PIN in values:
            raise InputError(say("web-at-the-table", key=PIN))
        wanted = file.changed_all(self.now, values)
        if call.sender.role == "remote" and wanted.phones.enabled > self.now.phones.enabled:
            raise InputError(say("web-at-the-table", key="phones.enabled"))
        if call.sender.role != "owner" and wanted.lacks_pin > self.now.lacks_pin:
            raise InputError(say("pin-cafe-first"))
        # A program on the table may name a deck that is yet to come, as the file may.
        if call.sender.role != "owner" and wanted.cases.deck != self.now.cases.deck:
            self._require_deck(wanted.cases.deck)
        return self.change(call, values)

    def _require_deck(self, key: str) -> None:
        try:
            self._library.deck(key)
        except InputError as error:
            raise InputError(say("web-bad-setting", key="cases.deck", why=error.message)) from None
