"""The steps that need Wi-Fi. Every radio is a `mac80211_hwsim` in the guest.

The table has the first. A café's router has the second, and a phone the third, each in a
network namespace of its own.
"""

from scripts.proofs.guest import Guest, check, soon

PHONE = "ip netns exec phone"
SECOND = f"{PHONE} env CULPRIT_HOME=/run/second /opt/culprit/current/bin/culprit"
QUIETLY = "&>/dev/null </dev/null"
# The stand-in has no DHCP client but NetworkManager's. This is RFC 2131's DISCOVER.
ASK_FOR_AN_ADDRESS = """
from socket import *
s = socket(AF_INET, SOCK_DGRAM); s.settimeout(30); s.bind(("", 68))
s.setsockopt(SOL_SOCKET, SO_BROADCAST, 1); s.setsockopt(SOL_SOCKET, SO_BINDTODEVICE, b"wlan2")
head = bytes.fromhex("01010600 12345678 0000 8000") + bytes(16) + bytes.fromhex("020000000200")
s.sendto(head.ljust(236, bytes(1)) + bytes.fromhex("63825363 350101 ff"), ("255.255.255.255", 67))
print(inet_ntoa(s.recv(999)[16:20]))
"""


def _supplicant(guest: Guest, place: str, device: str, *settings: str) -> None:
    lines = " ".join(f"'{it}'" for it in ("network={", *settings, "}"))
    guest.shell(
        f"printf '%s\\n' {lines} >/run/{place}.conf; ip netns exec {place} sh -c "
        f"'rfkill unblock all; wpa_supplicant -B -i {device} -c /run/{place}.conf' {QUIETLY}"
    )


def _router(guest: Guest, password: str, kinds: str = "WPA-PSK SAE") -> None:
    guest.shell("for it in $(ip netns pids cafe); do kill $it; done; sleep 2")
    _supplicant(
        guest, "cafe", "wlan1", 'ssid="Cafe"', "mode=2", "frequency=2412", f'psk="{password}"',
        f"key_mgmt={kinds}", "proto=RSN", "ieee80211w=1",
    )  # fmt: skip
    guest.shell(
        "ip netns exec cafe sh -c 'ip address add 192.0.2.1/24 dev wlan1; "
        f"dnsmasq -p0 -i wlan1 -F 192.0.2.10,192.0.2.20 --no-ping -l /run/leases' {QUIETLY}"
    )


def cafe(guest: Guest) -> None:
    guest.shell(
        "modprobe mac80211_hwsim radios=3; ip netns add cafe; ip netns add phone; "
        "iw phy phy1 set netns name cafe; iw phy phy2 set netns name phone"
    )
    soon(lambda: guest.table("look-at-wifi") and guest.table("show-wifi")["mode"] != "absent")
    check("the radio is off until it is wanted", guest.table("show-wifi")["mode"] == "off")
    guest.table("set-country", "DE")
    guest.table("scan-wifi")  # which unblocks every radio
    _router(guest, "right pass")
    check("it finds the café's network", soon(lambda: "Cafe" in str(guest.table("scan-wifi"))))
    check("which is WPA2 and WPA3", guest.holds("nmcli device wifi list", "Cafe.*WPA2 WPA3"))
    guest.table("join-wifi", "Cafe", "right pass")
    check("it joins", guest.table("show-wifi")["addresses"][0].startswith("192.0.2."))


def late_router(guest: Guest) -> None:
    """One that fails a handshake, as it may while it starts. The root service is held meanwhile."""

    def joined() -> bool:
        return guest.holds("nmcli -g STATE device", "^connected$")

    guest.shell("systemctl kill --signal=STOP culprit-system")
    _router(guest, "not ready yet", "WPA-PSK")  # after a failure at WPA3, it tries again by itself
    gave_up = soon(lambda: guest.holds("journalctl -b -u NetworkManager", "no-secrets"), 300)
    _router(guest, "right pass")
    check("left alone, NetworkManager gives up", gave_up and not soon(joined, 45))
    guest.shell("systemctl kill --signal=CONT culprit-system")
    check("the table tries again, and joins", soon(joined, 200))


def own(guest: Guest) -> None:
    guest.table("make-wifi")
    own = guest.table("show-wifi")
    check("it makes its own network", own["mode"] == "own")
    check("a wrong password is refused", not guest.table("join-wifi", "Cafe", "wrong pass"))
    guest.table("look-at-wifi")
    check("and its own network is back", guest.table("show-wifi") == own)


def phone(guest: Guest) -> None:
    own = guest.table("show-wifi")
    _supplicant(guest, "phone", "wlan2", f'ssid="{own["name"]}"', f'psk="{own["password"]}"')
    check("a phone gets in", soon(lambda: guest.holds(f"{PHONE} iw wlan2 link", "^Connected")))
    offered = guest.shell(f"{PHONE} python3 -c '{ASK_FOR_AN_ADDRESS}'")
    check(f"and is offered an address, {offered}", offered.startswith("10.42.0."))
    guest.shell(f"{PHONE} sh -c 'ip link set lo up; ip address add {offered}/24 dev wlan2'")
    guest.table("change-settings", {"phones.enabled": True})
    address = f"http://{own['addresses'][0]}:8080"
    check("the QR code has that address", soon(lambda: address in str(guest.table("show-view"))))
    token = guest.table("make-link", "owner", True)["token"]
    curl = f"{PHONE} curl -s -m 100 {address}/api/settings"
    check("with no pass it gets 401", soon(lambda: guest.holds(f"{curl} -i", "^HTTP/1.1 401")))
    guest.shell(
        f"{curl} -X PATCH -H 'Authorization: Bearer {token}' -H 'Content-Type: application/json' "
        """-d '{"sound.volume": 35}'"""
    )
    check("the owner's phone changes a setting", guest.table("show-settings")["sound.volume"] == 35)
    web = "nsenter -m -t $(systemctl show --value -p MainPID culprit-web)"
    hidden = guest.holds(f"{web} test -e /run/culprit-system/socket || echo hidden", "^hidden")
    check("the web service cannot see the root service", hidden)


def second_table(guest: Guest) -> None:
    """It runs headless, on the phone's radio."""

    def second(command: str, *args: object) -> dict:
        return guest.table(command, *args, folder="/run/second") or {}

    guest.table("change-settings", {"table.sharing": "host"})
    guest.shell(f"mkdir /run/second; setsid -f {SECOND} run --headless {QUIETLY}")
    soon(lambda: guest.holds("ls /run/second", "table.sock"))
    second("change-settings", {"table.name": "Garden", "table.sharing": "join"})
    hosts = soon(lambda: (second("show-tables").get("joining") or {}).get("other_hosts"))
    check("a second table finds the one that hosts", hosts)
    second("ask-bridge", "join", next(iter(hosts)))
    (knock,) = soon(lambda: (guest.table("show-tables").get("hosting") or {}).get("requests"))
    guest.table("ask-bridge", "admit", knock["id"], knock["code"])
    games = guest.table("show-plays")["totals"]
    check(
        "and, approved, counts its games",
        games and soon(lambda: second("show-plays")["totals"] == games),
    )
    sandboxed = guest.holds("cat /proc/$(pgrep -x mosquitto)/cgroup", "culprit-bridge.service")
    check("Mosquitto runs in the bridge's sandbox", sandboxed)
    guest.shell("kill $(ip netns pids phone)")
