import tomllib
from dataclasses import asdict
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from culprit.cli import culprit
from culprit.errors import InputError
from culprit.settings.file import Loaded, change, changed, load, parse, template
from culprit.settings.keys import KEYS, choice_label, value_of
from culprit.settings.model import Settings
from culprit.settings.values import spell
from culprit.text.catalogue import english
from tests.support.sweeps import sweep

OWN = """\
[hardware]
reader = "rc522"
buzzer_pins = [
    4, 5, 6,  # left side
    12, 13, 19,
]
[sound]
volume = 30  # the neighbours
[pets]
quick_seconds = 1.5
crimes = ["raided the café", "hid #2"]
[owner]
pin = "0123"
"""


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.toml"


def read(text):
    return parse(text.encode())


def run(*arguments):
    return CliRunner().invoke(culprit, ["settings", *arguments])


def test_the_keys_and_the_commented_file_cover_the_model():
    model = asdict(Settings())
    assert list(KEYS) == [f"{section}.{name}" for section in model for name in model[section]]
    assert read(template()) == Loaded(Settings())
    assert {name: list(keys) for name, keys in tomllib.loads(template()).items()} == {
        name: list(keys) for name, keys in model.items()
    }


@pytest.mark.parametrize("key", sweep(KEYS, quick=[*KEYS][::5]))
def test_every_choice_is_written_as_toml_and_read_back(home, key):
    default, choices = value_of(Settings(), key), KEYS[key].choices
    assert len(english(KEYS[key].label)) <= 24 and english(KEYS[key].help)
    assert len({english(choice_label(key, value)) for value in choices}) == len(choices)
    assert not choices or default in choices
    for value in (default, *choices[:1], *choices[-1:]):
        change(home, key, value)
        tomllib.loads((home / "settings.toml").read_text())
        assert load(home) == Loaded(changed(Settings(), key, value))
    for value in choices:
        kept = value_of(changed(Settings(), key, value), key)
        assert (kept, type(kept)) == (value, type(default))


def test_the_manual_has_every_key_with_its_default_and_values():
    manual = (Path(__file__).parents[2] / "docs/settings.md").read_text()
    for name, key in KEYS.items():
        [row] = [line for line in manual.splitlines() if line.startswith(f"| `{name}` |")]
        assert f"`{spell(value_of(Settings(), name))}`" in row
        assert english(key.kind.wanted) in row
        assert ("at the next start" in row) == key.at_next_start


def test_the_owners_file_is_read():
    loaded = read(OWN)
    assert loaded.problems == ()
    assert loaded.settings.hardware.buzzer_pins == (4, 5, 6, 12, 13, 19)
    assert loaded.settings.pets.crimes == ("raided the café", "hid #2")
    assert (loaded.settings.sound.volume, loaded.settings.owner.pin) == (30, "0123")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ('"0123"', "0123"),
        ('"rc522"', "RC522  # ours"),
        ('"rc522"', "“rc522”"),
        ("1.5", "1,5"),
        ('["raided the café", "hid #2"]', '"raided the café", "hid #2"'),
        ("volume = 30", '\tVolume: "30"'),
        ("quick_seconds", "quick-seconds"),
        ("[sound]", "[ Sound ] # loud"),
        ("[sound]\nvolume", "sound.volume"),
    ],
)
def test_a_file_as_people_type_it_reads_as_a_clean_one(clean, typed, encoding):
    assert parse(OWN.replace(clean, typed).encode(encoding)) == read(OWN)


@pytest.mark.parametrize(
    ("good", "bad", "key", "words"),
    [
        ("= 30", "= 300", "sound.volume", "line 8: sound.volume must be a whole number from 0 to"),
        ("= 30", "= true", "sound.volume", "line 8: sound.volume must"),
        ("= 30", "=", "sound.volume", "line 8: sound.volume must"),
        ("= 30", '= """', "sound.volume", "line 8: sound.volume must"),
        ("= 30", "= " + "[" * 3000, "sound.volume", "line 8: sound.volume must"),
        ("= 30", "= " + "9" * 5000, "sound.volume", "line 8: sound.volume must"),
        ("volume", "volum", "sound.volume", "line 8: there is no setting sound.volum. Did you"),
        ("1.5", "nan", "pets.quick_seconds", "line 10: pets.quick_seconds must"),
        ('#2"]', '#2"', "pets.crimes", "line 11: pets.crimes must"),
        ("hid", "x" * 40, "pets.crimes", "line 11: pets.crimes must"),
        ('"hid #2"', '"a",' * 12, "pets.crimes", "line 11: pets.crimes must"),
        ("19,", "4,", "hardware.buzzer_pins", "line 3: hardware.buzzer_pins must"),
        ("rc522", "rc523", "hardware.reader", "line 2: hardware.reader must"),
        ("0123", "123", "owner.pin", "line 13: owner.pin must be 4 to 8 digits"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_is_named_and_costs_only_its_key(good, bad, key, words):
    loaded = read(OWN.replace(good, bad))
    [problem] = loaded.problems
    assert words in english(problem)
    assert loaded.settings == changed(read(OWN).settings, key, value_of(Settings(), key))


def test_a_pin_with_two_jobs_is_a_mistake_only_when_both_parts_are_wired():
    text = "[hardware]\nbuzzers = true\nlamp_pins = [4, 22, 23, 24, 26, 27]\n"
    assert read(text).problems == ()
    loaded = read(text + "lamps = true")
    assert "line 3: hardware.lamp_pins and hardware.buzzer_pins both use pin 4" in english(
        loaded.problems[0]
    )
    assert loaded.settings.hardware.lamp_pins == Settings().hardware.lamp_pins


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("[owner]", "[owner"),
        ("[owner]", "owner]"),
        ("[owner]", "[ownr]"),
        ("[owner]", "# [owner]"),
        ("[hardware]\n", ""),
        ('"0123"', '"0123'),
        ('pin = "', 'pin "'),
        ('"0123"\n', '"0123"\npin = ""\n'),
        ('"0123"\n', '"0123"\npinn = "0123"\n0123\npin0123 = 1\n'),
        ("[sound]", "oops\0\0 = = [\n[sound]"),
    ],
)
def test_the_pin_and_the_hardware_outlast_broken_syntax_and_the_pin_is_never_shown(good, bad):
    loaded = read(OWN.replace(good, bad))
    assert loaded.settings == read(OWN).settings
    assert loaded.problems
    assert "0123" not in "".join(map(english, loaded.problems))


@given(
    st.sampled_from([0, 1, 2, 6, 7, 8, 9, 10, 11]), st.text(max_size=30) | st.text("[]\"'=#,. a")
)
def test_no_stray_line_drops_the_pin(at, junk):
    lines = OWN.split("\n")
    lines.insert(at, junk)
    assert read("\n".join(lines)).settings.owner.pin == "0123"


@given(st.binary(max_size=200))
def test_any_bytes_load(content):
    assert parse(content).settings.hardware == Settings().hardware


def test_a_missing_empty_unreadable_or_huge_file(home, file):
    assert load(home) == Loaded(Settings())
    for content in (b"", bytes(900)):
        file.write_bytes(content)
        assert "is empty" in english(load(home).problems[0])
    file.write_text(OWN + "junk\n" * 100_000)
    loaded = load(home)
    assert (loaded.settings, len(loaded.problems)) == (read(OWN).settings, 42)
    assert "over 64 kB" in english(loaded.problems[0])
    file.unlink()
    file.mkdir()
    assert "cannot be read" in english(load(home).problems[0])


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_change_touches_one_value_and_keeps_comments_and_mistakes(home, file, newline):
    text = OWN.replace("[pets]", "oops\n[pets]").replace("\n", newline)
    file.write_bytes(text.encode())
    file.chmod(0o640)
    change(home, "sound.volume", 70)
    assert file.read_bytes().decode() == text.replace("30", "70")
    assert (list(home.glob("*.toml*")), file.stat().st_mode & 0o777) == ([file], 0o640)


@pytest.mark.parametrize(
    "text",
    [
        OWN,
        "# only a comment",
        "sound.volume = 5\n[owner]\npin = 1234",
        "sound = { volume = 5 }\n",
        "[sound]\nmute = false\nmute = maybe\nvolume = 5",
    ],
)
def test_a_change_fits_any_layout(home, file, text):
    file.write_text(text)
    expected = load(home).settings
    for key, value in [
        ("sound.mute", True),
        ("hardware.buzzer_pins", [2, 3, 4, 5, 6, 12]),
        ("pets.crimes", ["bit the 🐕\u200d🦺", "Kaffee\xadklatsch", "\U0001fae8"]),
        ("table.name", "کافه\u200cی ما"),
        ("pets.crimes", ['said "no" \\ #1 🐱']),
    ]:
        change(home, key, value)
        expected = changed(expected, key, value)
    assert load(home) == Loaded(expected)
    assert tomllib.loads(file.read_text())["sound"]["mute"] is True


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("sound.volume", 1.5, "whole number"),
        ("sound.loud", 1, "no setting"),
        ("owner.pin", "12a4", "4 to 8 digits"),
        ("owner.pin", "123456789", "4 to 8 digits"),
        ("cases.deck", "../x", "key of a deck"),
        ("hardware.reader_reset_pin", 9, "SPI bus"),
    ],
)
def test_a_bad_change_is_refused_and_changes_nothing(home, file, key, value, words):
    file.write_text(OWN)
    with pytest.raises(InputError, match=words):
        change(home, key, value)
    assert file.read_text() == OWN


def test_the_commands(home):
    assert "defaults apply" in run("check").stdout
    assert run("path").stdout == f"{home / 'settings.toml'}\n"
    for line, arguments in {
        "sound.mute = true": ["sound.mute", "on"],
        "screen.size = [800, 480]": ["screen.size", "800x480"],
        "hardware.lamp_pins = [2, 3, 4, 5, 6, 7]": ["hardware.lamp_pins", *"234567"],
        'pets.crimes = ["a, b", "c"]': ["pets.crimes", "a, b", "c"],
        'hardware.reader = "serial:/dev/ttyUSB0:text"': [
            "hardware.reader",
            "serial:/dev/ttyUSB0:text",
        ],
        "owner.pin = (set)": ["owner.pin", "0123"],
    }.items():
        assert run("set", *arguments).stdout == f"{line}\n"
        assert line in run("show").stdout
    assert load(home).settings.owner.pin == "0123"
    assert run("set", "owner.pin", "").stdout == 'owner.pin = ""\n'
    assert run("set", "pets.crimes", "").stdout == "pets.crimes = []\n"
    assert run("set", "sound.volume", "-1").exit_code == 2
    assert run("check").exit_code == 0
    (home / "settings.toml").write_text("[sound]\nvolume = loud\n")
    done = run("check")
    assert (done.exit_code, "line 2: sound.volume must" in done.stderr) == (2, True)
