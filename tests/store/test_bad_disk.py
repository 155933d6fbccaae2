"""A full or read-only folder. The kernel does the refusing, in a child process."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from culprit.store.store import Store
from culprit.text.catalogue import english
from tests.store.helpers import CAT, furnish, open_store, pull_the_plug

OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"]
# Root passes over permissions unless it gives up that power.
NO_PRIVILEGE = ["setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all"]

PRELUDE = """
import os, resource, shutil, subprocess, sys
from contextlib import suppress
from pathlib import Path
from culprit.settings.file import change, load
from culprit.text.catalogue import english
from tests.store.helpers import *

home, source = map(Path, sys.argv[1:])

def mount(options):
    subprocess.run(["mount", "-t", "tmpfs", "-o", options, "tmpfs", home], check=True)

def fill():
    with suppress(OSError), open(home / "ballast", "ab", 0) as file:
        while True:
            file.write(bytes(4096))

def plays_on_and_catches_up(store, word, mend):
    assert store.registry.card("04A3C6CAE26180") == CAT
    play(store, 40, 500)
    store.registry.enrol("BB", FISH)
    backup = store.backup_now()
    store.flush()
    warning = english(store.warning)
    assert "Nothing is being kept" in warning and word in warning, warning
    assert store.failure(backup) and store.committed == store.ticket and store.alive()
    mend()
    store.set_preference("after", 1)
    store.flush()
    assert store.warning is None, store.warning
    state = view(store)
    store.close()
    with open_store(home) as again:
        assert view(again) == state and again.registry.card("BB") == FISH
    assert again.notices == []
"""


@pytest.fixture(params=["closed", "killed"])
def child(request, home, tmp_path):
    """Runs a script, with `source` a furnished folder that was closed or cut off."""
    with open_store(tmp_path / "closed") as store:
        with store.transaction():  # so that the log has the same size in every run
            furnish(store)
        pull_the_plug(store, tmp_path / "closed", tmp_path / "killed")
    home.mkdir()

    def run(wrapper, script):
        probe = ["mount", "-t", "tmpfs", "tmpfs", home] if wrapper is OWN_MOUNTS else ["true"]
        try:
            subprocess.run([*wrapper, *probe], check=True, capture_output=True)
        except (OSError, subprocess.CalledProcessError):
            pytest.skip(f"{wrapper[0]} does not work here")
        command = [*wrapper, sys.executable, "-c", PRELUDE + script, home, tmp_path / request.param]
        done = subprocess.run(
            command, capture_output=True, text=True, cwd=Path(__file__).parents[2]
        )
        assert done.returncode == 0, done.stderr

    return run


COPY = "shutil.copytree(source, home, dirs_exist_ok=True)\n"
SMALL_DISK = 'mount("size=2m")\n' + COPY


def test_a_disk_that_fills_in_mid_play(child):
    child(
        OWN_MOUNTS,
        SMALL_DISK
        + """
store = open_store(home)
store.run(lambda: change(home, "owner.pin", "1234"))
store.flush()
fill()
ticket = store.run(lambda: change(home, "sound.volume", 10))
store.flush()
assert "No space left" in english(store.failure(ticket))
assert load(home).settings.owner.pin == "1234"
store.journal.append("x" * 900_000)
plays_on_and_catches_up(store, "full", (home / "ballast").unlink)
assert store.notices == []
""",
    )


@pytest.mark.parametrize("damaged", [False, True])
def test_a_disk_that_is_full_at_the_start(child, damaged):
    child(
        OWN_MOUNTS,
        SMALL_DISK
        + f"""
if {damaged}:
    open_store(home).close()
    os.truncate(home / "store.sqlite3", 100)
(home / "store.sqlite3-shm").unlink(missing_ok=True)
fill()
store = open_store(home)
assert len(store.notices) == {damaged}
plays_on_and_catches_up(store, "full", (home / "ballast").unlink)
""",
    )


def test_a_read_only_disk(child):
    child(
        OWN_MOUNTS,
        SMALL_DISK
        + """
mount("remount,ro")
store = open_store(home)
assert store.warning
assert "Blue cat" in run("cards", "list").stdout
assert run("backup", source / "rescue.zip").exit_code == 0
plays_on_and_catches_up(store, "read-only", lambda: mount("remount,rw"))
assert store.notices == []
""",
    )


@pytest.mark.sweep
def test_a_restore_onto_a_full_disk_changes_nothing(child):
    child(
        OWN_MOUNTS,
        SMALL_DISK
        + """
from culprit.store.registry import read_names
change(home, "sound.volume", 10)
assert run("backup", source / "old.zip").exit_code == 0
change(home, "sound.volume", 20)
with open_store(home) as store:
    store.registry.enrol("BB", FISH)
fill()
for _ in range(100):
    done = run("restore", source / "old.zip")
    if done.exit_code == 0:
        break
    assert done.exit_code == 2 and done.stderr.count("\\n") == 1, done
    assert load(home).settings.sound.volume == 20 and "BB" in read_names(home), done.stderr
    os.truncate(home / "ballast", (home / "ballast").stat().st_size - 8192)
assert load(home).settings.sound.volume == 10 and "BB" not in read_names(home)
""",
    )


def test_a_limit_on_the_size_of_files(child):
    child(
        ["env"],
        COPY
        + """
_, most = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, most))
lift = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))
plays_on_and_catches_up(open_store(home), "full", lift)
""",
    )


def test_a_folder_without_permission_to_write_and_then_to_read(child):
    child(
        NO_PRIVILEGE if os.geteuid() == 0 else ["env"],
        COPY
        + """
chmod = lambda mode: subprocess.run(["chmod", "-R", mode, home], check=True)
chmod("a-w")
plays_on_and_catches_up(open_store(home), "read-only", lambda: chmod("u+w"))

# A store that could not be read is never overwritten with the little that memory holds.
(home / "store.sqlite3").chmod(0)
with open_store(home) as store:
    assert "cannot be opened" in english(store.warning)
    chmod("u+rw")
    store.registry.enrol("CC", CAT)
with open_store(home) as store:
    assert store.registry.card("BB") == FISH and store.notices == []
""",
    )


def test_a_folder_that_cannot_be_made_gives_a_store_in_memory(tmp_path):
    (tmp_path / "file").touch()
    with Store.open(tmp_path / "file" / "data", tmp_path) as store:
        assert "Nothing is being kept" in english(store.warning)
        ticket = store.registry.enrol("AA", CAT)
        store.flush()
        assert (store.committed, store.registry.card("AA")) == (ticket, CAT)


def test_a_restore_that_could_not_remove_a_deck_is_refused_whole(child):
    child(
        NO_PRIVILEGE if os.geteuid() == 0 else ["env"],
        COPY
        + """
with open_store(home) as store:
    store.backup_now()
    store.flush()
    backup = store.last_backup
    store.registry.enrol("BB", FISH)
    (home / "decks").mkdir(exist_ok=True)
    (home / "decks/late.toml").write_text('name = "Late"\\n[statements]\\n1 = "I did it"\\n')
    (home / "decks").chmod(0o555)
    ticket = store.restore(backup)
    store.flush()
    assert store.finish_restore() is None and "denied" in english(store.failure(ticket))
    store.registry.enrol("CC", CAT)
    store.flush()
    assert store.warning is None
with open_store(home) as store:
    assert (store.registry.card("BB"), store.registry.card("CC")) == (FISH, CAT)
""",
    )
