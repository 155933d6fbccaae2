"""Model-labelled sentences, written apart from the grammar: each is read rightly or refused."""

import re
from itertools import permutations
from pathlib import Path

import pytest

from culprit.games.cases.logic.suspects import SUSPECTS
from culprit.games.cases.statements.errors import StatementError
from culprit.games.cases.statements.reading.parser import parse
from culprit.games.cases.statements.writing.readback import read_back
from culprit.text.catalogue import english
from tests.games.cases.statements.oracle import CM, assert_means, assert_same, formula_of
from tests.support.sweeps import sweep

LINES = Path(__file__).with_name("plain_sentences.txt").read_text("utf-8").splitlines()
ROWS = [
    re.fullmatch(r"(.*?) ([=~!])(?: (.*))?", line).groups()
    for line in LINES
    if line and not line.startswith("#")
]


def labelled(expression):
    code = compile(expression, "plain_sentences.txt", "eval")

    def truth(w):
        names = {"C": w.did, "I": w.all - w.did, "L": w.lie, "T": w.all - w.lie, "S": w.all}
        names |= {"carn": w.meat, "herb": w.plants, "me": w.me, "cm": CM}
        names |= {"near": w.beside, "over": w.over, "under": w.under}
        names |= {"pairs": lambda group: permutations(group, 2)}
        return eval(code, names | {suspect.name: suspect.number for suspect in SUSPECTS})

    return truth


@pytest.mark.parametrize(
    ("sentence", "mark", "expression"), sweep(ROWS, quick=ROWS[::8]), ids=[row[0] for row in ROWS]
)
def test_a_sentence_is_read_as_a_plain_reader_reads_it(sentence, mark, expression):
    try:
        formula_of(sentence)
    except StatementError:
        assert mark != "=", "refused"
    else:
        assert mark != "!", "read, though it has no one meaning"
        assert_means(sentence, labelled(expression))
        assert_same(english(read_back(parse(sentence, SUSPECTS), SUSPECTS)), sentence)
