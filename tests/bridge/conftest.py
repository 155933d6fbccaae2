import pytest

from tests.support.cafe import MOSQUITTO, open_cafe


@pytest.fixture
def cafe(tmp_path):
    if not MOSQUITTO:
        pytest.skip("several tables need Mosquitto")
    with open_cafe(tmp_path) as cafe:
        yield cafe
