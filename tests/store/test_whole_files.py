"""The sweep of `test_all_or_nothing.py`, for what writes whole files: backups, sticks, voices."""

import errno
import io
import os
import zipfile
from itertools import count

import pytest

from culprit.games.pets.cards import PETS
from tests.store.file_steps import NEED_ROOM, at_each_step
from tests.support.player import Player
from tests.support.pretend_pi import PretendPi
from tests.support.sweeps import sweep
from tests.support.tours.machine import adopt

UPLOAD = "ab" * 8
OPERATIONS = {
    "back up": ("back-up",),
    "copy to the stick": ("copy-to-stick",),
    "save a report again": ("save-report",),
    "replace a voice": ("add-voice", UPLOAD),
    "remove a voice": ("remove-voice", "de"),
}


def voice(clip):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as zipped:
        zipped.writestr("language.txt", "de")
        for pet in PETS:
            zipped.writestr(f"voice/{pet}.ogg", b"OggS" + clip)
    return file.getvalue()


def furnished(pi):
    p = Player(pi.boot())
    stick = adopt(p, pi)
    assert p.send("upload", UPLOAD, voice(b"old")).ok and p.send("add-voice", UPLOAD).ok
    assert p.send("save-report").ok and p.send("upload", UPLOAD, voice(b"new")).ok
    return p, stick


def files(pi, stick):
    """With drafts, by their place. A zip that is not whole fails here."""
    places = {"backups": pi.folder / "card/backups", "voices": pi.folder / "card/voices"}
    found = {
        (place, path.name): path.read_bytes()
        for place, folder in {**places, "stick": stick}.items()
        for path in folder.resolve().rglob("*")
        if path.is_file()
    }
    for (_, name), content in found.items():
        if name.endswith(".zip"):
            assert zipfile.ZipFile(io.BytesIO(content)).testzip() is None
    return found


@pytest.mark.parametrize("name", sweep(OPERATIONS, quick=["save a report again"]))
def test_after_a_kill_each_file_is_the_old_one_or_the_new_and_no_draft_stays(pi, name):
    p, stick = furnished(pi)
    old, kills = files(pi, stick), []
    with at_each_step([*NEED_ROOM, (os, "unlink")], lambda: kills.append(files(pi, stick))):
        assert p.send(*OPERATIONS[name]).ok
    new, drafts = files(pi, stick), set()
    assert kills and (new != old or name == "save a report again")
    for killed in kills:
        drafts |= {it for it in killed if it[1].endswith(".draft")}
        for file in {*killed, *old, *new} - drafts:
            assert killed.get(file) in (old.get(file), new.get(file)), file
    own = next(stick.glob("*/*"))
    for place, draft in drafts:
        ((own if place == "stick" else pi.folder / "card" / place) / draft).touch()
    assert Player(pi.boot()).send("copy-to-stick").ok
    assert drafts.isdisjoint(files(pi, stick))


@pytest.mark.sweep
@pytest.mark.parametrize("name", OPERATIONS)
def test_on_a_full_disk_it_is_done_or_refused_and_no_file_is_lost(name, tmp_path):
    for room in count():
        (tmp_path / str(room)).mkdir()
        with PretendPi(tmp_path / str(room)) as pi:
            (p, stick), steps = furnished(pi), count()
            old = files(pi, stick)

            def step(room=room, steps=steps):
                if next(steps) >= room:
                    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

            with at_each_step(NEED_ROOM, step):
                is_confirmed = p.send(*OPERATIONS[name]).ok
            new = files(pi, stick)
            assert not [it for it in new if it[1].endswith(".draft")]
            if is_confirmed:
                assert new != old or name == "save a report again"
            else:  # though the card may have got the backup that the stick had no room for
                assert old.items() <= new.items(), room
                assert name == "copy to the stick" or new == old
            if next(steps) <= room:
                assert is_confirmed
                return
