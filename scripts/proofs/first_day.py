"""Follows the café page on an emulated ARM table, from a blank card to a dead one.

    sudo python3 -m scripts.proofs.first_day IMAGE KEY FOLDER

IMAGE is made from the arm64 stand-in, with the public half of KEY. FOLDER gets the pictures.
"""

import sys
from pathlib import Path

from scripts.proofs import radio
from scripts.proofs.guest import (
    NEWS,
    Guest,
    boot_partition,
    check,
    copy_to_card,
    make_stick,
    make_update,
    run,
    soon,
)

ROUND = ["open cat", "accuse fish", "buzz 1", "buzz 2", "accuse cat"]
# The emulated board's GPIO chip has another name than a Pi's.
OTHER_CHIP = "from culprit.devices import header; header.LABELS = ['9030000.pl061']"
MOST_STEPS = 40


def switch_on(guest: Guest) -> None:
    """With a Pi 4's revision, which gpiozero asks for, and the power button's pin set free."""
    tree = guest.folder / "board.dtb"
    run(*guest.machine(), "-machine", f"dumpdtb={tree}")
    run("fdtput", "-r", tree, "/gpio-keys")
    run("fdtput", "-p", "-t", "x", tree, "/system", "linux,revision", "c03111")
    guest.boot("-dtb", str(tree))
    guest.run_table_after(OTHER_CHIP)


def first_start(guest: Guest) -> None:
    check("nothing listens on a network", not guest.open_ports())
    check("no user has a password", guest.shell("cut -d: -f2 /etc/shadow | grep -v '^[!*]'") == "")
    check("it has made its own id", guest.holds("cat /etc/machine-id", "^[0-9a-f]{32}$"))
    status = "cat /proc/$(systemctl show --value -p MainPID culprit)/status"
    check("the table is in its sandbox", guest.holds(status, r"CapBnd:\s0+$[\s\S]*Seccomp:\s2"))
    check("it asks to be set up", guest.table("show-view")["first_start"])
    for step in range(MOST_STEPS):
        if not guest.table("show-view")["first_start"]:
            break
        guest.photograph(f"first-start-{step}")
        guest.keys("ret")
    check("Enter skips each step", soon(lambda: not guest.table("show-view")["first_start"], 100))


def buzzer(guest: Guest) -> None:
    """QEMU's power button raises line 3 of the chip for 0.1 s."""
    wiring = {"buzzer_pins": [2, 4, 3, 5, 6, 7], "buzzers_normally_closed": True, "lamps": False}
    guest.table("change-settings", {f"hardware.{key}": value for key, value in wiring.items()})
    check("the table has the pins", soon(lambda: not guest.table("show-devices")["faults"], 100))
    guest.table("lines", ["pets 1 2 3 no-reader", "open cat", "accuse fish"])
    guest.monitor("system_powerdown")
    won = soon(lambda: [3, "fish"] in guest.table("lines", [])["pile"], 60)
    guest.photograph("buzzer")
    check("a press on the chip's line 3 wins the race for seat 3", won)


def game(guest: Guest) -> None:
    guest.table("lines", ["pets 1 2 no-reader"])
    check("a game is played to its end", soon(lambda: guest.table("lines", ROUND)["winners"]))
    check("and is counted", soon(lambda: guest.table("show-plays")["totals"].get("pets") == 1, 100))
    guest.photograph("winner")
    guest.table("end-game", True)


def stick(guest: Guest) -> None:
    path = make_stick(guest.folder / "stick.img", photo := guest.folder / "winner.png")
    guest.plug(path)
    (stick,) = soon(lambda: guest.table("show-sticks")["others"])
    guest.table("adopt-stick", stick["id"])
    check(
        "a stick that is adopted gets a copy", soon(lambda: guest.table("show-sticks")["backups"])
    )
    soon(lambda: not guest.holds("cat /proc/mounts", "/media/culprit/"))
    guest.pull()
    run("fsck.vfat", "-n", path)
    run("mcopy", "-n", "-i", path, f"::{photo.name}", after := guest.folder / "after")
    check("it is left clean, with its own file whole", after.read_bytes() == photo.read_bytes())


def update(guest: Guest, file: Path) -> None:
    guest.plug(make_stick(guest.folder / "update.img", file))
    (found,) = soon(lambda: guest.table("show-sticks")["updates"])
    checked = guest.table("check-update", found)
    check("an update says what is new", [it["text"] for it in checked["news"]] == [NEWS])
    guest.pull()
    games = guest.table("show-plays")
    guest.table("install-update", checked["digest"], role="screen")
    guest.shell("while test -e /var/lib/culprit-system/underway.json; do sleep 5; done")
    guest.photograph("updated")
    check("an update from a stick comes up", guest.table("show-about")["version"] == "99")
    check("with the table's data", guest.table("show-plays") == games)


def forgotten_pin(guest: Guest) -> None:
    guest.table("set-pin", "2468")
    check("a PIN is set", guest.table("show-view")["has_pin"])
    guest.cut()
    (file := guest.folder / "forgot-pin.txt").touch()
    run("mcopy", "-i", boot_partition(guest.image), file, "::")
    switch_on(guest)
    check("the file on the card clears it", soon(lambda: not guest.table("show-view")["has_pin"]))
    guest.photograph("forgotten-pin")
    check("and is deleted", not guest.holds("ls /boot/firmware", "forgot"))


def dead_card(guest: Guest, image: Path) -> None:
    games, former = guest.table("show-plays")["totals"], guest.shell("cat /etc/machine-id")
    guest.cut()
    copy_to_card(image, guest.image)
    switch_on(guest)
    check("a new card has another id", guest.shell("cat /etc/machine-id") != former)
    guest.plug(guest.folder / "stick.img")
    soon(lambda: guest.table("show-sticks")["backups"])
    for step, keys in enumerate(["ret", "ret", "ret", "ret", "tab ret"]):
        guest.keys(keys)
        guest.photograph(f"restore-{step}")
    check(
        "it restores from the stick",
        soon(lambda: guest.table("show-plays")["totals"] == games, 100),
    )


def main(image: Path, key: Path, folder: Path) -> None:
    folder.mkdir()
    card = copy_to_card(image, folder / "card.img")
    file = make_update(folder, key, "99", "aarch64")
    guest = Guest(card, folder)
    switch_on(guest)
    for step in (first_start, buzzer, game, stick):
        step(guest)
    for step in (radio.cafe, radio.own, radio.phone, radio.second_table):
        step(guest)
    update(guest, file)
    forgotten_pin(guest)
    dead_card(guest, image)
    print("Proved.")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*(Path(it).resolve() for it in sys.argv[1:]))
