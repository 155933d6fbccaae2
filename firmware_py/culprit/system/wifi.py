"""Wi-Fi, through NetworkManager. The table keeps one profile, and tries another in memory first."""

import json
import re
import secrets
import uuid
from contextlib import suppress
from pathlib import Path

from culprit import durable
from culprit.errors import InputError
from culprit.system import imager
from culprit.system.host import Failed, Host
from culprit.system.protocol import Network, Wifi
from culprit.text.message import say

PROFILE = "etc/NetworkManager/system-connections/culprit.nmconnection"
COUNTRY = "etc/modprobe.d/culprit-country.conf"
# Named so that it is read after the system's own options for the driver, and wins.
NO_WPA3 = "etc/modprobe.d/zz-culprit-no-wpa3.conf"
# Raspberry Pi OS's own 0x282000, and the bit for SAE_EXT: raspberrypi/linux, issue 7634.
_NO_WPA3_OPTION = "options brcmfmac feature_disable=0x2282000\n"
_ON_TRIAL = "run/NetworkManager/system-connections/culprit-trial.nmconnection"
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that looks like another
_JOIN_SECONDS = 60
_RADIO_SECONDS = 20


def show(host: Host) -> Wifi:
    device, _, active = _radio(host)
    links = json.loads(host.run("ip", "-json", "-4", "address", "show", "up", "scope", "global"))
    links.sort(key=lambda link: link.get("ifname") != device)
    found = tuple(it["local"] for link in links for it in link["addr_info"] if "local" in it)
    code = country(host)
    if not device:
        return Wifi("absent", code, addresses=found)
    if not active:
        return Wifi("idle" if _is_on(host) else "off", code, addresses=found)
    name, own = _describe(host, active)
    return Wifi("own" if own else "joined", code, name, _password(host) if own else "", found)


def set_country(host: Host, code: str) -> Wifi:
    listed = (host.root / "usr/share/zoneinfo/iso3166.tab").read_text(encoding="utf-8")
    if code not in re.findall(r"(?m)^[A-Z]{2}(?=\t)", listed):
        raise InputError(say("system-wifi-unknown-country", code=code[:20]))
    host.run("iw", "reg", "set", code)
    durable.make_folder((host.root / COUNTRY).parent)
    durable.write(host.root / COUNTRY, f"options cfg80211 ieee80211_regdom={code}\n".encode())
    imager.drop_country(host)
    return show(host)


def scan(host: Host) -> list[Network]:
    device, active = _turn_on(host)
    # One radio cannot look around while it is a network itself.
    own = active and _describe(host, active)[1]
    if own:
        host.run("nmcli", "connection", "down", "uuid", active)
    try:
        heard = _heard(host, device, "yes")
    finally:
        if own:
            _connect(host, active)
    return [
        Network(name, signal, bool(security))
        for name, (signal, security) in heard.items()
        if "802.1X" not in security and "WEP" not in security
    ]


def join(host: Host, name: str, password: str) -> Wifi:
    _check_name(name)
    # WPA takes a phrase of 8 to 63 bytes, or the key itself.
    phrase = 8 <= len(password.encode()) <= 63 and password.isprintable()
    if password and not phrase and not re.fullmatch(r"[0-9A-Fa-f]{64}", password):
        raise InputError(say("system-wifi-password-length"))
    was_on = _is_on(host)
    device, active = _turn_on(host)
    seen = _heard(host, device, "no").get(name)
    escaped = password.replace("\\", "\\\\").replace(" ", "\\s")
    offered = seen[1].split() if seen else []
    kind = "sae" if offered == ["WPA3"] else "wpa-psk"
    sections = (
        f"[wifi]\nssid={_as_bytes(name)}\nmode=infrastructure\nhidden={str(not seen).lower()}\n"
        # A radio that dozes answers phones late.
        "powersave=2\n"
        + (f"[wifi-security]\nkey-mgmt={kind}\npsk={escaped}\n" if password else "")
        + "[ipv4]\nmethod=auto\n[ipv6]\nmethod=auto\n"
    )
    try:
        try:
            _change_to(host, sections, active, was_on)
        except Failed:
            if not _other_driver_may_help(host, offered):
                raise
            _try_other_driver(host, sections, active, was_on)
    except Failed as error:
        if "Secrets were required" in error.cause:
            raise InputError(say("system-wifi-wrong-password", name=name)) from None
        raise InputError(say("system-wifi-not-joined", name=name)) from None
    return show(host)


def make_network(host: Host, name: str) -> Wifi:
    _check_name(name)
    was_on = _is_on(host)
    device, active = _turn_on(host)
    sections = (
        f"[wifi]\nssid={_as_bytes(name)}\nmode=ap\nband=bg\n"
        f"[wifi-security]\nkey-mgmt=wpa-psk\nproto=rsn\npairwise=ccmp\ngroup=ccmp\npmf=1\n"
        f"psk={_password(host)}\n"
        # Guests reach the table, and not the network on its cable.
        f"[ipv4]\nmethod=shared\nrouting-rule1=priority 100 from 0.0.0.0/0 iif {device} "
        "type prohibit\n[ipv6]\nmethod=disabled\n"
    )
    _change_to(host, sections, active, was_on)
    return show(host)


def turn_off(host: Host) -> Wifi:
    host.run("nmcli", "radio", "wifi", "off")
    host.run("sync")
    return show(host)


def keep_trying(host: Host) -> bool:
    """Says whether the table has a network to be in, and asks for it again if it is not.

    After one failed handshake, as with a router that is still starting, NetworkManager takes the
    password for wrong and waits for a person, whatever `autoconnect-retries` says.
    """
    try:
        if not _is_on(host) or not _profiles(host):
            return False
    except Failed:
        return False
    with suppress(Failed):  # the router is not there yet
        device, state, _ = _radio(host)
        if state == "disconnected":
            host.run("nmcli", "--wait", "0", "device", "connect", device)
    return True


def forget(host: Host) -> None:
    """Every network, those that Imager set included."""
    for profile in _profiles(host):
        host.run("nmcli", "connection", "delete", "uuid", profile)
    host.run("nmcli", "radio", "wifi", "off")


def _profiles(host: Host) -> list[str]:
    lines = host.run("nmcli", "-g", "TYPE,UUID", "connection", "show").splitlines()
    return [it.partition(":")[2] for it in lines if it.startswith("802-11-wireless:")]


def _other_driver_may_help(host: Host, offered: list[str]) -> bool:
    """Some Pis claim WPA3 and fail at it. No profile can make NetworkManager use WPA2 instead."""
    if not (host.root / "sys/module/brcmfmac").exists():
        return False
    if (host.root / NO_WPA3).exists():
        return offered == ["WPA3"]
    return {"WPA2", "WPA3"} <= set(offered)


def _try_other_driver(host: Host, sections: str, former: str, was_on: bool) -> None:
    """With WPA3 turned off, or back on. That is kept only if the table then joins."""
    try:
        _switch_wpa3(host)
        _change_to(host, sections, "", was_on=True)
    except (InputError, OSError):
        _switch_wpa3(host)
        _go_back(host, former, was_on)
        raise


def _switch_wpa3(host: Host) -> None:
    if (option := host.root / NO_WPA3).exists():
        durable.remove(option)
    else:
        _write(option, _NO_WPA3_OPTION)
    helpers = [it.name for it in host.root.glob("sys/module/brcmfmac/holders/*")]
    try:
        host.run("modprobe", "--remove", *helpers, "brcmfmac")
    finally:
        host.run("modprobe", "brcmfmac")
    host.run("nmcli", "radio", "wifi", "on")
    device, _ = _await_radio(host)
    _heard(host, device, "yes")


def _change_to(host: Host, sections: str, former: str, was_on: bool) -> None:
    """Nothing reaches the SD card until it works, so a power cut too leaves the former network."""
    new, trial = str(uuid.uuid4()), host.root / _ON_TRIAL
    head = f"[connection]\nid=Culprit\nuuid={new}\ntype=wifi\n"
    try:
        _write(trial, f"{head}autoconnect=false\n{sections}")
        host.run("nmcli", "connection", "load", trial)
        _connect(host, new)
        lasting = "autoconnect-priority=100\nautoconnect-retries=0\n"
        _write(host.root / PROFILE, head + lasting + sections)
    except (Failed, OSError):
        trial.unlink(missing_ok=True)
        host.run("nmcli", "connection", "reload")
        _go_back(host, former, was_on)
        raise
    trial.unlink()
    host.run("nmcli", "connection", "reload")
    host.run("sync")  # NetworkManager's note that the radio is on


def _go_back(host: Host, former: str, was_on: bool) -> None:
    if former:
        with suppress(Failed):  # it goes on trying by itself
            _connect(host, former)
    elif not was_on:
        host.run("nmcli", "radio", "wifi", "off")


def _write(path: Path, text: str) -> None:
    durable.make_folder(path.parent)
    durable.write(path, text.encode())


def _connect(host: Host, profile: str) -> None:
    host.run("nmcli", "--wait", str(_JOIN_SECONDS), "connection", "up", "uuid", profile)


def _turn_on(host: Host) -> tuple[str, str]:
    """Gives the radio's name, and the profile that it is on."""
    if not _radio(host)[0]:
        raise InputError(say("system-wifi-absent"))
    if not country(host):
        raise InputError(say("system-wifi-needs-country"))
    host.run("nmcli", "radio", "wifi", "on")
    return _await_radio(host)


def _await_radio(host: Host) -> tuple[str, str]:
    for _ in range(_RADIO_SECONDS):
        device, state, active = _radio(host)
        if device and state != "unavailable":
            return device, active
        host.wait(1)
    raise InputError(say("system-wifi-absent"))


def _radio(host: Host) -> tuple[str, str, str]:
    for line in host.run("nmcli", "-g", "TYPE,DEVICE,STATE,CON-UUID", "device").splitlines():
        if line.startswith("wifi:"):
            _, device, state, active = line.split(":")
            if state != "unmanaged":
                return device, state, active if state == "connected" else ""
    return "", "", ""


def _is_on(host: Host) -> bool:
    return host.run("nmcli", "radio", "wifi").strip() == "enabled"


def _describe(host: Host, profile: str) -> tuple[str, bool]:
    """The network's name, and whether it is the table's own."""
    fields = "802-11-wireless.mode,802-11-wireless.ssid"
    told = host.run("nmcli", "--escape", "no", "-g", fields, "connection", "show", "uuid", profile)
    mode, _, name = told.removesuffix("\n").partition("\n")
    return name, mode == "ap"


def _heard(host: Host, device: str, rescan: str) -> dict[str, tuple[int, str]]:
    """Each name's best signal and its security, the strongest first."""
    command = ("device", "wifi", "list", "ifname", device, "--rescan", rescan)
    lines = host.run("nmcli", "-g", "SSID-HEX,SIGNAL,SECURITY", *command).splitlines()
    heard: dict[str, tuple[int, str]] = {}
    for ssid, signal, security in sorted(
        (line.split(":") for line in lines), key=lambda it: -int(it[1])
    ):
        with suppress(ValueError):  # a name that is no text could not be asked for again
            if (name := bytes.fromhex(ssid).decode()) and "\0" not in name:
                heard.setdefault(name, (int(signal), security.strip()))
    return heard


def country(host: Host) -> str:
    # Imager and raspi-config put theirs on the kernel's command line.
    for place in (COUNTRY, "proc/cmdline"):
        with suppress(OSError):
            if found := re.search(r"ieee80211_regdom=([A-Z]{2})", (host.root / place).read_text()):
                return found[1]
    return ""


def _password(host: Host) -> str:
    """Kept, so that a printed QR code goes on working."""
    path = host.state / "network-password"
    if not path.exists():
        durable.write(path, "".join(secrets.choice(_LETTERS) for _ in range(12)).encode())
    return path.read_text()


def _check_name(name: str) -> None:
    if not 1 <= len(name.encode()) <= 32:
        raise InputError(say("system-wifi-name-length"))


def _as_bytes(name: str) -> str:
    """In this form no character of a name means anything to NetworkManager."""
    return "".join(f"{byte};" for byte in name.encode())
