import os

import pytest
from hypothesis import settings

from tests.support.pretend_pi import PretendPi

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real settings or store."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CULPRIT_HOME", str(folder))
    return folder


@pytest.fixture
def pi(tmp_path):
    with PretendPi(tmp_path) as pi:
        yield pi
