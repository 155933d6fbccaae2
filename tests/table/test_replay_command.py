import json
import subprocess
import sys

import pygame
import pytest
from click.testing import CliRunner

from culprit.cli import culprit

SCRIPT = "pets 1 2 3\n1 tap 1 cat  # opens\n\n2 accuse fish\n2.5 buzz 2\n3 tap 2 fish\n"
PILE = [[1, "cat"], [2, "fish"]]


def replay(tmp_path, content, *flags):
    path = tmp_path / "script.txt"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return CliRunner().invoke(culprit, ["replay", str(path), *flags])


@pytest.mark.parametrize(
    "content",
    [
        SCRIPT,
        SCRIPT.replace("\n", "\r\n").encode("utf-8-sig"),
        SCRIPT.replace("\n", "\r").replace(" ", "\t").upper(),
        SCRIPT.encode("utf-16"),
        ("# café\n" + SCRIPT).encode("cp1252"),
    ],
)
def test_a_script_reads_the_same_however_it_was_saved(tmp_path, content):
    assert json.loads(replay(tmp_path, content, "--json").stdout)["pile"] == PILE


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "line 1: the script is empty"),
        ("chess 1 2", "line 1: 'chess' is not a game"),
        ("pets 1", "line 1: this game needs two seats"),
        ("pets 1 1", "line 1: a seat is named twice"),
        ("pets 1 7", "line 1: '7' is not a seat"),
        ("pets 1 2 spoken no-reader", "line 1: no-reader goes with neither"),
        ("case 21", "line 1: '21' is not a dossier"),
        ("campaign easy", "line 1: 'easy' is not a level"),
        ("pets 1 2\n\nnan buzz 1", "line 3: 'nan' is not a time"),
        ("pets 1 2\n2 buzz 1\n1 buzz 2", "line 3: the time falls"),
        ("pets 1 2\n1e300 buzz 1", "line 2: a script may run for"),
        ("pets 1 2\n1 tap 1 dog", "line 2: 'dog' is not a pet"),
        ("pets 1 2\n1 buzz", "line 2: write it like 'buzz 2'"),
        ("pets 1 2\n1", "line 2: an action must follow"),
        ("case 1\n1 answer", "line 2: write it like 'answer 2 5'"),
        pytest.param("#" * 1_000_001, "1 MB", id="too large"),
    ],
)
def test_a_line_that_cannot_be_read_is_named(tmp_path, content, message):
    result = replay(tmp_path, content, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr and "script.txt" in result.stderr


def test_shots_are_one_for_each_action_and_change_nothing(tmp_path, home):
    result = replay(tmp_path, SCRIPT, "--json", "--shots", tmp_path / "shots", "--size", "800x480")
    pictures = [pygame.image.load(path) for path in sorted((tmp_path / "shots").iterdir())]
    assert json.loads(result.stdout)["pile"] == PILE
    assert [picture.get_size() for picture in pictures] == [(800, 480)] * 4
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == 4
    assert not home.exists()


def test_a_bad_size_is_named(tmp_path):
    result = replay(tmp_path, SCRIPT, "--size", "huge")
    assert result.exit_code == 2 and "--size huge" in result.stderr


def test_a_replay_without_shots_does_not_import_pygame(tmp_path):
    (tmp_path / "script").write_text(SCRIPT)
    command = [sys.executable, "-X", "importtime", "-m", "culprit", "replay", tmp_path / "script"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "It wasn’t Blue’s fish." in done.stdout
    assert "culprit.sim.chip" in done.stderr and "pygame" not in done.stderr


@pytest.mark.sweep
def test_with_no_display_the_table_says_so_and_runs_the_demo(tmp_path, monkeypatch):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    run = [sys.executable, "-m", "culprit", "run"]
    refused = subprocess.run(run, capture_output=True, text=True, cwd=tmp_path)
    assert refused.returncode == 2 and "no display" in refused.stderr
    done = subprocess.run([*run, "--or-demo"], capture_output=True, text=True, cwd=tmp_path)
    for words in ("no display", "takes a token", "Won by seat", "Case solved!", "Rank: "):
        assert words in done.stdout
    assert len(list((tmp_path / "culprit-demo").glob("*.png"))) >= 8
