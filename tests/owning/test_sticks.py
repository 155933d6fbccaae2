"""Backups to and from a USB stick."""

import errno
import json
import re
import tracemalloc
import zipfile

import pytest

from culprit.assembly import Home
from culprit.errors import InputError
from culprit.games.cards import PetCard
from culprit.games.seats import REMOTE
from culprit.screen.owner.restoring import Listing
from culprit.settings.keys import KEYS
from culprit.store.backups import archive, stick
from culprit.store.disk import Disk
from culprit.store.history import Damaged
from culprit.text.catalogue import catalogue, english
from culprit.text.languages import language_codes
from culprit.text.message import say
from tests.support.commands import named
from tests.support.layout_flaws import flaws
from tests.support.player import Player, settings_with
from tests.support.tours.machine import adopt, choose
from tests.support.tours.party import LONG_NAME

UID, CAT = "04A3C6CAE26180", PetCard(1, "cat")
SECRETS = {"owner.pin": "73914682", "cafe.broker": "mqtt://barista:espresso@broker"}


def copies(folder):
    return sorted(folder.glob(f"{stick.FOLDER}/*/*.zip"))


def everything(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def p(pi):
    player = Player(pi.boot(**{"table.name": "Window", "screen.rotate": 180}))
    assert (
        player.send("teach", UID, CAT).ok
        and player.send("change-settings", {"pets.miss_seconds": 9}).ok
    )
    return player


def test_a_stick_that_is_left_in_gets_each_new_backup_once(pi, p):
    folder = adopt(p, pi)
    p.wait(60)
    assert len(copies(folder)) == 1 and not pi.mounted
    p.send("teach", "04A3C6CAE26181", PetCard(2, "cat"))
    p.table.store.backup_now(asked=False)
    p.wait(60)
    assert len(copies(folder)) == 2
    p = Player(pi.boot())
    p.wait(60)
    assert len(copies(folder)) == 2
    p.touch("gear", "Backups")
    assert "The last copy to a stick was made on 2026-01-0" in p.text


def test_a_copy_holds_no_secret_not_even_in_a_comment(pi, p):
    p.send("change-settings", SECRETS)
    p.table.store.set_preference("teams_waiting", {"key": "Zebedee"})
    settings = pi.folder / "card/settings.toml"
    settings.write_text(f"# the old PIN was 55501234\n{settings.read_text()}")
    folder = adopt(p, pi)
    with zipfile.ZipFile(copies(folder)[-1]) as zipped:
        content = b"".join(map(zipped.read, zipped.namelist()))
    assert b"Window" in content and b"Zebedee" not in content
    assert [it for it in (b"73914682", b"55501234", b"barista", b"espresso") if it in content] == []


@pytest.mark.parametrize("parts", [None, ["rules", "hardware"]])
def test_restoring_a_copy_keeps_the_tables_own_secrets(pi, p, parts):
    adopt(p, pi)
    p = Player(pi.boot("other", **SECRETS))
    p.wait(1)
    copy = next(it for it in p.send("show-sticks").value.backups if it.table == "Window")
    assert p.send("restore", p.send("fetch-backup", copy).value, parts).ok
    now = p.table.features.settings.now
    assert (now.pets.miss_seconds, now.owner.pin, now.cafe.broker) == (9, *SECRETS.values())


def test_nothing_of_someone_elses_is_touched_while_old_copies_go(pi, p):
    folder = pi.plug()
    own = folder / stick.FOLDER / p.table.store.table_id[:8]
    own.mkdir(parents=True)
    for path in (folder / "beach.jpg", folder / "photos.zip", own / "culprit-000001.zip"):
        path.write_text("theirs")
    theirs = everything(folder)
    assert not p.send("copy-to-stick").ok and p.send("adopt-stick", pi.system.sticks()[0].id).ok
    for _ in range(stick.KEPT + 1):
        assert p.send("copy-to-stick").ok
    assert theirs.items() <= everything(folder).items()
    assert len(everything(folder)) == len(theirs) + stick.KEPT
    assert len(p.send("show-sticks").value.backups) == stick.KEPT


@pytest.mark.parametrize(
    ("code", "said"),
    [(errno.ENOSPC, "is full"), (errno.EROFS, "cannot be written"), (errno.EIO, "pulled out")],
)
def test_a_copy_that_fails_says_why_and_leaves_the_last_one(pi, p, monkeypatch, code, said):
    folder = adopt(p, pi)
    p.wait(10)
    before, made, write = (
        everything(folder),
        p.send("show-sticks").value.last_copy,
        zipfile.ZipFile.open,
    )

    def failing(zipped, name, mode="r", *more, **options):
        if mode == "w" and str(folder.resolve()) in zipped.filename:
            raise OSError(code, "")
        return write(zipped, name, mode, *more, **options)

    monkeypatch.setattr(zipfile.ZipFile, "open", failing)
    p.touch("gear", "Backups")
    choose(p, "Copy to the stick")
    assert said in p.text and everything(folder) == before and not pi.mounted
    p.touch("OK")
    assert said in p.text and p.send("show-sticks").value.last_copy == made


def test_on_a_full_stick_the_oldest_copy_makes_room(pi, p, monkeypatch):
    folder, write = adopt(p, pi), archive.write

    def cramped(path, held):
        if folder.resolve() in path.parents and len(copies(folder)) >= 2:
            raise OSError(errno.ENOSPC, "")
        write(path, held)

    monkeypatch.setattr(archive, "write", cramped)
    for _ in range(2):
        assert p.send("copy-to-stick").ok
    assert [path.name for path in copies(folder)] == ["culprit-000002.zip", "culprit-000003.zip"]


@pytest.mark.parametrize(
    ("how", "said"),
    [({"kind": "ext4"}, "cannot read"), ({"read_only": True}, "Unlock")],
)
def test_a_stick_that_will_not_do_is_left_alone(pi, p, how, said):
    assert "No USB stick" in english(p.send("copy-to-stick").message)
    pi.plug(**how)
    p.wait(5)
    p.touch("gear", "Backups")
    choose(p, "Use this stick")
    assert said in p.text and copies(pi.root / "sticks/STICK") == []


def test_a_link_on_the_stick_is_not_followed(pi, p, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (pi.plug() / stick.FOLDER).symlink_to(tmp_path / "elsewhere")
    assert (
        not p.send("adopt-stick", pi.system.sticks()[0].id).ok
        and everything(tmp_path / "elsewhere") == {}
    )


def test_a_new_card_offers_the_dead_ones_backup_and_then_asks_for_a_pin(pi, p):
    p.send("change-settings", SECRETS)
    folder = adopt(p, pi)
    p.wait(10)
    before = everything(folder)
    p = Player(pi.boot("new", fresh=True))
    p.wait(10)
    p.touch("onward", "Restore")
    assert "Window" in p.text and everything(folder) == before
    choose(p, p.app.canvas.stops[0].name, "Next", "Restore", "OK")
    p.wait(5)
    assert p.send("show-sticks").value.own_is_in
    assert p.scene == "Wifi" and p.table.features.identify(UID) == CAT
    p.touch(*["onward"] * 4)
    assert p.scene == "Pin"
    assert (
        p.table.features.settings.now.table.name,
        p.table.features.settings.now.screen.rotate,
    ) == ("Window", 180)


def test_another_table_sees_what_will_change_and_keeps_its_own_set_up(pi, p):
    adopt(p, pi)
    p.wait(10)
    first = p.table.store.table_id[:8]
    p = Player(pi.boot("other", **{"table.name": "Door"}))
    p.wait(10)
    p.touch("gear", "Backups", "Restore from the stick")
    choose(p, next(it for it in p.names if first in it), "Next")
    assert "Stickers: 1 added" in p.text and p.table.store.registry.card(UID) is None
    choose(p, "Restore")
    now = p.table.features.settings.now
    assert (now.table.name, now.screen.rotate, now.pets.miss_seconds) == ("Door", 0, 9)
    assert p.table.store.registry.card(UID) == CAT


def test_a_stick_that_is_pulled_or_garbled_restores_nothing(pi, p):
    folder = adopt(p, pi)
    p.wait(10)
    copy, path = p.send("show-sticks").value.backups[0], copies(folder)[0]
    path.write_bytes(path.read_bytes()[:-200])
    assert not p.send("preview-restore", p.send("fetch-backup", copy).value).ok
    pi.pull()
    assert not p.send("fetch-backup", copy).ok
    p.wait(5)
    assert p.send("show-sticks").value.backups == ()


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
@pytest.mark.parametrize("language", language_codes())
def test_the_longest_list_of_changes_fits(language, size):
    p = Player(Home(settings=settings_with({"table.language": language})), size)
    counts = {"added": 100, "changed": 100, "removed": 100}
    changes = [
        say("store-restore-tags", **counts),
        say("store-restore-decks", **counts),
        say("store-restore-scores", before=10_000, after=10_000),
        say("restore-players-go", count=2000, names=", ".join([LONG_NAME] * 4)),
        *(say("restore-setting", setting=it.label, old="m" * 30, new="0") for it in KEYS.values()),
    ]
    p.app.open(Listing(p.app, say("restore-changes"), changes, ()))
    for _ in range(10):
        assert flaws(p.app.canvas) == []
        p.touch("next")


def test_when_the_sd_card_takes_no_backup_the_stick_gets_the_last_and_the_owner_is_told(
    pi, p, monkeypatch
):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    p.send("back-up")
    monkeypatch.setattr(Disk, "back_up", full)
    folder = pi.plug()
    p.wait(5)
    p.touch("gear", "Backups")
    choose(p, "Use this stick")
    assert "older backup" in p.text and "No space left" in p.text and len(copies(folder)) == 1


def rewritten(copy, to, method=zipfile.ZIP_DEFLATED, **changes):
    with zipfile.ZipFile(copy) as old, zipfile.ZipFile(to, "w", method) as new:
        for name in old.namelist():
            content = old.read(name)
            if name == "culprit.json":
                content = json.dumps(json.loads(content) | changes)
            new.writestr(name, content)
    return to


@pytest.mark.parametrize("command", ["preview-restore", "restore"])
@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"files": ["gone"]}, "This file is not a usable backup"),
        ({"commits": float("inf")}, "This file is not a usable backup"),
        ({"format": 99}, "This file is from a newer version"),
    ],
)
def test_a_refusal_does_not_name_the_tables_own_copy(pi, p, tmp_path, command, change, said):
    bad = rewritten(p.send("back-up").value, tmp_path / "bad.zip", **change)
    p.send("upload", "ab" * 8, bad.read_bytes())
    why = english(p.send(command, "ab" * 8).message)
    assert said in why and "incoming" not in why


def test_odd_files_on_a_stick_are_passed_over(pi, p):
    backup, folder = p.send("back-up").value, adopt(p, pi)
    rewritten(backup, folder / "good.zip")
    rewritten(backup, folder / "long.zip", label={"table": "W" * 500_000, "made": 1})
    rewritten(backup, folder / "half.zip", label={"table": "\ud83d", "made": 1})
    with zipfile.ZipFile(folder / "garbled.zip", "w", zipfile.ZIP_LZMA) as zipped:
        zipped.writestr("culprit.json", bytes(range(256)))
    whole = (folder / "garbled.zip").read_bytes()
    (folder / "garbled.zip").write_bytes(whole[:46] + b"\xff" * 20 + whole[66:])
    pi.plug("OTHER")
    p.wait(10)
    assert [it.name for it in p.send("show-sticks").value.backups if "/" not in it.name] == [
        "good.zip"
    ]
    assert len(copies(folder)) == 1


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
@pytest.mark.parametrize("read", [archive.read, archive.read_label])
def test_a_zip_that_lies_about_its_size_is_not_unpacked(tmp_path, method, read):
    with zipfile.ZipFile(tmp_path / "bomb.zip", "w", method) as zipped:
        zipped.writestr("culprit.json", bytes(20_000_000))
        zipped.getinfo("culprit.json").file_size = 100
    tracemalloc.start()
    try:
        with pytest.raises(Damaged):
            read(tmp_path / "bomb.zip")
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


def test_only_an_adopted_stick_is_written_to_and_it_is_known_by_its_copies(pi, p):
    guests = pi.plug("GUESTS")
    p.wait(60)
    own = adopt(p, pi)
    p.send("teach", "04A3C6CAE26181", PetCard(2, "cat"))
    Player(pi.boot()).wait(60)
    assert everything(guests) == {} and len(copies(own)) == 2


def test_a_copy_holds_no_cafe_guest(pi, p):
    p.send("set-name", 1, "Regular")
    p.send("change-settings", {"cafe.enabled": True})
    p.send("set-name", 2, "Zebedee")
    with zipfile.ZipFile(copies(adopt(p, pi))[-1]) as zipped:
        rows = zipped.read("store.jsonl")
    assert b"Regular" in rows and b"Zebedee" not in rows


def test_the_list_says_what_each_holds_and_an_empty_tables_copy_comes_last(pi, p):
    adopt(p, pi)
    p = Player(pi.boot("empty"))
    p.sim.wall_offset += 86_400
    assert p.send("adopt-stick", pi.system.sticks()[0].id).ok
    p.touch("gear", "Backups", "Restore from the stick")
    assert re.search(r"Stickers:\s1\..*Stickers:\s0\.", p.text, re.DOTALL)


@pytest.mark.parametrize(("answer", "card"), [("Keep the table’s", 2), ("Take the backup’s", 1)])
def test_a_sticker_that_was_taught_anew_is_named_and_can_be_brought_back(pi, p, answer, card):
    adopt(p, pi)
    p.send("teach", UID, PetCard(2, "cat"), True)
    p.send("change-settings", {"pets.miss_seconds": 1})
    p.touch("gear", "Backups", "Restore from the stick")
    choose(p, p.app.canvas.stops[0].name, "Next")
    assert "Blue cat on the table, Red cat in the backup" in p.text
    choose(p, answer, "Restore")
    assert p.table.store.registry.card(UID) == PetCard(card, "cat")


def test_a_damaged_backup_is_not_copied_and_the_reason_is_translated(tmp_path):
    (tmp_path / "backup.zip").write_text("garbled")
    with pytest.raises(InputError) as refusal:
        stick.copy_to(tmp_path, tmp_path / "backup.zip", "id", archive.Label("", 0), asked=True)
    assert "keine Zip-Datei" in catalogue("de").word(refusal.value.message)
    assert copies(tmp_path) == []


@pytest.fixture
def after_a_cafe(pi):
    """A table with no PIN, and in it the stick of a café."""
    adopt(Player(pi.boot("cafe", **{"cafe.enabled": True, "owner.pin": "1357"})), pi)
    p = Player(pi.boot())
    p.wait(5)
    return p


def test_a_restore_at_the_screen_asks_for_a_pin_before_it_turns_cafe_mode_on(after_a_cafe):
    p = after_a_cafe
    p.touch("gear", "Backups", "Restore from the stick")
    choose(p, p.app.canvas.stops[0].name, "Next", "Set a PIN")
    for _ in range(2):
        p.type("2468")
        p.app.scene.enter()
        p.wait(0.2)
    p.until(lambda: p.scene == "Listing")
    choose(p, "Restore")
    assert p.app.view.cafe.enabled and p.app.view.has_pin


def test_a_restore_by_phone_does_not_turn_cafe_mode_on_without_a_pin(after_a_cafe):
    p, replies = after_a_cafe, []
    upload = p.send("fetch-backup", p.send("show-sticks").value.backups[0]).value
    for count, part in enumerate(("rules", "cards"), 1):
        p.table.send(named("restore", upload, [part]), REMOTE, replies.append)
        p.until(lambda count=count: len(replies) == count)
    assert "needs a PIN" in english(replies[0].message) and replies[1].ok
    assert not p.app.view.cafe.enabled


def test_a_restore_says_at_once_that_this_reader_cannot_know_its_cards(pi, p):
    assert p.send("teach", "3C00CE754C", PetCard(6, "fish")).ok
    adopt(p, pi)
    p = Player(pi.boot("other", **{"hardware.reader": "rc522"}))
    p.wait(1)
    copy = next(it for it in p.send("show-sticks").value.backups if it.table == "Window")
    restored = p.send("restore", p.send("fetch-backup", copy).value, ["cards"]).value
    assert "One card was taught on another kind of reader" in english(restored.warning)
