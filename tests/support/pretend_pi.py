"""The real root service, on a folder that stands for a Pi's disk, above stand-ins for its commands.

Only `ssh-keygen` and `cp` are real. scripts/proofs runs the service above the real ones.
"""

import configparser
import json
import os
import shutil
import socket
import subprocess
import tempfile
import threading
import zipfile
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pytz

from culprit.assembly import Home
from culprit.decks.shelf import Shelf
from culprit.settings import file
from culprit.store.store import Store
from culprit.system import changeover, updates, wifi
from culprit.system.client import System
from culprit.system.host import Failed, Host
from culprit.system.protocol import FIRST_START
from culprit.system.service import Service


@dataclass
class Disk:
    name: str
    label: str
    files: Path
    kind: str = "vfat"
    read_only: bool = False
    mounted: str | None = None


class PretendPi(Host):
    def __init__(self, folder: Path, version: str = "1.0.0") -> None:
        super().__init__(folder / "pi", os.getuid(), os.getgid())
        self.commands: list[tuple[str, ...]] = []
        self.failing: set[str] = set()
        self.seconds = 0.0
        self.networks: dict[str, str] = {}  # those in reach, with their passwords
        self.security: dict[str, str] = {}  # of those that are not plain WPA2
        self.fails_at_wpa3 = self.wpa3_is_off = False  # the radio, and its driver as it was loaded
        self.layout = ""  # the keyboard's, on the console
        self.controls: list[tuple[str, int, bytes]] = []
        self.has_radio, self.radio_on, self.active = True, False, ""
        self.disks: list[Disk] = []
        self.zone = "Europe/London"
        self.table_runs = True
        self.crashing: set[str] = set()  # versions
        self.folder = folder
        self._count, self._switched_on = 0, ExitStack()
        for place in (self.boot_partition, self.data, self.state, self.root / "etc/systemd/system"):
            place.mkdir(parents=True)
        countries = "".join(f"{code}\t{name}\n" for code, name in pytz.country_names.items())
        self.lay("usr/share/zoneinfo/iso3166.tab", countries)
        build = self.program / "build-first"
        self._put_version(build, version)
        for unit in changeover.UNITS:
            self.lay(build / "systemd" / unit, version)
        for link in ("current", "good"):
            (self.program / link).symlink_to(build)

    def __enter__(self):
        # A socket's address is short, and a test's folder is not.
        self.address = Path(tempfile.mkdtemp()) / "socket"
        self._listener = socket.socket(socket.AF_UNIX)
        self._listener.bind(str(self.address))
        self._listener.listen()
        self.start_service()
        self.system = System(self.address)
        return self

    def start_service(self):
        stop, self.stopper = socket.socketpair()

        def serve():
            with stop:
                Service(self).serve(self._listener, stop)

        self.service = threading.Thread(target=serve)
        self.service.start()

    def __exit__(self, *error):
        self._switched_on.close()
        self.stopper.close()
        self.service.join()
        self._listener.close()
        shutil.rmtree(self.address.parent)

    def boot(self, card: str = "card", fresh: bool = False, **settings: object) -> Home:
        """Switches the last table off, and gives the home of one that starts from this SD card."""
        self._switched_on.close()
        data = self.folder / card
        data.mkdir(exist_ok=True)
        if fresh:
            (data / FIRST_START).touch()
        if settings:
            file.change_all(data, settings)
        store = self._switched_on.enter_context(Store.open(data, data, clock=lambda: 0.0))
        loaded, shelf = file.load(data).settings, Shelf(data / "decks")
        return Home(store, loaded, data, shelf, data, system=self.system, disks=self._plugged_in)

    def _plugged_in(self):
        return {it.files for it in self.disks}

    @property
    def mounted(self):
        return [it.label for it in self.disks if it.mounted]

    def lay(self, place, text):
        (self.root / place).parent.mkdir(parents=True, exist_ok=True)
        (self.root / place).write_text(text, encoding="utf-8")

    def plug(self, label="STICK", **more) -> Path:
        """Gives the folder that holds the stick's files."""
        self._count += 1
        name = next(f"sd{it}" for it in "abcd" if f"sd{it}" not in [it.name for it in self.disks])
        files = self.root / "sticks" / label
        files.mkdir(parents=True, exist_ok=True)
        self.lay(f"sys/block/{name}/diskseq", f"{self._count}\n")
        self.disks.append(Disk(name, label, files, **more))
        return files

    def pull(self):
        """The last one. Its mount stays behind, empty."""
        if mounted := self.disks[-1].mounted:
            self._umount(mounted)
        self.disks.pop()

    def update_file(self, version, key="maker", changelog=None) -> Path:
        folder = self.root / "maker"
        folder.mkdir(exist_ok=True)
        for name in {"maker", key} - {it.name for it in folder.iterdir()}:
            make = ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / name]
            subprocess.run(make, check=True)
        self.lay(updates.KEY, (folder / "maker.pub").read_text())
        archive, path = folder / "update.zip", folder / f"culprit-{version}.culprit-update"
        with zipfile.ZipFile(archive, "w") as zipped:
            zipped.writestr("version", version)
            if changelog:
                zipped.writestr("CHANGELOG.md", changelog)
            for unit in changeover.UNITS:
                zipped.writestr(f"systemd/{unit}", version)
        sign = ["ssh-keygen", "-q", "-Y", "sign", "-n", updates.NAMESPACE, "-f", folder / key]
        signed = archive.read_bytes()
        signature = subprocess.run(sign, input=signed, capture_output=True, check=True).stdout
        path.write_bytes(signature + signed)
        return path

    @property
    def version(self):
        return (self.program / "current/systemd/culprit.service").read_text()

    def now(self):
        return self.seconds

    def wait(self, seconds):
        self.seconds += seconds

    def run(self, *command, seconds=90, stdin=None):
        words = tuple(map(str, command))
        self.commands.append(words)
        program = "pip" if "pip" in words else Path(words[0]).name
        if program in self.failing:
            raise Failed(program, "it was told to")
        if program in ("ssh-keygen", "cp"):
            return super().run(*command, stdin=stdin)
        if program in ("sync", "udevadm", "iw", "date", "fake-hwclock", "python", "journalctl"):
            return ""
        return getattr(self, f"_{program}")(*words[1:]) or ""

    def control(self, device, request, argument):
        self.controls.append((device, request, argument))

    def _ckbcomp(self, *words):
        return " ".join(words[-2:]).strip()

    def _loadkeys(self, *words):
        self.layout = Path(words[-1]).read_text()

    def _modprobe(self, *words):
        self.active, self.wpa3_is_off = "", (self.root / wifi.NO_WPA3).exists()

    def profiles(self):
        found = {}
        for path in self.root.glob("*/NetworkManager/system-connections/*.nmconnection"):
            profile = configparser.ConfigParser(interpolation=None)
            profile.read(path, encoding="utf-8")
            found[profile["connection"]["uuid"]] = profile, path
        return found

    def _nmcli(self, *words):
        line = " ".join(words)
        if words[0] == "radio":
            if len(words) == 3:
                self.radio_on = words[2] == "on"
                self.active = self.active if self.radio_on else ""
            return "enabled\n" if self.radio_on else "disabled\n"
        if words[-1] == "device":
            state = "connected" if self.active else "disconnected"
            radio = f"wifi:wlan0:{state if self.radio_on else 'unavailable'}:{self.active}\n"
            return "ethernet:eth0:unavailable:\n" + radio * self.has_radio
        if "wifi list" in line:
            return "".join(
                f"{name.encode().hex().upper()}:{40 + place}:"
                f"{self.security.get(name, 'WPA2' * bool(password))}\n"
                for place, (name, password) in enumerate(self.networks.items())
            )
        if line.endswith("connection show"):
            return "".join(f"802-11-wireless:{it}\n" for it in self.profiles())
        if "device connect" in line:
            return self._nmcli("connection", "up", "uuid", next(iter(self.profiles())))
        if "uuid" not in words:
            return ""
        profile, path = self.profiles()[words[-1]]
        name = bytes(map(int, profile["wifi"]["ssid"].split(";")[:-1])).decode()
        if "show" in words:
            return f"{profile['wifi']['mode']}\n{name}\n"
        self.active = ""
        if "delete" in words:
            path.unlink()
        elif "up" in words:
            written = profile.get("wifi-security", "psk", fallback="").split("\\\\")
            password = "\\".join(it.replace("\\s", " ") for it in written)
            offered = self.security.get(name, "")
            fails = offered == "WPA3" if self.wpa3_is_off else self.fails_at_wpa3 and "3" in offered
            if profile["wifi"]["mode"] != "ap" and (fails or self.networks.get(name) != password):
                secrets = "Connection activation failed: Secrets were required, but not provided"
                raise Failed("nmcli", secrets if name in self.networks else "not found")
            self.active = words[-1]
        return ""

    def _ip(self, *words):
        if not self.active:
            return "[]"
        own = self.profiles()[self.active][0]["wifi"]["mode"] == "ap"
        address = {"local": "10.42.0.1" if own else "192.0.2.7"}
        return json.dumps([{"ifname": "wlan0", "addr_info": [address]}])

    def _lsblk(self, *words):
        plain = {"fstype": None, "parttype": None, "label": None, "size": 8 << 30, "tran": None}
        disks = []
        for it in self.disks:
            disk = plain | {"name": it.name, "ro": it.read_only, "mountpoints": [None]}
            volume = {"name": f"{it.name}1", "fstype": it.kind, "label": it.label}
            volume["mountpoints"] = [it.mounted]
            disks.append(disk | {"tran": "usb", "children": [disk | volume]})
        return json.dumps({"blockdevices": disks})

    def _mount(self, *words):
        (disk,) = [it for it in self.disks if words[-2] == f"/dev/{it.name}1"]
        disk.files.rename(words[-1])
        disk.files.symlink_to(words[-1])
        disk.mounted = words[-1]

    def _umount(self, *words):
        for disk in self.disks:
            if disk.mounted == words[-1]:
                disk.files.unlink()
                Path(words[-1]).rename(disk.files)
                Path(words[-1]).mkdir()
                disk.mounted = None

    def _timedatectl(self, verb, *words):
        if verb == "list-timezones":
            return "\n".join(pytz.common_timezones)
        if verb == "set-timezone":
            self.zone = words[0]
        return f"Timezone={self.zone}\nNTPSynchronized=no\n"

    def _pip(self, *words):
        build = Path(self.commands[-1][0]).parent.parent
        shutil.rmtree(build / "lib")
        self._put_version(build, words[-1].partition("==")[2])

    def _put_version(self, build, version):
        (build / f"lib/python3/site-packages/culprit_table-{version}.dist-info").mkdir(parents=True)

    def _systemctl(self, verb, *words):
        if verb in ("start", "stop"):
            self.table_runs = verb == "start"
        restarts = int(self.seconds / 10) if self.version in self.crashing else 0
        return f"{100 + restarts}\n\n2\n\n3\n"
