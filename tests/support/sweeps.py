"""Parameters of which `make test` takes a few, and `make test-all` takes all."""

import pytest


def sweep(values, quick):
    """For `parametrize`: each value that is not among the `quick` ones is marked as a sweep.

    A tuple stands for several arguments.
    """
    values, quick = list(values), list(quick)
    assert quick and all(it in values for it in quick), "`make test` needs some of the values"
    return [it if it in quick else _marked(it) for it in values]


def few_or_all(few, many):
    """For `parametrize`: how often to try, in `make test` and in the sweep."""
    return [few, _marked(many)]


def _marked(value):
    return pytest.param(*(value if isinstance(value, tuple) else [value]), marks=pytest.mark.sweep)
