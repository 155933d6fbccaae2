"""What Raspberry Pi Imager leaves of its owner's settings, long after they have been applied."""

import os
import re
from contextlib import suppress
from pathlib import Path

from culprit import durable
from culprit.system.host import Host

# On the boot partition, which any computer can read. Each release has had another of these.
_SETTINGS = (
    *("network-config", "user-data", "firstrun.sh"),
    *("custom.toml", "rpi-preseed.toml", "wpa_supplicant.conf"),
)


def drop_country(host: Host) -> None:
    """From the kernel's command line, where it would overrule the table's at the next boot."""
    path = host.boot_partition / "cmdline.txt"
    with suppress(FileNotFoundError):
        line = path.read_bytes()
        if (without := re.sub(rb" ?cfg80211\.ieee80211_regdom=\S*", b"", line)) != line:
            durable.write(path, without)


def forget(host: Host) -> list[Path]:
    """Clears the boot partition, and gives the copies elsewhere that are still to be deleted."""
    root = host.root
    if (root / "etc/cloud").is_dir():
        # With its records gone, cloud-init would take the next boot for the first.
        durable.write(root / "etc/cloud/cloud-init.disabled", b"Turned off by Culprit\n")
    for name in _SETTINGS:
        with suppress(FileNotFoundError):
            _blank(host.boot_partition / name)
            (host.boot_partition / name).unlink()
    drop_country(host)
    return [
        *(it for it in root.glob("etc/netplan/*") if it.is_file() and b"wifis:" in it.read_bytes()),
        *root.glob("etc/wpa_supplicant/wpa_supplicant.conf"),
        *root.glob("var/lib/cloud/*"),
        *root.glob("var/log/cloud-init*"),
    ]


def _blank(path: Path) -> None:
    """A file that is only deleted from FAT is brought back by any undelete program."""
    with path.open("r+b") as file:
        file.write(bytes(path.stat().st_size))
        file.flush()
        os.fsync(file.fileno())
