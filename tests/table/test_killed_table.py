from itertools import islice

import pytest

from tests.support.kills import kill, lost


@pytest.mark.sweep
def test_a_killed_table_loses_nothing_that_it_showed(home):
    home.mkdir()
    kinds = set()
    for seed in range(60):  # what is shown before a kill depends on the machine's pace
        facts = kill(home, seed, lambda told, seed=seed: list(islice(told, 10 + 3 * (seed % 8))))
        shown = [fact for fact in facts if fact[0]]
        kinds |= {kind for _, kind, _ in shown}
        assert lost(home, shown) == []
        if seed >= 7 and kinds >= {"enrolment", "setting"} and kinds & {"token", "verdict"}:
            return
    raise AssertionError(f"only {kinds} were shown")


def test_what_was_never_stored_counts_as_lost(home):
    home.mkdir()
    facts = [(True, "setting", 7), (True, "enrolment", "04AB"), (True, "token", ("key", 0, 1))]
    assert lost(home, facts) == facts
