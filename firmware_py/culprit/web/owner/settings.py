"""The owner's page of settings."""

from typing import Any

from aiohttp import web

from culprit.api.decks import ListDecks
from culprit.api.settings import ChangeSettings, ShowSettings
from culprit.api.stream import TableStream
from culprit.errors import InputError
from culprit.games.seats import REMOTE
from culprit.settings.keys import KEYS, MENU_ORDER, choice_label
from culprit.settings.values import LONGEST_CRIME, MOST_CRIMES, spell
from culprit.text.message import Text, say, sentences
from culprit.web.api import notes_response, read_json
from culprit.web.owner.visits import Visit
from culprit.web.pages import page

# The settings file wants quotes and brackets, and a form does not.
_WANTED = {
    "pets.crimes": say("web-wants-crimes", most=MOST_CRIMES, longest=LONGEST_CRIME),
    "sound.output": say("web-wants-sound-card"),
}


class SettingsPage:
    def __init__(self, table: TableStream) -> None:
        self._table = table

    async def show(self, visit: Visit) -> web.Response:
        sections: dict[str, list[dict[str, Any]]] = {}
        shown = await self._table.call(ShowSettings(), REMOTE)
        decks = {it.key: it.label for it in await self._table.call(ListDecks()) if not it.fault}
        for key in filter(shown.__contains__, MENU_ORDER):
            spec, value = KEYS[key], shown[key]
            lines = spec.kind.one_per_line
            text = "\n".join(value) if lines else value if isinstance(value, str) else spell(value)
            options = {value: value} | decks if key == "cases.deck" else _options(key, value)
            field = {"key": key, "spec": spec, "value": value, "text": text, "options": options}
            sections.setdefault(key.partition(".")[0], []).append(field)
        return page("owner/settings.html", sections=sections)

    async def save(self, request: web.Request) -> web.Response:
        values: dict[str, Any] = await read_json(request, dict[str, str])
        for key in values.keys() & KEYS.keys():
            spec = KEYS[key]
            if spec.kind.one_per_line:
                values[key] = values[key].splitlines()
            if spec.kind.read(values[key]) is None:
                wrong = say(
                    "setting-wrong", key=spec.label, wanted=_WANTED.get(key, spec.kind.wanted)
                )
                raise InputError(sentences(wrong, spec.kind.hint(values[key])))
        reply = await self._table.reply_to(ChangeSettings(values), REMOTE)
        return notes_response(say("web-saved"), *reply.notes)


def _options(key: str, value: Any) -> dict[Any, Text]:
    choices = KEYS[key].choices
    return {it: choice_label(key, it) for it in (*choices, value)} if choices else {}
