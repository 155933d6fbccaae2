"""Needs attention: one list of what is wrong, and what to do about it.

A fault that lasts is asked of the feature that has it, so it leaves the list when it is mended.
Something that has happened, such as a loss, is stored until the owner has seen it.
"""

from collections.abc import Callable, Iterable

import msgspec
from msgspec import Struct

from culprit.api import attention as api
from culprit.api.attention import Concern
from culprit.errors import InputError
from culprit.store.store import Store
from culprit.table.calls import Call, Task
from culprit.text.message import Message, Text, say

MOST_NEWS = 20
# A fault that the owner has seen is news again once it has been gone for this long.
_GONE_SECONDS = 3600.0


class _Stored(Struct):
    news: list[Concern] = []
    seen: list[str] = []  # the kinds of lasting fault that the owner has seen


def _kind(concern: Concern) -> str:
    """Its words may hold a figure that changes, and a part may have several kinds of fault."""
    what = concern.what
    return f"{concern.part} {what.key}" if isinstance(what, Message) else concern.part


class Attention:
    def __init__(self, store: Store, now: float) -> None:
        self.sources: list[Callable[[float], Iterable[Concern]]] = []
        self.notices: list[Text] = []  # for the players, each shown once
        self._store, self._started = store, now
        self._last_there: dict[str, float] = {}
        self._of_screen: dict[str, Concern] = {}
        try:
            self._stored = msgspec.convert(store.preference("attention"), _Stored)
        except msgspec.ValidationError:
            self._stored = _Stored()

    def add(self, part: str, what: Text, remedy: Text = "") -> None:
        if (news := Concern(part, what, remedy, may_dismiss=True)) not in self._stored.news:
            self._stored.news = [*self._stored.news, news][-MOST_NEWS:]
            self._save()

    def take_stores_news(self) -> bool:
        """The store's thread leaves what it has found in a list. True if there was any."""
        found = bool(self._store.notices)
        while self._store.notices:
            self.add("saved data", self._store.notices.pop(0), say("attention-data-remedy"))
        return found

    def concerns(self, now: float) -> list[Concern]:
        lasting = [it for source in self.sources for it in source(now)]
        lasting += self._of_screen.values()
        self._last_there |= {_kind(it): now for it in lasting}
        stored = self._stored
        seen = [
            it
            for it in stored.seen
            if now < self._last_there.get(it, self._started) + _GONE_SECONDS
        ]
        if seen != stored.seen:
            stored.seen = seen
            self._save()
        unseen = (it for it in lasting if not (it.may_dismiss and _kind(it) in seen))
        return sorted([*stored.news[::-1], *unseen], key=lambda it: it.may_dismiss)

    @api.ShowAttention.handler
    def show(self, call: Call, query: api.ShowAttention) -> list[Concern]:
        self.take_stores_news()
        return self.concerns(call.now)

    @api.MarkSeen.handler
    def mark_seen(self, call: Call, command: api.MarkSeen) -> Task[None]:
        concern = command.concern
        if concern not in self.concerns(call.now):  # someone else was quicker
            return
        if not concern.may_dismiss:
            raise InputError(say("attention-stays"))
        if concern in self._stored.news:
            self._stored.news.remove(concern)
        else:
            self._stored.seen.append(_kind(concern))
        yield self._save()

    @api.ReportFault.handler
    def report_fault(self, call: Call, command: api.ReportFault) -> None:
        self._of_screen.pop(command.part, None)
        if command.what:
            self._of_screen[command.part] = Concern(command.part, command.what, command.remedy)

    @api.DismissNotice.handler
    def dismiss_notice(self, call: Call, command: api.DismissNotice) -> None:
        del self.notices[:1]

    def _save(self) -> int:
        return self._store.set_preference("attention", msgspec.to_builtins(self._stored))
