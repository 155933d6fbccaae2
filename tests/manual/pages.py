"""The manual's pages, read as a Markdown viewer reads them."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("hardware/**/*.md")])


def name_of(page):
    return str(page.relative_to(ROOT))


@cache
def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def inlines(page):
    return [token for block in blocks(page) for token in block.children or ()]


def links(page):
    """Where each link and picture points."""
    found = (token.attrGet("href") or token.attrGet("src") for token in inlines(page))
    return [target for target in found if target]


def anchors(page):
    """The names that GitHub gives to the headings."""
    found = []
    for opening, heading in pairwise(blocks(page)):
        if opening.type == "heading_open":
            text = "".join(part.content for part in heading.children)
            found.append(re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-"))
    return found


def bold(page):
    found, words = [], None
    for token in inlines(page):
        if token.type == "strong_open":
            words = ""
        elif token.type == "strong_close":
            found.append(words)
            words = None
        elif words is not None:
            words += " " if token.type == "softbreak" else token.content
    return found


def examples(page):
    """Each command of the `console` blocks, with the output that is shown for it."""
    shown = "".join(block.content for block in blocks(page) if block.info == "console")
    before, *runs = re.split(r"^\$ ", shown, flags=re.MULTILINE)
    assert not before, f"{page.name}: a console block must begin with a command"
    return [tuple(run.split("\n", 1)) for run in runs]
