import os
from types import SimpleNamespace

import pytest

from culprit.doctor import health
from culprit.text.catalogue import english
from tests.support.file_trees import lay, program

CARD = "/dev/mmcblk0p2 / ext4 rw,noatime 0 0\n"
OVERLAY = "overlayroot / overlay rw,lowerdir=/media/root-ro,upperdir=/media/root-rw/overlay 0 0\n"


def storage(tmp_path, mounts=CARD, folder="my data/culprit"):
    mounts = mounts.replace("HERE", str(tmp_path))
    return health.storage(tmp_path / folder, lay(tmp_path / "root", {"proc/self/mounts": mounts}))


def test_a_folder_yet_to_be_made_is_fine_and_is_not_made(tmp_path):
    assert storage(tmp_path).ok is True
    assert not (tmp_path / "my data").exists()


@pytest.mark.parametrize(
    ("mounts", "kept"),
    [
        (OVERLAY, False),
        (CARD + OVERLAY, False),
        (CARD + "tmpfs HERE/my\\040data tmpfs rw 0 0\n", False),
        (CARD + "tmpfs HERE/my tmpfs rw 0 0\n", True),
        (OVERLAY + "/dev/mmcblk0p3 HERE/my\\040data ext4 rw 0 0\n", True),
        ("", True),
    ],
)
def test_the_mount_under_the_folder_decides_what_is_kept(tmp_path, mounts, kept):
    (tmp_path / "my data").mkdir()
    finding = storage(tmp_path, mounts)
    assert finding.ok is kept
    assert ("overlay" in english(finding.remedy)) is not kept


def test_a_link_is_followed_to_its_mount(tmp_path):
    (tmp_path / "memory").mkdir()
    (tmp_path / "link").symlink_to("memory")
    assert storage(tmp_path, CARD + "tmpfs HERE/memory tmpfs rw 0 0", "link").ok is False


@pytest.mark.parametrize(
    ("change", "word"),
    [({"f_flag": os.ST_RDONLY}, "read-only"), ({"f_bavail": 9}, "full"), ({"f_favail": 0}, "full")],
)
def test_a_disk_that_takes_no_more_is_named(tmp_path, monkeypatch, change, word):
    disk = {"f_flag": 0, "f_bavail": 10**6, "f_frsize": 4096, "f_files": 99, "f_favail": 9}
    monkeypatch.setattr(os, "statvfs", lambda path: SimpleNamespace(**disk | change))
    finding = storage(tmp_path)
    assert finding.ok is False
    assert word in english(finding.detail)
    assert finding.remedy


def test_a_file_in_the_folders_place_is_a_fault(tmp_path):
    (tmp_path / "my data").write_text("")
    assert "not a folder" in english(storage(tmp_path).detail)


@pytest.mark.parametrize(
    ("model", "alarm", "firmware", "ok", "words"),
    [
        ("4 Model B", "0", "throttled=0x0", True, "since power-on"),
        ("4 Model B", "0", "throttled=0xe0008", True, "since power-on"),  # only hot
        ("4 Model B", "0", "throttled=0x50000", False, "has dipped"),
        ("4 Model B", "0", "throttled=0x50005", False, "too low"),
        ("5 Model B", "1", None, False, "too low"),
        ("5 Model B", "0", None, True, "at this moment"),
        ("5 Model B", "0", "Cannot open device file", True, "at this moment"),
        ("Zero 2 W", "0", "throttled=0x0", None, "does not report"),
    ],
)
def test_undervoltage(tmp_path, monkeypatch, model, alarm, firmware, ok, words):
    files = {
        "proc/device-tree/model": f"Raspberry Pi {model} Rev 1.0\0",
        "sys/class/hwmon/hwmon0/name": "cpu_thermal\n",
        "sys/class/hwmon/hwmon1/name": "rpi_volt\n",
        "sys/class/hwmon/hwmon1/in0_lcrit_alarm": f"{alarm}\n",
    }
    if firmware:
        program(tmp_path / "bin", "vcgencmd", f"echo {firmware}")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    finding = health.undervoltage(lay(tmp_path, files))
    assert finding.ok is ok
    assert words in english(finding.detail)
    assert bool(finding.remedy) is (ok is False)


def test_undervoltage_is_unknown_off_a_pi(tmp_path):
    assert health.undervoltage(tmp_path).ok is None


def test_a_buzzer_is_flagged_at_its_tenth_idle_game():
    assert health.idle_buzzers({"1": 0, "2": 9}).ok is True
    finding = health.idle_buzzers({"1": 0, "5": 31, "2": 10, "3": 9})
    assert finding.ok is False
    assert "buzzer 2, 5." in english(finding.detail)


@pytest.mark.parametrize("stored", [None, {}, [10], {"1": "many"}])
def test_no_count_flags_nothing(stored):
    assert health.idle_buzzers(stored).ok is None
