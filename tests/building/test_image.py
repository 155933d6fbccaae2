"""What the makers of images and updates do without root. scripts/proofs runs them for real."""

import hashlib
import os
import shutil
import subprocess
import tomllib
import zipfile
from importlib.metadata import distribution, distributions

import pytest
from packaging.requirements import Requirement

from culprit.system import news
from scripts.image.licences import licences
from scripts.image.manifest import manifest
from tests.support.file_trees import REPOSITORY, lay, program


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("make_image.sh lite.img out.img", "Usage"),
        ("make_image.sh missing.img out.img key.pub", "missing.img is not an .img"),
        ("make_image.sh lite.img out.zip key.pub", "out.zip must be an .img"),
        ("make_image.sh lite.img lite.img key.pub", "lite.img is already there"),
        ("make_image.sh lite.img out.img key", "key is not the public half"),
        ("make_update.sh missing .", "Usage"),
        ("make_update.sh key . riscv64", "Usage"),
    ],
)
def test_a_bad_argument_is_named_and_nothing_is_made(tmp_path, line, cause):
    files = {"lite.img": "", "key": "-----BEGIN OPENSSH PRIVATE KEY", "key.pub": "ssh-ed25519 A"}
    lay(tmp_path, files)
    script, *words = line.split()
    command = [REPOSITORY / "scripts/image" / script, *words]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2 and cause in done.stderr
    assert {it.name for it in tmp_path.iterdir()} == files.keys()


def test_the_manifest_describes_the_unpacked_image_and_points_to_the_packed_one(tmp_path):
    lay(tmp_path, {"image": "a whole card", "our table.img.xz": "small"})
    made = manifest(tmp_path / "image", tmp_path / "our table.img.xz", "systemd")
    (entry,) = made["os_list"]
    assert (entry["extract_size"], entry["image_download_size"]) == (12, 5)
    assert entry["extract_sha256"] == hashlib.sha256(b"a whole card").hexdigest()
    assert entry["url"] == f"file://{tmp_path}/our%20table.img.xz"
    assert entry["devices"] == [it["tags"][0] for it in made["imager"]["devices"]]


PROJECT = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]
needs_keys = pytest.mark.skipif(not shutil.which("ssh-keygen"), reason="needs ssh-keygen")


def make(home, *words):
    path = f"{home}/bin{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        ["make", "--silent", "-C", REPOSITORY, *words],
        env={"HOME": str(home), "PATH": path, "OUT": str(home / "out")},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=60,
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("update", "there is no key at"),
        ("update KEY=maker", "is in Culprit's folder"),
        ("image", "Download Raspberry Pi OS Lite"),
        ("image LITE=~/missing.img", "missing.img is not there"),
        ("install", "PI=USER@culprit.local"),
        ("install PI=-oProxyCommand=id", "PI=USER@culprit.local"),
    ],
)
def test_make_says_what_it_lacks_and_makes_nothing(tmp_path, line, cause):
    done = make(tmp_path, *line.split())
    assert done.returncode == 2 and cause in done.stderr
    assert list(tmp_path.iterdir()) == []


@needs_keys
def test_the_first_image_makes_a_private_key_and_the_next_keeps_it(tmp_path):
    # No real image, so that it stops soon after.
    lay(tmp_path, {"lite.zip": ""})
    program(tmp_path / "bin", "sudo", 'exec "$@"')
    key, seen = tmp_path / ".ssh/culprit-maker", set()
    for _ in range(2):
        assert "lite.zip is not an .img" in make(tmp_path, "image", "LITE=~/lite.zip").stderr
        seen.add((key.read_text(), key.with_suffix(".pub").read_text(), key.stat().st_mode & 0o77))
    assert len(seen) == 1 and seen.pop()[2] == 0


@pytest.mark.sweep
def test_one_command_takes_the_program_to_the_pi_and_runs_the_installer_there(tmp_path):
    program(tmp_path / "bin", "ssh", 'for last; do :; done; cd; [ $last = pi ] || sh -c "$last"')
    program(tmp_path / "bin", "sudo", 'exec "$@" --dry-run')
    done = make(tmp_path, "install", "PI=pi", "OPTIONS=--sound Headphones")
    assert done.returncode == 0, done.stderr
    assert "through Headphones" in done.stdout and "Would: Restart the Pi" in done.stdout
    for name in (REPOSITORY / "systemd/program-files").read_text().split():
        assert (tmp_path / "culprit-source" / name).exists()


def test_this_version_has_its_news():
    told = news.since((REPOSITORY / "CHANGELOG.md").read_text("utf-8"), "2.0.0")
    assert PROJECT["version"] == told[0].version


def test_every_library_on_a_table_has_its_licence_text():
    libraries, wanted = {}, list(PROJECT["dependencies"])
    while wanted:
        need = Requirement(wanted.pop())
        if need.name not in libraries and (not need.marker or need.marker.evaluate({"extra": ""})):
            libraries[need.name] = distribution(need.name)
            wanted += libraries[need.name].requires or []
    text = licences(libraries.values())
    assert text.startswith((REPOSITORY / "LICENSE").read_text().strip())
    for name in ("pygame-ce", "fpdf2", "zeroconf"):
        own = text.partition(f"\n{name} {libraries[name].version}\n{'=' * 80}")[2]
        assert "LESSER GENERAL PUBLIC LICENSE" in own.partition("=" * 80)[0]


def test_a_wheel_gives_its_licence_and_one_with_none_is_named(tmp_path):
    def wheel(name, *texts):
        files = {f"{name}-1.dist-info/{it}": f"The {it} of {name}" for it in texts}
        files[f"{name}-1.dist-info/METADATA"] = f"Name: {name}\nVersion: 1"
        files[f"{name}-1.dist-info/RECORD"] = "\n".join(f"{it},," for it in files)
        with zipfile.ZipFile(path := tmp_path / f"{name}.whl", "w") as zipped:
            for place, text in files.items():
                zipped.writestr(place, text)
        return distributions(path=[str(path)])

    assert "The licenses/COPYING of open" in licences(wheel("open", "licenses/COPYING"))
    with pytest.raises(SystemExit, match="bare comes with no licence"):
        licences(wheel("bare"))
