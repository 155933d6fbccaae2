"""A restore restores: what differs, what a part may change, and what belongs to which part."""

import re
import tracemalloc
import zipfile
from importlib import import_module
from pathlib import Path

import pytest

import culprit
from culprit.decks.built_in import house_deck
from culprit.decks.shelf import Shelf
from culprit.settings import file
from culprit.store import recovery
from culprit.store.backups import archive, parts, transfer
from culprit.store.players import Player
from tests.store.helpers import CAT, FISH, campaign, furnish, open_store, run, view
from tests.store.test_parts_of_a_backup import backup  # noqa: F401

SAMPLES = Path(__file__).parent / "samples"
SECRETS = {"owner.pin": "73914682", "cafe.broker": "mqtt://barista:espresso@broker"}


def backup_with(tmp_path, values, **how):
    other = tmp_path / "with"
    file.change_all(other, values)
    transfer.back_up(tmp_path / "with.zip", other, other, **how)
    return tmp_path / "with.zip"


def test_replace_takes_the_backups_deck_and_sticker(home, backup):  # noqa: F811
    result = run("restore", backup, "--only", "cards,decks", "--replace")
    assert result.exit_code == 0 and not result.stderr and "1 changed" in result.stdout
    assert Shelf(home / "decks").load("our-box").statements[1].text == "Dog did it"
    with open_store(home) as store:
        assert store.registry.card("AA") == CAT != FISH


def test_the_preview_gives_old_and_new_values_but_no_secret(home, tmp_path):
    path = backup_with(tmp_path, {"sound.volume": 30, "cafe.enabled": True, **SECRETS})
    told = run("restore", path, "--dry-run").stdout
    assert re.search("Volume: from 80.* to 30", told) and "Café mode: from Off to On" in told
    assert not re.search("7391|espresso", told)


def test_the_preview_names_the_players_who_go_and_who_come_back(home, tmp_path):
    with open_store(home) as store:
        store.players.save(Player("a", "Anna"))
        store.players.save(Player("b", "Ben"))
    run("backup", tmp_path / "b.zip")
    with open_store(home) as store:
        store.players.delete("a")
        for name in "CDEFG":
            store.players.save(Player(name, name))
    told = run("restore", tmp_path / "b.zip", "--only", "scores", "--dry-run").stdout
    assert told.endswith("who go (5): C, D, E, F, …\nPlayers who come back (1): Anna\n")


def test_undoing_a_restore_brings_back_the_defaults_of_a_table_that_had_no_settings(home, tmp_path):
    told = run("restore", backup_with(tmp_path, {"sound.volume": 30})).stdout
    assert run("restore", told.split()[-1]).exit_code == 0
    assert file.load(home).settings.sound.volume == 80


def test_a_restore_that_takes_away_the_deck_in_play_chooses_the_house_deck(home, tmp_path):
    with open_store(home) as store:
        furnish(store)
    assert "no settings file" in run("backup", tmp_path / "b.zip").stdout
    Shelf(home / "decks").save("mine", house_deck())
    file.change_all(home, {"cases.deck": "mine", "sound.volume": 30})
    assert run("restore", tmp_path / "b.zip").exit_code == 0
    now = file.load(home).settings
    assert (now.cases.deck, now.sound.volume) == ("house", 30)


def test_no_part_makes_a_host_or_chooses_a_deck_that_is_missing(home, tmp_path):
    values = {"table.sharing": "host", "cases.deck": "gone", "sound.volume": 30}
    assert run("restore", backup_with(tmp_path, values), "--only", "hardware,rules").exit_code == 0
    now = file.load(home).settings
    assert (now.table.sharing, now.cases.deck, now.sound.volume) == ("off", "house", 30)


@pytest.mark.parametrize("values", [{}, SECRETS], ids=["never had any", "a download"])
def test_a_backup_with_no_secrets_leaves_the_tables_own(home, tmp_path, values):
    path = backup_with(tmp_path, {"sound.volume": 30, **values}, with_secrets=False)
    assert not re.search(b"7391|espresso|barista", archive.read(path).settings)
    file.change_all(home, SECRETS)
    assert run("restore", path).exit_code == 0
    now = file.load(home).settings
    assert (now.sound.volume, now.owner.pin, now.cafe.broker) == (30, *SECRETS.values())


def test_everything_that_is_stored_has_a_part_or_is_named_as_left_out(home):
    source = Path(culprit.__file__).parent
    names = set()
    for path in source.glob("features/**/*.py"):
        for word in re.findall(r"set_preference\(\s*([\w\"]+)", path.read_text()):
            module = import_module(".".join(path.relative_to(source.parent).with_suffix("").parts))
            names.add(word.strip('"') if '"' in word else getattr(module, word))
    assert names == parts.PREFERENCES.keys()
    with open_store(home) as store:
        furnish(store)
        store.progress.note("table", "rung 1", 3)
    assert {kind for kind, _ in recovery.peek(home).contents.live} == {*parts.KINDS, "preference"}
    manual = (source.parents[1] / "docs/storage.md").read_text()
    left_out = [name for name, it in parts.PREFERENCES.items() if it in ("whole", "own")]
    assert [name for name in left_out if f"`{name}`" not in manual] == []


def test_the_scores_bring_their_minutes_and_waiting_names(home, tmp_path):
    with open_store(home) as store:
        store.set_preference("usage", {"2026-01-01": [600, 1]})
        store.set_preference("teams_waiting", {"key": "Team"})
    run("backup", tmp_path / "b.zip")
    with open_store(home) as store:
        store.set_preference("usage", {})
        store.set_preference("teams_waiting", {})
        store.set_preference("pin_misses", 5)
    for flags in (["--only", "scores"], []):
        assert run("restore", tmp_path / "b.zip", *flags).exit_code == 0
        with open_store(home) as store:
            assert store.preference("usage") and store.preference("teams_waiting")
            assert store.preference("pin_misses") == 5


def test_a_backup_that_a_mac_unpacked_and_zipped_again(home, tmp_path):
    with open_store(home) as store:
        furnish(store)
        before = view(store)
    run("backup", tmp_path / "b.zip")
    with (
        zipfile.ZipFile(tmp_path / "b.zip") as old,
        zipfile.ZipFile(tmp_path / "mac.zip", "w", zipfile.ZIP_DEFLATED) as new,
    ):
        new.mkdir("culprit 2")
        new.writestr("culprit 2/.DS_Store", bytes(600))
        for name in old.namelist():
            new.writestr(f"__MACOSX/culprit 2/._{name}", bytes(200))
            new.writestr(f"culprit 2/{name}", old.read(name))
    with open_store(home) as store:
        store.results.save(campaign("later", 30))
    assert run("restore", tmp_path / "mac.zip").exit_code == 0
    with open_store(home) as store:
        assert view(store) == before
    assert archive.glance(tmp_path / "mac.zip") == (None, 121, 2, 0)


@pytest.mark.parametrize("name", ["backup-1.zip", "backup-2.zip"])
def test_a_glance_counts_an_earlier_releases_backup(name):
    held, glance = archive.read(SAMPLES / name), archive.glance(SAMPLES / name)
    assert f"{glance.games} games" in transfer.summary(held) and glance.stickers


@pytest.mark.parametrize(
    ("member", "filling"),
    [("store.jsonl", b"\n"), ("store.jsonl", b" "), ("history/results-0.json.gz", b"\0")],
)
def test_a_backup_that_swells_is_refused_in_little_memory(home, tmp_path, member, filling):
    with (
        zipfile.ZipFile(SAMPLES / "backup-2.zip") as old,
        zipfile.ZipFile(tmp_path / "b.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            new.writestr(name, filling * 60_000_000 if name == member else old.read(name))
    tracemalloc.start()
    try:
        result = run("restore", tmp_path / "b.zip")
        assert result.exit_code == 2 and tracemalloc.get_traced_memory()[1] < 40_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("zeroed", [True, False], ids=["zeroed", "deleted"])
def test_settings_that_are_both_zeroed_come_from_a_backup_and_deleted_ones_reset(home, zeroed):
    file.change_all(home, SECRETS)
    open_store(home).close()
    for path in (home / file.NAME, home / ".last-good" / file.NAME):
        path.write_bytes(bytes(500)) if zeroed else path.unlink()
    assert ("owner.pin = (set)" in run("settings", "show").stdout) == zeroed
    assert "no PIN" not in run("doctor").stdout
    with open_store(home) as store:
        assert [it.key for it in store.notices] == ["store-settings-back"] * zeroed
    assert file.load(home).settings.owner.pin == ("73914682" if zeroed else "")
