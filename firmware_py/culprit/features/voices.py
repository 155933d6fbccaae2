"""Voices that the owner adds, one for a language."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from culprit import durable
from culprit.api import backups as api
from culprit.errors import InputError
from culprit.features.backups import Backups
from culprit.games.pets.cards import PETS
from culprit.speech.clips import LANGUAGE_ENTRY, added_voice
from culprit.table.calls import Call, Task
from culprit.text.languages import language_codes
from culprit.text.message import say

_MOST_CLIPS, _LARGEST_CLIP, _LARGEST_VOICE = 1000, 1_000_000, 50_000_000


class Voices:
    def __init__(self, data: Path | None, backups: Backups) -> None:
        self._data, self._backups = data, backups
        self.revision = 0  # rises when one is added or removed

    @api.ListVoices.handler
    def voices(self, call: Call, query: api.ListVoices) -> list[str]:
        return self._added()

    @api.AddVoice.handler
    def add_voice(self, call: Call, command: api.AddVoice) -> Task[None]:
        path = self._backups.incoming(command.upload)

        def add() -> None:
            try:
                place = added_voice(path.parent.parent, _language_of(path))
                durable.make_folder(place.parent)
                durable.write(place, path.read_bytes())
            finally:
                path.unlink(missing_ok=True)

        return self._change(call, add)

    @api.RemoveVoice.handler
    def remove_voice(self, call: Call, command: api.RemoveVoice) -> Task[None]:
        if self._data is None or command.language not in self._added():
            raise InputError(say("voices-none", language=command.language[:20]))
        return self._change(
            call, partial(durable.remove, added_voice(self._data, command.language))
        )

    def _added(self) -> list[str]:
        data = self._data
        return [code for code in language_codes() if data and added_voice(data, code).exists()]

    def _change(self, call: Call, change: Callable[[], None]) -> Task[None]:
        yield from call.wait_until_saved(call.store.run(change))
        self.revision += 1


def _language_of(path: Path) -> str:
    """The whole file is checked, so that no race finds its call missing."""
    import zipfile
    import zlib

    from culprit.store.backups.archive import unzip

    try:
        with zipfile.ZipFile(path) as voice:
            sizes = [entry.file_size for entry in voice.infolist()]
            if (
                len(sizes) > _MOST_CLIPS
                or max(sizes) > _LARGEST_CLIP
                or sum(sizes) > _LARGEST_VOICE
            ):
                raise InputError(say("voices-too-large"))
            language = unzip(voice, LANGUAGE_ENTRY).decode().strip()
            calls = {f"voice/{pet}.ogg" for pet in PETS}
            for name in sorted({*voice.namelist(), *calls} - {LANGUAGE_ENTRY}):
                if name not in voice.namelist() or not unzip(voice, name).startswith(b"OggS"):
                    raise InputError(say("voices-bad-clip", name=name[:60]))
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, RuntimeError, EOFError):
        raise InputError(say("voices-not-one")) from None
    if language not in language_codes():
        raise InputError(say("voices-other-language", language=language[:20]))
    return language
