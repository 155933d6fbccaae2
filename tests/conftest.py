import gc
import os
from itertools import count

import pytest
from hypothesis import settings

from culprit.speech.engine import ENGINE
from tests.support.pretend_pi import PretendPi

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.register_profile("quick", settings.get_profile("seeded"), max_examples=20)
settings.load_profile("seeded")


_NUMBERS = count()


def pytest_collection_finish():
    """Keeps the garbage collector from searching all the tests and modules again and again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real settings or store."""
    # Not in `tmp_path`, which costs more with each one made, and which few tests need.
    folder = tmp_path_factory.getbasetemp() / f"home-{next(_NUMBERS)}"
    monkeypatch.setenv("CULPRIT_HOME", str(folder))
    return folder


@pytest.fixture
def pi(tmp_path):
    with PretendPi(tmp_path) as pi:
        yield pi


@pytest.fixture
def broken_engine(monkeypatch):
    """The speech engine's process fails as it starts."""
    ENGINE.close()
    monkeypatch.setattr(ENGINE, "command", ["sh", "-c", "echo no lingware >&2"])
