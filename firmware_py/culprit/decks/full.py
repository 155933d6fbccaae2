"""The full form of a deck file: TOML, with a name and any suspects and dossiers of its own."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from culprit.decks.built_in import RETAIL
from culprit.decks.faults import (
    Faults,
    card_fault,
    excerpt,
    name_fault,
    on_card,
    sentence_fault,
    tidy,
)
from culprit.games.cases.deck import HIGHEST_NUMBER, Deck, Statement
from culprit.games.cases.logic.dossiers import DOSSIERS, Dossier
from culprit.games.cases.logic.suspects import SUSPECTS, Suspect
from culprit.games.cases.statements.reading.tokens import lexicon_of, plain_words
from culprit.text.message import Message, Text, listed, say

_KEYS = ("name", "based_on", "statements", "suspects", "dossiers", "confirmed", "reconfirmed")
_DIETS = ("carnivore", "herbivore")
_TALLEST = 9999
_MOST_MINUTES = 99
_MOST_KEYS = 50
_ENDLESS_KEY = re.compile(r"^(?:[^.=#\n]*\.){50}", re.MULTILINE)

_Path = tuple[str, ...]


def parse_range(value: object) -> tuple[int, int] | None:
    """2, "2" or "1-2" as the fewest and the most."""
    found = re.fullmatch(r"(\d{1,4})(?: ?(?:[-–—]|to|or) ?(\d{1,4}))?", tidy(str(value)))
    if not found or int(found[2] or found[1]) < int(found[1]):
        return None
    return int(found[1]), int(found[2] or found[1])


def dossier_fault(dossier: Dossier) -> Message | None:
    """Why a dossier's numbers do not go together."""
    if dossier.culprits > dossier.suspects:
        return say("file-cannot-hold", suspects=dossier.suspects, count=str(dossier.culprits))
    if dossier.count[1] > dossier.suspects:
        return say(
            f"file-cannot-tell-{dossier.counted}",
            suspects=dossier.suspects,
            count=str(dossier.count[1]),
        )
    return None


def read_full(text: str, over: Deck, faults: Faults, stored: bool = False) -> Deck:
    """The file's own cards. Its sentences and names must read, unless the table has `stored` it."""
    # tomllib's memory grows with the square of a dotted key's length.
    if found := _ENDLESS_KEY.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise faults.refusal(say("file-endless-key", line=str(line), text=excerpt(found[0])))
    try:
        document = tomllib.loads(text.replace("\N{NO-BREAK SPACE}", " "))
    except tomllib.TOMLDecodeError as error:
        raise faults.refusal(_not_toml(text, str(error))) from None
    except (RecursionError, ValueError):
        raise faults.refusal(say("file-endless-value")) from None
    return _Document(text, faults, stored).deck(document, over)


def _not_toml(text: str, error: str) -> Message:
    lines = text.rstrip().split("\n")
    cause, _, place = error.rpartition(" (at ")
    found = re.match(r"line (\d+)", place)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    if "overwrite" in cause or "twice" in cause:
        advice = say("file-toml-twice")
    elif re.search(r"= *[“”„‘’]", lines[number - 1][:200]):
        advice = say("file-toml-quotes")
    else:
        advice = say("file-toml-other", cause=cause[:80])
    return say("file-not-toml", line=str(number), text=excerpt(lines[number - 1]), advice=advice)


class _Document:
    def __init__(self, text: str, faults: Faults, stored: bool) -> None:
        self._text = text
        self._stored = stored
        self._faults = faults
        self._lines: dict[_Path, int] = {}

    def deck(self, document: dict[str, Any], over: Deck) -> Deck:
        top = self._table((), document, _KEYS)
        if "statements" not in top:
            self._fault((), say("file-no-statements"))
        elif isinstance(top["statements"], dict):
            self._faults.limit_cards(len(top["statements"]))
        name = self._name(("name",), top.get("name", over.name)) or over.name
        if excerpt(top.get("based_on", RETAIL)).casefold() != f'"{RETAIL}"':
            self._fault(("based_on",), say("file-based-on", key=RETAIL))
        suspects = list(SUSPECTS if "suspects" in top else over.suspects)
        dossiers = list(DOSSIERS if "dossiers" in top else over.dossiers)
        for path, number, value in self._numbered(top, "suspects", len(suspects)):
            suspects[number - 1] = self._suspect(path, suspects[number - 1], value)
        for path, number, value in self._numbered(top, "dossiers", len(dossiers)):
            dossiers[number - 1] = self._dossier(path, dossiers[number - 1], value)
        cast = self._distinct(tuple(suspects))
        statements = {
            number: statement
            for path, number, value in self._numbered(top, "statements", HIGHEST_NUMBER)
            if (statement := self._statement(path, number, value, cast))
        }
        retail = over.retail or "based_on" in top
        deck = Deck(name, statements, cast, tuple(dossiers), retail)
        # What was confirmed under release 2 is no consent to a reading that has changed since.
        known = self._confirmed("confirmed", top.get("confirmed", [])) & statements.keys()
        confirmed = {number for number in known if deck.last_misread_by(number) < 2}
        again = self._confirmed("reconfirmed", top.get("reconfirmed", []))
        return replace(deck, confirmed=again | confirmed)

    def _confirmed(self, key: str, value: object) -> frozenset[int]:
        if isinstance(value, list) and all(isinstance(number, int) for number in value):
            return frozenset(value)
        self._fault((key,), say("file-confirmed"))
        return frozenset()

    def _fault(self, path: _Path, cause: Text) -> None:
        self._lines = self._lines or _key_lines(self._text)
        path = tuple(key.casefold() for key in path)
        places = (self._lines.get(path[:length]) for length in range(len(path), 0, -1))
        self._faults.add(next(filter(None, places), 0), cause)

    def _table(self, path: _Path, value: object, keys: tuple[str, ...]) -> dict[str, Any]:
        if not isinstance(value, dict):
            self._fault(path, say("file-not-table", key=".".join(path), keys=", ".join(keys)))
            return {}
        table = {}
        for key in list(value)[:_MOST_KEYS]:
            if (plain := key.casefold()) in table:
                self._fault((*path, key), say("file-key-twice", key=key))
            elif plain in keys:
                table[plain] = value[key]
            else:
                self._fault(
                    (*path, key), say("file-no-key", key=excerpt(key), advice=_suggest(key, keys))
                )
        return table

    def _numbered(
        self, top: dict[str, Any], section: str, highest: int
    ) -> Iterator[tuple[_Path, int, object]]:
        table = top.get(section, {})
        if not isinstance(table, dict) or (section != "statements" and len(table) > _MOST_KEYS):
            self._fault((section,), say("file-not-numbered", section=section, highest=str(highest)))
            return
        seen = set()
        for key, value in table.items():
            path, number = (section, key), _whole(key)
            if number is None or not 1 <= number <= highest:
                self._fault(
                    path,
                    say("file-bad-number", key=excerpt(key), section=section, highest=str(highest)),
                )
            elif number in seen:
                self._fault(path, say("file-number-twice", number=str(number)))
            else:
                seen.add(number)
                yield path, number, value

    def _name(self, path: _Path, value: object) -> str | None:
        if not isinstance(value, str):
            self._fault(path, say("file-unquoted-name"))
        elif fault := name_fault(tidy(value)):
            self._fault(path, fault)
        else:
            return tidy(value)
        return None

    def _number(self, path: _Path, value: object, lowest: int, highest: int) -> int | None:
        number = _whole(value)
        if number is not None and lowest <= number <= highest:
            return number
        wanted = say("setting-wants-whole", least=lowest, most=str(highest))
        self._fault(
            path, say("file-bad-value", key=".".join(path), wanted=wanted, value=excerpt(value))
        )
        return None

    def _statement(
        self, path: _Path, number: int, value: object, suspects: tuple[Suspect, ...]
    ) -> Statement | None:
        given = self._table(path, value, ("text", "means")) if isinstance(value, dict) else None
        text, means = (value, "") if given is None else (given.get("text"), given.get("means", ""))
        if not isinstance(text, str) or not isinstance(means, str):
            table = '{ text = "…", means = "I did it" }'
            self._fault(path, say("file-unquoted-card", number=str(number), table=table))
            return None
        statement = Statement(tidy(text), tidy(means))
        if fault := (
            sentence_fault(statement.text)
            if self._stored
            else card_fault(number, statement, suspects)
        ):
            self._fault(path, on_card(number, fault))
        return statement

    def _suspect(self, path: _Path, suspect: Suspect, value: object) -> Suspect:
        given = self._table(path, value, ("name", "diet", "height_cm"))
        if "name" in given and (name := self._name((*path, "name"), given["name"])):
            if any(map(str.isalpha, name)):
                suspect = replace(suspect, name=name)
            else:
                self._fault((*path, "name"), say("file-no-letter", name=excerpt(name)))
        if "diet" in given:
            if (diet := tidy(str(given["diet"])).casefold()) in _DIETS:
                suspect = replace(suspect, diet=diet)
            else:
                self._fault(
                    (*path, "diet"),
                    say("file-no-diet", diet=excerpt(diet), advice=_suggest(diet, _DIETS)),
                )
        height = given.get("height_cm", suspect.height_cm)
        height = self._number((*path, "height_cm"), height, 1, _TALLEST)
        return replace(suspect, height_cm=height or suspect.height_cm)

    def _distinct(self, suspects: tuple[Suspect, ...]) -> tuple[Suspect, ...]:
        """Each name that the deck gives must pick out one suspect in a sentence."""
        if self._stored:
            return suspects
        for suspect, standard in zip(suspects, SUSPECTS, strict=True):
            if suspect.name == standard.name:
                continue
            path = ("suspects", str(suspect.number), "name")
            words = plain_words(suspect.name)
            twins = [at for at in suspects if at != suspect and plain_words(at.name) == words]
            accused = Statement(f"{lexicon_of(suspects).safe_name(suspect)} did it")
            if twins:
                self._fault(path, say("file-twins", number=twins[0].number, name=twins[0].name))
            elif card_fault(1, accused, suspects):
                self._fault(path, say("file-hard-name", name=excerpt(suspect.name)))
        return suspects

    def _dossier(self, path: _Path, dossier: Dossier, value: object) -> Dossier:
        given = self._table(path, value, ("suspects", "culprits", "truths", "lies", "minutes"))
        suspects, culprits = (
            self._number((*path, key), given.get(key, standard), lowest, len(SUSPECTS)) or standard
            for key, standard, lowest in (
                ("suspects", dossier.suspects, 2),
                ("culprits", dossier.culprits, 1),
            )
        )
        dossier = replace(dossier, suspects=suspects, culprits=culprits)
        if "truths" in given and "lies" in given:
            self._fault(path, say("file-both-counts", number=dossier.number))
        for key in filter(given.__contains__, ("truths", "lies")):
            if count := parse_range(given[key]):
                dossier = replace(dossier, counted=key, count=count)
            else:
                self._fault((*path, key), say("file-bad-count", key=key, value=excerpt(given[key])))
        if "minutes" in given:
            dossier = replace(dossier, minutes=self._minutes(path, given) or dossier.minutes)
        if fault := dossier_fault(dossier):
            self._fault(path, say("file-in-dossier", number=dossier.number, cause=fault))
        return dossier

    def _minutes(self, path: _Path, given: dict[str, Any]) -> tuple[int, int, int] | None:
        if isinstance(given["minutes"], list) and len(given["minutes"]) == 3:
            first, second, third = (_whole(limit) or 0 for limit in given["minutes"])
            if 0 < first <= second <= third <= _MOST_MINUTES:
                return first, second, third
        self._fault((*path, "minutes"), say("file-minutes", most=_MOST_MINUTES))
        return None


def _whole(value: object) -> int | None:
    if isinstance(value, int) and not 0 <= value <= 10**9:
        return None
    found = re.fullmatch(r"(\d{1,9})(\.0)?", str(value).strip())
    return int(found[1]) if found else None


def _suggest(word: str, known: tuple[str, ...]) -> Message:
    close = get_close_matches(word[:40].casefold(), known, n=1)
    if close:
        return say("file-meant", word=close[0])
    return say("file-use", words=listed(known, "or"))


def _key_lines(text: str) -> dict[_Path, int]:
    """Where each table and key stands, since tomllib keeps no places."""
    lines: dict[_Path, int] = {}
    table: _Path = ()
    for number, line in enumerate(text.split("\n"), 1):
        if found := re.match(r"(\[*)([^\]=#]*)[\]=]", line.strip()[:200]):
            path = tuple(key.strip(" \t\"'").casefold() for key in found[2].split("."))
            table, path = (path, path) if found[1] else (table, table + path)
            for length in range(1, len(path) + 1):
                lines.setdefault(path[:length], number)
    return lines
