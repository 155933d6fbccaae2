import pytest

from culprit.errors import InputError
from culprit.system import service, wifi
from culprit.system.protocol import Network, Wifi
from culprit.system.wifi import NO_WPA3, PROFILE


@pytest.fixture
def system(pi):
    pi.networks = {"Café: 1": "right password", "Open": ""}
    pi.system.set_country("DE")
    return pi.system


def test_the_radio_stays_off_until_there_is_a_country(pi):
    with pytest.raises(InputError, match="not a country"):
        pi.system.set_country("DE\ninstall cfg80211 sh")
    with pytest.raises(InputError, match="country first"):
        pi.system.scan()
    assert pi.system.wifi() == Wifi("off")


def test_a_computer_with_no_radio(pi, system):
    pi.has_radio = False
    assert system.wifi().mode == "absent"
    with pytest.raises(InputError, match="no Wi-Fi radio"):
        system.make_network("Table")


def test_joining_keeps_one_private_profile(pi, system):
    assert system.scan() == [Network("Open", 41, False), Network("Café: 1", 40, True)]
    assert system.join("Open", "").name == "Open"
    joined = system.join("Café: 1", "right password")
    assert joined == Wifi("joined", "DE", "Café: 1", "", ("192.0.2.7",))
    assert [path for _, path in pi.profiles().values()] == [pi.root / PROFILE]
    assert (pi.root / PROFILE).stat().st_mode & 0o777 == 0o600
    assert not [it for it in pi.commands if "right password" in " ".join(it)]
    assert system.wifi_off().mode == "off"


@pytest.mark.parametrize(
    ("name", "cause"), [("Café: 1", "did not accept"), ("Far away", "could not join")]
)
@pytest.mark.parametrize("before", ["off", "joined", "own"])
def test_a_failure_leaves_what_was_before(pi, system, before, name, cause):
    if before != "off":
        system.join("Open", "") if before == "joined" else system.make_network("Table")
    was = system.wifi(), pi.profiles()
    with pytest.raises(InputError, match=cause):
        system.join(name, "wrong password")
    assert (system.wifi(), pi.profiles()) == was


def test_a_name_and_a_password_stay_text(pi, system):
    name, password = "a\n[ipv4]\nmethod=shared", " \\s;# 'odd' "
    pi.networks[name] = password
    assert system.join(name, password).name == name
    assert pi.profiles()[pi.active][0]["ipv4"]["method"] == "auto"


@pytest.mark.parametrize(
    ("name", "password"),
    [("", ""), ("é" * 17, ""), ("A", "short"), ("A", "x" * 64), ("A", "12345678\nmode=ap")],
)
def test_what_wifi_cannot_carry_is_refused_at_once(pi, system, name, password):
    pi.commands.clear()
    with pytest.raises(InputError, match=r"1 to 32|8 to 63"):
        system.join(name, password)
    assert pi.commands == []


def test_the_own_network_keeps_its_password_and_outlasts_a_scan(system):
    own = system.make_network("Window")
    assert (own.mode, len(own.password), own.addresses) == ("own", 12, ("10.42.0.1",))
    assert len(system.scan()) == 2
    assert system.wifi() == own
    assert system.join("Open", "").password == ""
    assert system.make_network("Window") == own


def test_the_owners_country_outlasts_imagers(pi):
    pi.lay("boot/firmware/cmdline.txt", "rootwait cfg80211.ieee80211_regdom=GB quiet")
    pi.system.set_country("DE")
    assert (pi.boot_partition / "cmdline.txt").read_text() == "rootwait quiet"


def test_it_keeps_trying_a_router_that_was_not_ready(pi, system):
    assert not wifi.keep_trying(pi)
    system.join("Café: 1", "right password")
    pi.active, router = "", pi.networks.pop("Café: 1")
    assert wifi.keep_trying(pi) and system.wifi().mode == "idle"
    pi.networks["Café: 1"] = router
    assert wifi.keep_trying(pi) and system.wifi().mode == "joined"
    system.wifi_off()
    assert not wifi.keep_trying(pi) and system.wifi().mode == "off"


def test_an_idle_service_stays_for_as_long_as_there_is_a_network_to_keep(pi, monkeypatch):
    answers = [True, True, False]
    monkeypatch.setattr(service, "_IDLE_SECONDS", 0)
    monkeypatch.setattr(wifi, "keep_trying", lambda host: answers.pop(0))
    pi.system.clock()
    pi.service.join(60)
    assert answers == [] and not pi.service.is_alive()


@pytest.fixture
def broadcom(pi, system):
    pi.lay("sys/module/brcmfmac/holders/brcmfmac_wcc", "")
    pi.networks |= {"Both": "right password", "New": "right password"}
    pi.security = {"Both": "WPA2 WPA3", "New": "WPA3"}
    return pi


@pytest.mark.parametrize("fails_at_wpa3", [False, True])
def test_wpa3_is_given_up_only_by_a_radio_that_fails_at_it(broadcom, system, fails_at_wpa3):
    broadcom.fails_at_wpa3 = fails_at_wpa3
    assert system.join("Both", "right password").name == "Both"
    assert (broadcom.root / NO_WPA3).exists() == fails_at_wpa3
    unloaded = ("modprobe", "--remove", "brcmfmac_wcc", "brcmfmac") in broadcom.commands
    assert unloaded == fails_at_wpa3


@pytest.mark.parametrize("before", ["off", "own"])
def test_a_wrong_password_leaves_the_driver_and_the_network_as_they_were(broadcom, system, before):
    was = system.make_network("Table") if before == "own" else system.wifi()
    with pytest.raises(InputError, match="did not accept"):
        system.join("Both", "wrong password")
    assert system.wifi() == was and not broadcom.wpa3_is_off
    assert not (broadcom.root / NO_WPA3).exists()


def test_wpa3_comes_back_for_a_router_that_has_nothing_else(broadcom, system):
    broadcom.fails_at_wpa3 = True
    system.join("Both", "right password")
    broadcom.fails_at_wpa3 = False
    assert system.join("New", "right password").name == "New"
