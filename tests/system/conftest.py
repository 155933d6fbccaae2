import pytest

from tests.support.pi import Pi


@pytest.fixture
def pi(tmp_path):
    with Pi(tmp_path) as pi:
        yield pi
