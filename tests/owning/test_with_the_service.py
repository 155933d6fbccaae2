"""The screens above the real root service, which the stand-in of the tours must not outrun."""

from dataclasses import replace

import pytest

from culprit.store.backups.stick import FOLDER
from tests.support.pi import Pi
from tests.support.player import Player
from tests.support.tours.machine import choose


@pytest.fixture
def real(tmp_path):
    with Pi(tmp_path) as real:
        yield real


@pytest.fixture
def p(pi, real):
    return Player(replace(pi.boot(), system=real.system, disks=lambda: len(real.disks)))


def test_a_wrong_password_leaves_the_tables_own_network_up(real, p):
    real.networks["Café"] = r"a b\c;d#1"
    choose(p, "gear", "This table", "Wi-Fi", "GB", "Make its own", "Yes", "back")
    choose(p, "Join a network", "network Café")
    p.type("not the one")
    choose(p, "Done")
    assert "did not accept that password" in p.text and real.system.wifi().mode == "own"
    p.touch("Try again")
    p.type("\b" * 11 + real.networks["Café"])
    choose(p, "Done")
    assert "In the network “Café”, at 192.0.2.7" in p.text


def test_a_stick_gets_its_copy_and_gives_its_update_and_is_let_go(real, p):
    folder = real.plug()
    real.update_file("9.0").rename(folder / "culprit-9.0.culprit-update")
    p.wait(10)
    assert len(list(folder.glob(f"{FOLDER}/*/*.zip"))) == 1
    choose(p, "gear", "This table", "Update", "culprit-9.0")
    assert "to 9.0?" in p.text and real.disks[0].mounted is None
