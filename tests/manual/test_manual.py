"""The manual's links lead somewhere, its examples are true, and its buttons exist."""

import re
import shlex
from contextlib import ExitStack, chdir
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from culprit.folders import asset
from tests.manual.pages import PAGES, ROOT, anchors, bold, examples, links, name_of
from tests.support.running import cli, running_table

LABELS = {
    label.replace("’", "'")
    for path in asset("text", "en").glob("*.ftl")
    for label in re.findall(r"(?:^[\w-]+ =|\[\w+\]) (.+)", path.read_text("utf-8"), re.MULTILINE)
}
# These have bold words of another kind: the names of pieces or products, or results.
WITHOUT_BUTTONS = {"hardware/plans/dimensions.md", "docs/figures.md", "docs/images.md"}


def broken_links(page):
    for link in links(page):
        parts = urlsplit(link)
        if not parts.scheme:
            target = page.parent / unquote(parts.path) if parts.path else page
            anchor = unquote(parts.fragment)
            if not target.exists() or (anchor and anchor not in anchors(target)):
                yield link


def untrue_examples(page, folder):
    """`cat FILE` shows a file that the reader has, and a table can be left running with `&`."""
    with chdir(folder), ExitStack() as running:
        for command, shown in examples(page):
            match shlex.split(command):
                case ["cat", name]:
                    Path(name).write_text(shown, "utf-8")
                case ["culprit", "run", "--headless", "&"]:
                    running.enter_context(running_table())
                case ["culprit", *words]:
                    if (output := cli(*words).output) != shown:
                        yield command, output
                case _:
                    yield command, "only culprit's own commands can be tried"


def unknown_buttons(page):
    """Bold words are a label on the screen or the phone, or else a sentence or a figure."""
    for words in bold(page):
        if words.replace("’", "'") not in LABELS and not re.search(r"[.:]$|^[\d ]+$", words):
            yield words


def test_every_link_and_picture_leads_somewhere():
    assert sum(len(links(page)) for page in PAGES) > 100
    assert [(name_of(page), link) for page in PAGES for link in broken_links(page)] == []


def test_the_readme_leads_to_every_page_of_docs():
    linked = {ROOT / urlsplit(link).path for link in links(ROOT / "README.md")}
    assert set(ROOT.glob("docs/*.md")) - linked == set()


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=name_of)
def test_each_example_prints_what_is_shown(page, tmp_path):
    assert list(untrue_examples(page, tmp_path)) == []


def test_every_button_that_is_named_exists():
    pages = [page for page in PAGES if name_of(page) not in WITHOUT_BUTTONS]
    assert sum(len(bold(page)) for page in pages) > 100
    assert [(name_of(page), it) for page in pages for it in unknown_buttons(page)] == []


def test_each_kind_of_mistake_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The café's `PIN`\n\n"
        "[Good](#the-cafés-pin), [gone](gone.md), [moved](page.md#pin), ![lost](lost.png).\n\n"
        "| Choose **Teach the cards** or **Teach cards** |\n|---|\n\n"
        "```console\n"
        "$ culprit settings set sound.volume 60\nsound.volume = 60\n"
        "$ culprit settings set sound.volume 70\nsound.volume = 60\n"
        "```\n",
        "utf-8",
    )
    assert list(broken_links(page)) == ["gone.md", "page.md#pin", "lost.png"]
    assert list(unknown_buttons(page)) == ["Teach the cards"]
    assert [output for _, output in untrue_examples(page, tmp_path)] == ["sound.volume = 70\n"]
