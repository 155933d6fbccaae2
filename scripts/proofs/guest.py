"""An emulated table: it boots an image, and has a screen, keys, a USB port and a root shell.

The shell comes from the kernel's command line, so the image is as its maker left it.
The guest has no network card.
"""

import atexit
import json
import re
import shlex
import socket
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

REPOSITORY = Path(__file__).resolve().parents[2]
# What has to be done in the guest, as the table's user and with its Python.
ASK = "setpriv --reuid=culprit --regid=culprit --init-groups /opt/culprit/current/bin/python -"
NEWS = "Made for the proof."
_MACHINES = {
    "arm64": "qemu-system-aarch64 -machine virt -cpu cortex-a72 -device virtio-gpu-pci",
    "amd64": "qemu-system-x86_64 -machine q35 -cpu Nehalem -vga none -device virtio-vga",
}
_SERIAL = {"arm64": "ttyAMA0", "amd64": "ttyS0"}

T = TypeVar("T")


def run(*command: object) -> str:
    return subprocess.run(
        list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def start_of(image: Path, partition: int) -> int:
    return 512 * int(run("partx", "--noheadings", "--output=START", f"--nr={partition}", image))


def boot_partition(image: Path) -> str:
    """As mtools name it."""
    return f"{image}@@{start_of(image, 1)}"


def copy_to_card(image: Path, card: Path) -> Path:
    """With the room that a Pi takes for itself at its first boot."""
    if image.suffix == ".xz":
        with card.open("wb") as file:
            subprocess.run(["xz", "-dc", image], stdout=file, check=True)
    else:
        run("cp", "--sparse=always", image, card)
    run("truncate", "--size=+2G", card)
    subprocess.run(["sfdisk", "--quiet", "-N2", card], input=b", +", check=True)
    loop = run("losetup", "--find", "--show", f"--offset={start_of(card, 2)}", card).strip()
    try:
        subprocess.run(["e2fsck", "-fp", loop], stdout=subprocess.DEVNULL)
        run("resize2fs", loop)
    finally:
        run("losetup", "--detach", loop)
    return card


def soon(ask: Callable[[], T], seconds: float = 600) -> T:
    """The first answer that is true, or the last."""
    end = time.monotonic() + seconds
    while not (answer := ask()) and time.monotonic() < end:
        time.sleep(1)
    return answer


def check(claim: str, holds: object) -> None:
    print(f"{'ok' if holds else 'FAIL'}: {claim}", flush=True)
    if not holds:
        raise SystemExit(1)


class Guest:
    def __init__(self, image: Path, folder: Path) -> None:
        """It changes the image. The folder takes its sockets and pictures."""
        self.image, self.folder = image, folder
        self.emulator: subprocess.Popen[bytes] | None = None
        self._count = time.monotonic_ns()
        files = ("::kernel8.img", "::initramfs8", "::cmdline.txt")
        run("mcopy", "-n", "-i", boot_partition(image), *files, folder)
        self.arch = "arm64" if (folder / "kernel8.img").read_bytes()[56:60] == b"ARMd" else "amd64"

    def machine(self) -> list[str]:
        return (
            f"{_MACHINES[self.arch]},xres=800,yres=480 -m 2048 -nic none -display none -no-reboot "
            "-device virtio-rng-pci -device qemu-xhci -device virtio-keyboard-pci"
        ).split()

    def boot(self, *more: str) -> None:
        folder, line = self.folder, (self.folder / "cmdline.txt").read_text().strip()
        # An emulated processor is too slow for systemd's patience with devices.
        line += f" quiet systemd.debug_shell={_SERIAL[self.arch]}"
        line += " mitigations=off norandmaps init_on_alloc=0 audit=0 apparmor=0"
        line += " systemd.default_device_timeout_sec=600 systemd.default_timeout_start_sec=600"
        line += " systemd.service_watchdogs=0 cryptomgr.notests"
        command = [*self.machine(), "-drive", f"file={self.image},format=raw,if=virtio"]
        command += ["-kernel", f"{folder}/kernel8.img", "-initrd", f"{folder}/initramfs8"]
        command += ["-append", line, "-qmp", f"unix:{folder}/monitor,server,nowait"]
        command += ["-serial", f"unix:{folder}/shell,server,nowait", *more]
        self.emulator = subprocess.Popen(command)
        atexit.register(self.cut)
        check("it boots", soon(self.has_shell))

    def cut(self) -> None:
        if self.emulator:
            self.emulator.kill()
            self.emulator.wait()

    def run_table_after(self, python: str) -> None:
        """Until the next boot, the table runs that line first. Its sandbox stays as it is."""
        more = "/run/systemd/system/culprit.service.d"
        main = "from culprit.cli import main; main()"
        # On one slow processor, its drawing would starve the other services.
        unit = "[Service]\nNice=19\nExecStart=\n"
        unit += f'ExecStart=/opt/culprit/current/bin/python -c "{python}; {main}" run --kiosk'
        self.shell(
            f"mkdir -p {more}; echo {shlex.quote(unit)} >{more}/proof.conf; "
            "systemctl daemon-reload; "
            "test $(systemctl show --value -p MainPID culprit) = 0 || systemctl restart culprit"
        )
        check("the table is up", soon(self.table_is_up, 900))

    def open_ports(self) -> set[str]:
        """TCP, on any address but loopback."""
        lines = self.shell("ss -Hltn | grep -vE ' (127\\.|\\[::1\\])'").splitlines()
        return {it.split()[3].rpartition(":")[2] for it in lines}

    def table_is_up(self) -> bool:
        return self.holds(
            "systemctl -q is-active culprit && ss -Hxl | grep -q /table.sock && echo yes", "yes"
        )

    def line(self) -> socket.socket:
        """To the shell."""
        line = socket.socket(socket.AF_UNIX)
        line.connect(f"{self.folder}/shell")
        return line

    def shell(self, command: str, seconds: float = 900) -> str:
        self._count += 1
        mark, quoted = f"{self._count:x}", shlex.quote(command)
        with self.line() as line:
            line.settimeout(seconds)
            line.sendall(
                f"\necho {mark}''A; bash -c {quoted} 2>&1 | cat; echo {mark}''B\n".encode()
            )
            heard = b""
            while f"{mark}B".encode() not in heard:
                heard += (piece := line.recv(65536))
                if not piece:
                    raise ConnectionError("the guest has gone")
        text = heard.decode(errors="replace").replace("\r", "")
        return text.partition(f"{mark}A\n")[2].partition(f"{mark}B")[0].strip()

    def holds(self, command: str, pattern: str) -> bool:
        return bool(re.search(pattern, self.shell(command), re.MULTILINE))

    def table(
        self, command: str, *args: object, role: str = "owner", folder: str = "/var/lib/culprit"
    ) -> Any:
        """One request on the table's socket, as its owner. None if it is refused."""
        request = shlex.quote(json.dumps({"command": command, "args": args, "as": {"role": role}}))
        told = self.shell(
            'python3 -ISc "import _socket as s, sys; c = s.socket(s.AF_UNIX); '
            f"c.connect('{folder}/table.sock'); f = open(c.fileno(), 'rb', closefd=False); "
            "f.readline(); c.sendall(sys.argv[1].encode() + bytes([10])); "
            f'print(f.readline().decode())" {request}'
        )
        with suppress(ValueError):
            if (reply := json.loads(told))["ok"]:
                return {"done": True} if reply["value"] is None else reply["value"]
        print(f"{command}: {told}")
        return None

    def system(self, expression: str, wait: bool = True) -> str:
        """Asks the root service, as the table's user. `s` is the client."""
        program = (
            "from pathlib import Path; from culprit.system.client import System; "
            f"s = System(Path('/run/culprit-system/socket')); print({expression})"
        )
        command = f"echo {shlex.quote(program)} | {ASK}"
        return self.shell(command if wait else f"({command}) &>/dev/null &").rpartition("\n")[2]

    def monitor(self, command: str, **arguments: object) -> None:
        with socket.socket(socket.AF_UNIX) as line, line.makefile() as replies:
            line.connect(f"{self.folder}/monitor")
            for request in (
                {"execute": "qmp_capabilities"},
                {"execute": command, "arguments": arguments},
            ):
                line.sendall(json.dumps(request).encode())
                reply = next(
                    it for it in map(json.loads, replies) if {"return", "error"} & it.keys()
                )
                assert "return" in reply, reply

    def keys(self, names: str, pause: float = 5.0) -> None:
        """As QEMU names them, such as "tab tab ret"."""
        for name in names.split():
            self.monitor("send-key", keys=[{"type": "qcode", "data": it} for it in name.split("-")])
            time.sleep(pause)

    def photograph(self, name: str) -> None:
        self.monitor("screendump", filename=f"{self.folder}/{name}.png", format="png")

    def plug(self, stick: Path, read_only: bool = False) -> None:
        self._count += 1
        disk = {"node-name": f"stick{self._count:x}", "read-only": read_only}
        self.monitor("blockdev-add", driver="file", filename=str(stick), locking="off", **disk)
        self.monitor("device_add", driver="usb-storage", id="stick", drive=disk["node-name"])

    def pull(self) -> None:
        self.monitor("device_del", id="stick")

    def has_shell(self) -> bool:
        assert self.emulator and self.emulator.poll() is None, "the emulator has ended"
        with suppress(OSError):
            return self.shell("echo up", seconds=3) == "up"
        return False


def make_stick(path: Path, *files: Path, megabytes: int = 256) -> Path:
    path.unlink(missing_ok=True)
    run("mkfs.vfat", "-C", "-n", "HOLIDAY", path, megabytes * 1024)
    for file in files:
        run("mcopy", "-i", path, file, "::")
    return path


def make_update(folder: Path, key: Path, version: str, machine: str, run_first: str = "") -> Path:
    """From this source, by the real command. `run_first` is Python for the table's start."""
    source = folder / f"source-{version}"
    run("git", "clone", "--quiet", REPOSITORY, source)
    project = source / "pyproject.toml"
    project.write_text(re.sub(r"(?m)^version = .*", f'version = "{version}"', project.read_text()))
    changes = source / "CHANGELOG.md"
    changes.write_text(changes.read_text().replace("## ", f"## {version}\n- {NEWS}\n## ", 1))
    with (source / "firmware_py/culprit/cli/run.py").open("a") as file:
        file.write(f"\n{run_first}\n")
    run(source / "scripts/image/make_update.sh", key, folder, machine)
    return folder / f"culprit-{version}.culprit-update"
