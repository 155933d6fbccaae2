import pytest

from culprit.doctor.reader_search import candidates
from tests.support.file_trees import lay


@pytest.mark.parametrize(("chip", "port"), [("bcm2712", "ttyAMA0"), ("bcm2711", "serial0")])
def test_the_search_tries_the_port_that_is_on_the_header_and_no_other(tmp_path, chip, port):
    board = f"raspberrypi,model-b\0brcm,{chip}\0"
    lay(tmp_path, {"proc/device-tree/compatible": board, "dev/serial0": "", "dev/ttyAMA0": ""})
    assert {it.split(":")[1] for it in candidates(tmp_path)} == {f"/dev/{port}"}
