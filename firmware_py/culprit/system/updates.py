"""Checking an update file, and building its program beside the one that runs.

The file is the signature that `ssh-keygen -Y sign` makes, and then the zip that was signed.
"""

import hashlib
import os
import re
import shutil
import stat
import tempfile
import zipfile
from pathlib import Path

from culprit.errors import InputError
from culprit.system import changeover, news
from culprit.system.host import Failed, Host
from culprit.system.protocol import LARGEST_UPDATE, Outcome, Update
from culprit.text.message import say

KEY = "etc/culprit/update-key.pub"
NAMESPACE = "culprit-update"
_SIGNATURE = re.compile(rb"-----BEGIN SSH SIGNATURE-----\n[\w+/=\n]+-----END SSH SIGNATURE-----\n")
_LONGEST_SIGNATURE = 8192
_ROOM_PER_BYTE = 8  # for root's copy of the file, its wheels, and a second program
_BUILD_SECONDS = 1500


def check(host: Host, descriptor: int) -> Update:
    """Only root's own copy is checked, so it cannot change between the check and the install."""
    about = os.fstat(descriptor)
    if not stat.S_ISREG(about.st_mode) or about.st_size > LARGEST_UPDATE:
        raise InputError(say("system-update-not-one"))
    if not (found := _SIGNATURE.match(os.pread(descriptor, _LONGEST_SIGNATURE, 0))):
        raise InputError(say("system-update-not-one"))
    if not (host.root / KEY).exists():
        raise InputError(say("system-update-no-key"))
    _need_quiet(host)
    _tidy(host)
    if shutil.disk_usage(host.state).free < _ROOM_PER_BYTE * about.st_size:
        raise InputError(say("system-update-no-room"))
    folder = host.state / "update"
    folder.mkdir()
    try:
        with (folder / "unchecked").open("w+b") as copy:
            digest = hashlib.sha256()
            for place in range(found.end(), about.st_size, 1 << 20):
                piece = os.pread(descriptor, 1 << 20, place)
                digest.update(piece)
                copy.write(piece)
        _verify(host, folder, found[0])
        version, installed = _version_in(folder / "unchecked"), _installed(host)
        if news.order(version) <= news.order(installed):
            raise InputError(say("system-update-not-newer", version=version, installed=installed))
        gained = news.since(_text_in(folder / "unchecked", "CHANGELOG.md"), installed)
        (folder / "unchecked").rename(folder / f"{digest.hexdigest()}.zip")
    except BaseException:
        shutil.rmtree(folder)
        raise
    return Update(version, installed, digest.hexdigest(), gained)


def install(host: Host, digest: str) -> None:
    _need_quiet(host)
    folder = host.state / "update"
    if not re.fullmatch(r"[0-9a-f]{64}", digest) or not (folder / f"{digest}.zip").exists():
        raise InputError(say("system-update-unchecked"))
    archive = folder / f"{digest}.zip"
    with archive.open("rb") as file:  # a power cut may have torn it
        if hashlib.file_digest(file, "sha256").hexdigest() != digest:
            raise InputError(say("system-update-unchecked"))
    attempt = Outcome("interrupted", _version_in(archive), _installed(host), os.urandom(8).hex())
    changeover.note(host, attempt, "interrupted")  # until something else is known
    build = Path(tempfile.mkdtemp(prefix="build-", dir=host.program))
    try:
        _build(host, archive, build, attempt.version)
    except (Failed, OSError):
        shutil.rmtree(build)
        changeover.note(host, attempt, "failed")
        raise
    finally:
        shutil.rmtree(folder)
    changeover.begin_update(host, build, attempt)


def _verify(host: Host, folder: Path, signature: bytes) -> None:
    keys = (host.root / KEY).read_text().splitlines()
    (folder / "signers").write_text("".join(f"maker {key}\n" for key in keys if key.strip()))
    (folder / "signature").write_bytes(signature)
    whose = ("-f", folder / "signers", "-I", "maker", "-n", NAMESPACE, "-s", folder / "signature")
    try:
        with (folder / "unchecked").open("rb") as signed:
            host.run("ssh-keygen", "-Y", "verify", *whose, stdin=signed)
    except Failed:
        raise InputError(say("system-update-signature")) from None


def _build(host: Host, archive: Path, build: Path, version: str) -> None:
    unpacked = archive.with_name("unpacked")
    with zipfile.ZipFile(archive) as zipped:
        zipped.extractall(unpacked)
    # From a copy of the running one, so that a library which has not changed costs no time.
    host.run("cp", "--archive", f"{host.program}/current/.", build, seconds=_BUILD_SECONDS)
    pip = (build / "bin/python", "-I", "-m", "pip", "--isolated", "install", "--no-cache-dir")
    wheels = ("--no-index", "--find-links", unpacked / "wheels")
    newest = ("--upgrade", "--upgrade-strategy=eager", f"culprit-table=={version}")
    host.run(*pip, *wheels, *newest, seconds=_BUILD_SECONDS)
    shutil.copytree(unpacked / "systemd", build / "systemd", dirs_exist_ok=True)
    # A version whose root service is broken could never be replaced.
    host.run(build / "bin/python", "-I", "-c", "import culprit.system.__main__")
    host.run("sync", seconds=_BUILD_SECONDS)


def _tidy(host: Host) -> None:
    """What an earlier attempt left."""
    shutil.rmtree(host.state / "update", ignore_errors=True)
    changeover.drop_unused_builds(host)


def _need_quiet(host: Host) -> None:
    if changeover.is_underway(host):
        raise InputError(say("system-update-underway"))


def _text_in(archive: Path, name: str) -> str:
    try:
        with zipfile.ZipFile(archive) as zipped:
            return zipped.read(name).decode(errors="replace")
    except (zipfile.BadZipFile, KeyError):
        return ""


def _version_in(archive: Path) -> str:
    version = _text_in(archive, "version").strip()
    if not re.fullmatch(r"[0-9]+(\.[0-9]+)*", version):
        raise InputError(say("system-update-not-one"))
    return version


def _installed(host: Host) -> str:
    (info,) = host.program.glob("current/lib/*/site-packages/culprit_table-*.dist-info")
    return info.stem.partition("-")[2]
