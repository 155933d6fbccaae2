"""All that the table says aloud, in one language."""

import re

from culprit.decks.built_in import house_deck, retail_deck
from culprit.folders import asset
from culprit.text.catalogue import catalogue
from culprit.text.message import say


def _topic(language: str, topic: str) -> dict[str, str]:
    keys = re.findall(r"^([\w-]+) =", asset("text", "en", f"{topic}.ftl").read_text("utf-8"), re.M)
    return {key: catalogue(language).word(say(key)) for key in keys if not key.endswith("-title")}


def narrated(language: str) -> list[str]:
    return [line for it in ("story", "idea", "narrator") for line in _topic(language, it).values()]


def statements(language: str) -> list[str]:
    word, decks = catalogue(language).word, (house_deck(), retail_deck())
    return [word(deck.wording(number)) for deck in decks for number in deck.statements]


def as_spoken(line: str) -> str:
    return re.sub("[“”„«»]", "", line).replace("’", "'")
