import pytest

from tests.support.pretend_pi import PretendPi


@pytest.fixture
def pi(tmp_path):
    with PretendPi(tmp_path) as pi:
        yield pi
