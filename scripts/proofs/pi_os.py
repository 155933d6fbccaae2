"""Tries an image against what Raspberry Pi OS and Imager do to it, on an emulated PC.

    sudo python3 -m scripts.proofs.pi_os IMAGE FOLDER

IMAGE is made from an amd64 stand-in. On Trixie's, a user, SSH and Wi-Fi are set as Imager does it.
"""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from scripts.proofs import radio
from scripts.proofs.guest import Guest, boot_partition, check, copy_to_card, run, soon

SSH_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA proof"
WIFI_KEY = "5ec4e7" * 10 + "c0de"
IMAGERS = {
    "meta-data": "instance-id: imager-1\n",
    "user-data": f"""#cloud-config
user: {{name: owner, shell: /bin/bash, lock_passwd: true, ssh_authorized_keys: ["{SSH_KEY}"]}}
ssh_genkeytypes: [ed25519]
runcmd: [[systemctl, enable, --now, ssh]]
""",
    "network-config": f"""network:
  version: 2
  wifis:
    wlan9:
      optional: true
      access-points:
        Home:
          password: {WIFI_KEY}
""",
}
# The table notes each sign that a key gives it.
NOTE_TYPING = (
    "from culprit.screen.keyboard import Keyboard; Keyboard._type = "
    "lambda self, it: print(it, end='', file=open('/var/cache/culprit/typed', 'a'))"
)


def customise(card: Path, folder: Path) -> bool:
    """Says whether the image is one that Imager sets up through cloud-init."""
    boot = boot_partition(card)
    if "user-data" not in run("mdir", "-b", "-i", boot):
        return False
    line = run("mtype", "-i", boot, "::cmdline.txt").strip()
    line += " cfg80211.ieee80211_regdom=GB ds=nocloud;i=imager-1\n"
    for name, text in (IMAGERS | {"cmdline.txt": line}).items():
        (folder / name).write_text(text)
        run("mcopy", "-o", "-i", boot, folder / name, "::")
    return True


def switch_on(card: Path, folder: Path) -> Guest:
    guest = Guest(card, folder)
    guest.boot()
    guest.shell("systemctl is-system-running --wait")
    return guest


def first_boot(guest: Guest, customised: bool) -> None:
    if customised:
        keys = guest.shell("cat /home/owner/.ssh/authorized_keys")
        check("Imager's user has its SSH key", SSH_KEY in keys)
    ports = guest.open_ports()
    check(
        f"no port is open that was not asked for: {ports}",
        ports == ({"22"} if customised else set()),
    )
    check("the table is up", soon(guest.table_is_up))
    state = "systemctl show --value -p ActiveState getty@tty1 userconfig; fgconsole"
    check("and has the screen", guest.shell(state).split() == ["inactive", "inactive", "1"])
    starts = guest.shell("journalctl -b -u culprit | grep -c 'Starting culprit'")
    check("from its one start", starts == "1")
    check(
        "the kernel is asked for memory limits", guest.holds("cat /proc/cmdline", "cgroup_enable")
    )
    limit = "cat /sys/fs/cgroup/system.slice/culprit-web.service/memory.max"
    check("and the web service has one", guest.shell(limit) == str(400 << 20))
    check("the licences are on the card", guest.holds("head /boot/firmware/*licences*", "MIT"))
    if customised:
        check("cloud-init is off from now on", guest.holds("ls /etc/cloud", "cloud-init.disabled"))


def keyboard(guest: Guest) -> None:
    def typed(keys: str) -> str:
        guest.shell("rm -f /var/cache/culprit/typed")
        guest.keys(keys, pause=1)
        time.sleep(3)
        return guest.shell("cat /var/cache/culprit/typed")

    guest.run_table_after(NOTE_TYPING)
    check(f"the keyboard is British: {(got := typed('y shift-apostrophe'))}", got == "y@")
    guest.table("set-country", "DE")
    got = typed("y semicolon minus alt_r-q shift-slash equal e")
    check(f"in Germany, with no restart, it is German: {got}", got == "zöß@_é")
    check("and still reaches no console", not guest.holds("kbd_mode -C /dev/tty1", "UTF-8"))
    guest.table("set-country", "FR")
    check(f"in France it is French: {(got := typed('q 7 0 shift-7 alt_r-0'))}", got == "aèà7@")


def clock(guest: Guest) -> None:
    guest.table("set-clock", "2031-05-17T12:00:00")
    check("the battery clock is set", guest.shell("cat /sys/class/rtc/rtc0/date") == "2031-05-17")


def other_sticks(guest: Guest) -> None:
    kinds = {
        "exFAT": (["mkfs.exfat"], ["fsck.exfat", "-n"]),
        "NTFS": (["mkfs.ntfs", "--quick", "--force", "--quiet"], ["ntfsinfo", "--mft"]),
    }
    for kind, (make, look_over) in kinds.items():
        run("truncate", "--size=256M", path := guest.folder / f"{kind}.img")
        subprocess.run([*make, path], check=True, capture_output=True)
        guest.plug(path)
        (stick,) = soon(lambda: guest.table("show-sticks")["others"])
        guest.table("adopt-stick", stick["id"])
        soon(lambda: not guest.holds("cat /proc/mounts", "/media/culprit/"))
        guest.pull()
        soon(lambda: not guest.table("show-sticks")["is_in"])
        clean = subprocess.run([*look_over, path], capture_output=True).returncode == 0
        check(f"an {kind} stick is left clean", clean)
        guest.plug(path)
        check("and has a copy", soon(lambda: guest.table("show-sticks")["backups"], 100))
        guest.pull()
        soon(lambda: not guest.table("show-sticks")["is_in"])


def wipe(guest: Guest, customised: bool) -> None:
    def traces() -> list[str]:
        places = "/dev/vda1 /etc /var/lib/[^d]* /var/log"
        return guest.shell(f"grep -lars -e {WIFI_KEY} -e 'psk=right' {places}").split()

    former, before = guest.shell("cat /etc/machine-id"), traces()
    check(f"Wi-Fi keys are in {before}", before and ("/dev/vda1" in before) == customised)
    guest.table("end-first-start")
    with suppress(ConnectionError):
        guest.table("wipe", role="screen")
    check("a wipe restarts the table", soon(lambda: guest.emulator.poll() is not None))
    guest = switch_on(guest.image, guest.folder)
    check(
        "into its first start", soon(guest.table_is_up) and guest.table("show-view")["first_start"]
    )
    check(f"with no Wi-Fi key, even in the boot partition's free space: {traces()}", not traces())
    check("no country", not guest.holds("cat /proc/cmdline /etc/modprobe.d/*", "regdom"))
    check("and another id", guest.shell("cat /etc/machine-id") not in (former, ""))
    check("cloud-init did not run", not guest.holds("journalctl -b -u 'cloud-*'", "Starting"))


def main(image: Path, folder: Path) -> None:
    folder.mkdir()
    card = copy_to_card(image, folder / "card.img")
    customised = customise(card, folder)
    guest = switch_on(card, folder)
    first_boot(guest, customised)
    for step in (keyboard, clock, other_sticks, radio.cafe, radio.late_router):
        step(guest)
    wipe(guest, customised)
    print("Proved.")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*(Path(it).resolve() for it in sys.argv[1:]))
