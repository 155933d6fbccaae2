"""Arguments from a terminal that does not write UTF-8."""

import os

import pytest

from tests.support.running import cli, running_table

LATIN_1 = os.fsdecode(b"Zo\xe9")


@pytest.fixture
def deck(tmp_path):
    (path := tmp_path / f"{LATIN_1}.csv").write_text("1, I did it\n")
    return str(path)


def assert_refused(*words):
    result = cli(*words, LATIN_1)
    assert result.exit_code == 2 and not result.stdout
    assert result.stderr.startswith('culprit: "Zo\ufffd" is not UTF-8')


def test_a_seed_is_refused():
    assert_refused("cases", "--dossier", "1", "--seed")


def test_what_cannot_be_sent_to_a_running_table_is_refused_and_not_kept(deck, home):
    with running_table():
        assert_refused("deck", "import", deck, "--name")
    assert not list(home.glob("decks/*"))


def test_a_file_may_have_such_a_name(deck):
    assert cli("deck", "import", deck, "--name", "Zoé").exit_code == 0
