"""`--language` changes the words for players, and nothing else."""

import json

import pytest
from pypdf import PdfReader

from culprit.errors import InputError
from culprit.games.cases.deck import Deck, Statement
from culprit.printing.kit import print_kit
from culprit.text.catalogue import catalogue
from culprit.text.message import say
from tests.support.running import cli
from tests.support.sweeps import sweep

OTHERS = ("de", "es", "fr", "it")
CASE = ("--deck", "retail", "--dossier", "3", "35", "8", "3", "11")


def without_texts(value, texts):
    if isinstance(value, dict):
        texts += [value["text"]] if "text" in value else []
        return {key: without_texts(it, texts) for key, it in value.items() if key != "text"}
    return [without_texts(it, texts) for it in value] if isinstance(value, list) else value


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("command", [("check", *CASE), ("cases", "--dossier", "1")])
@pytest.mark.sweep
def test_only_a_proofs_text_differs_in_the_json_and_every_line_in_words(command, language):
    english, other = [], []
    run = [*command, "--explain"]
    before = without_texts(json.loads(cli(*run, "--json").stdout), english)
    after = without_texts(json.loads(cli(*run, "--json", "--language", language).stdout), other)
    assert before == after and english and not set(english) & set(other)
    lines = [set(cli(*run, "--language", it).stdout.splitlines()) for it in ("en", language)]
    assert lines[0] & lines[1] == {""}


def test_a_replay_comes_out_the_same_in_other_words_and_pictures(tmp_path):
    script = tmp_path / "game.txt"
    script.write_text("pets 1 2 3 no-reader\n1 open cat\n2 accuse fish\n2.4 buzz 3\n")

    def replay(language, *more):
        return cli("replay", str(script), "--language", language, *more).stdout

    assert replay("en", "--json") == replay("de", "--json")
    said = [replay(it, "--shots", str(tmp_path / it)).splitlines() for it in ("en", "de")]
    assert said[0] and not set(said[0]) & set(said[1])
    pictures = [(tmp_path / it / "0002-accuse.png").read_bytes() for it in ("en", "de")]
    assert pictures[0] != pictures[1]


@pytest.mark.parametrize("language", sweep(OTHERS, quick=["de"]))
def test_the_kit_is_printed_in_the_language(tmp_path, language):
    parts = ("--only", "guide", "--only", "statements", "--only", "campaign")
    assert cli("print", str(tmp_path / "kit.pdf"), "--language", language, *parts).exit_code == 0
    pdf = PdfReader(tmp_path / "kit.pdf")
    assert pdf.outline[0].title == catalogue(language).word(say("kit-part-guide"))
    text = " ".join(page.extract_text() for page in pdf.pages)
    assert "…" not in text and not {"the", "did", "lying"} & set(text.split())


def test_an_unknown_language_is_refused_with_the_known_ones():
    result = cli("check", *CASE, "--language", "tlh")
    assert result.exit_code == 2 and all(f"'{it}'" in result.stderr for it in ("en", *OTHERS))


@pytest.mark.parametrize("language", OTHERS)
def test_a_kits_refusal_is_in_its_readers_language_whatever_the_kits(language):
    unassigned = Statement("\u0378", means="I did it")
    deck = Deck("Ours", dict.fromkeys(range(1, 31), unassigned))
    refusals = []
    for kits in ("en", language):
        with pytest.raises(InputError) as refusal:
            print_kit(deck, "a4", ["statements"], language=kits)
        refusals.append(refusal.value)
    assert str(refusals[0]) == str(refusals[1])
    assert "\n  statement 1: \u0378 (U+0378)\n  statement 2:" in str(refusals[1])
    worded = catalogue(language).word(refusals[0].message)
    assert "U+0378" in worded and "statement" not in worded and "more" not in worded
