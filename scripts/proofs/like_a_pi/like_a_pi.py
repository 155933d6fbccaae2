"""A distribution for cloud-init that makes its user through userconf, as Raspberry Pi OS does."""

from typing import Any

from cloudinit import subp
from cloudinit.distros import debian


class Distro(debian.Distro):
    def add_user(self, name: str, **given: Any) -> bool:
        subp.subp(["/usr/lib/userconf-pi/userconf", name, given.get("passwd", "")])
        return True

    def generate_fallback_config(self) -> None:
        """With no network-config, the network is left to NetworkManager."""
