"""What the makers of images and updates do without root. scripts/proofs runs them for real."""

import hashlib
import subprocess

import pytest

from scripts.image.manifest import manifest
from tests.support.file_trees import REPOSITORY, lay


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
