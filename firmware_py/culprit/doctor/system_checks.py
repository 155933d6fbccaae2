"""What `culprit doctor` asks of the computer: its screen, its sound and its device nodes.

`root` is where /dev, /proc, /run and /sys are looked for.
"""

import ctypes
import os
import pwd
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from culprit.devices.speakers import cards, devices_to_try, on_a_desktop
from culprit.doctor.finding import Finding
from culprit.kernel_files import ROOT, read_text
from culprit.settings.model import Hardware, Sound
from culprit.settings.reader_spec import parse_reader

# SDL loads these by name to draw without a desktop, and the Debian package of each.
_LIBRARIES = {
    "libdrm.so.2": "libdrm2",
    "libgbm.so.1": "libgbm1",
    "libEGL.so.1": "libegl1",
    "libGLESv2.so.2": "libgles2",
    "libudev.so.1": "libudev1",
}

# Runs in a process of its own, because a broken sound driver can hang or crash its caller.
_OPEN_SOUND = """
import sys, pygame
try:
    pygame.mixer.init()
except pygame.error as error:
    sys.exit(str(error))
for file in sys.argv[1:]:
    clip = pygame.mixer.Sound(file)
    clip.play()
    pygame.time.wait(int(clip.get_length() * 1000) + 300)
"""
_SOUND_SECONDS = 20
SPEAKER = (
    "Plug in a speaker, or a screen that has one. Choose a card in the owner's menu, or: "
    "culprit settings set sound.output CARD"
)


def display(root: Path = ROOT) -> Finding:
    if on_a_desktop():
        return Finding("display", None, "There is a desktop, so the table opens in a window.")
    sockets = sorted(root.glob("sys/class/drm/card*-*"))
    if not sockets:
        remedy = "On a Pi, /boot/firmware/config.txt needs the line dtoverlay=vc4-kms-v3d."
        return Finding("display", False, "There is no desktop and no graphics driver.", remedy)
    # SDL takes a socket only if it is connected and has a mode. The first mode is the preferred.
    screens = [
        (socket.name, modes[0])
        for socket in sockets
        if read_text(socket / "status") == "connected"
        and (modes := read_text(socket / "modes").split())
    ]
    if not screens:
        remedy = "Switch the screen on and check its lead. On a Pi 4 or 5, use HDMI 0."
        return Finding("display", False, "No screen is connected.", remedy)
    name, mode = screens[0]
    card, _dash, socket_name = name.partition("-")
    if closed := _closed("display", [root / "dev/dri" / card, *root.glob("dev/dri/renderD*")]):
        return closed
    if missing := [library for library in _LIBRARIES if not _loads(library)]:
        return Finding(
            "display",
            False,
            "Drawing without a desktop needs {names}.".format(names=", ".join(missing)),
            "sudo apt install " + " ".join(_LIBRARIES[library] for library in missing),
        )
    return Finding("display", True, f"{mode}, {socket_name}.")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def touch(root: Path = ROOT) -> Finding:
    """Without a desktop, SDL reads touches, keys and the mouse from /dev/input."""
    if on_a_desktop():
        return Finding("touch", None, "The desktop passes touches and keys on.")
    if closed := _closed("touch", sorted(root.glob("dev/input/event*"))):
        return closed
    for node in sorted(root.glob("sys/class/input/event*")):
        # SDL goes by udev's verdict, which also takes in screens without INPUT_PROP_DIRECT.
        verdicts = read_text(root / "run/udev/data" / f"c{read_text(node / 'dev')}")
        if "E:ID_INPUT_TOUCHSCREEN=1" in verdicts.split("\n"):
            return Finding("touch", True, read_text(node / "device/name") + ".")
    return Finding("touch", None, "No touch screen. If yours has one, plug in its USB lead.")


def sound(wanted: Sound, held: bool, clip: Path | None = None, root: Path = ROOT) -> Finding:
    """Opens the sound as the table would, unless a table has it `held`, and plays `clip`."""
    if wanted.mute or not wanted.volume:
        return Finding("sound", None, "Silenced in the settings.")
    names = [card.name for card in cards(root)]
    listing = "Sound cards: {names}.".format(names=", ".join(names) or "none")
    if not on_a_desktop():
        if closed := _closed("sound", sorted(root.glob("dev/snd/pcm*p"))):
            return closed
        if wanted.output != "auto" and not any(it.is_called(wanted.output) for it in cards(root)):
            gone = f"The chosen card, {wanted.output}, is not there."
            return Finding("sound", False, f"{gone} {listing}", SPEAKER)
    if held:
        return Finding("sound", None, listing)
    causes = []
    for device in devices_to_try(wanted.output, root):
        if not (cause := _open_sound(clip, device)):
            where = f" on {device.partition('=')[2]}" if device else ""
            return Finding(
                "sound", True, f"The sound opens{where}. {listing if names else ''}".strip()
            )
        causes.append(cause)
    return Finding("sound", False, f"{causes[0].rstrip('.')}. {listing}", SPEAKER)


def _open_sound(clip: Path | None, device: str) -> str:
    """Why the sound would not open, or nothing."""
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-c", _OPEN_SOUND, *([clip] if clip else [])],
            env={"AUDIODEV": device, **os.environ} if device else None,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=_SOUND_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return "The sound driver does not answer."
    if done.returncode == 0:
        return ""
    return done.stderr.strip().rpartition("\n")[2] or "The sound driver crashed."


def nodes(hardware: Hardware, root: Path = ROOT) -> Iterator[Finding]:
    """The device nodes of the parts that the settings switch on."""

    def check(name: str, place: str, found: list[Path], remedy: str) -> Finding:
        if not found:
            return Finding(name, False, f"There is no {place}.", remedy)
        return _closed(name, found) or Finding(name, True, f"May use {place}.")

    reader = parse_reader(hardware.reader)
    on_spi = reader.kind in ("rc522", "mfrc522")
    if hardware.buzzers or hardware.lamps or on_spi:
        remedy = "Parts on the header need a Pi. Elsewhere, switch them off under [hardware]."
        yield check("GPIO", "/dev/gpiochip*", sorted(root.glob("dev/gpiochip*")), remedy)
    if on_spi:
        remedy = "Turn SPI on, then restart the Pi: sudo raspi-config nonint do_spi 0"
        yield check("SPI", "/dev/spidev0.0", list(root.glob("dev/spidev0.0")), remedy)
    if reader.port.startswith("/"):
        port = root / reader.port.lstrip("/")
        remedy = "Plug the reader in, and take its port's name from /dev/serial/by-id."
        there = os.access(port, os.F_OK)
        yield check("serial port", reader.port, [port] if there else [], remedy)


def _closed(name: str, paths: list[Path]) -> Finding | None:
    """A fault for the first node that this user may not open, naming the group that may."""
    for path in paths:
        if os.access(path, os.R_OK | os.W_OK):
            continue
        user = _user()
        detail = f"The user {user} may not open {path}."
        if group := _group_of(path):
            remedy = "Join its group, then restart: sudo usermod -aG {group} {user}"
            return Finding(name, False, detail, remedy.format(group=group, user=user))
        remedy = "No group may open it. Restart; if that does not help, give it a udev rule."
        return Finding(name, False, detail, remedy)
    return None


def _user() -> str:
    try:
        return pwd.getpwuid(os.getuid()).pw_name
    except KeyError:
        return str(os.getuid())


def _group_of(path: Path) -> str | None:
    """Never root's: joining that is no remedy."""
    try:
        status = path.stat()
        return path.group() if status.st_gid and status.st_mode & 0o060 == 0o060 else None
    except (KeyError, OSError):
        return None
