"""The real engine, and `culprit say`."""

import os
import signal
import subprocess
import sys
import wave
import zipfile
from array import array

import pytest
from click.testing import CliRunner

from culprit.cli import culprit
from culprit.folders import asset
from culprit.games.pets.cards import PETS
from culprit.speech import radio
from culprit.speech.clips import added_voice, named_lines
from culprit.speech.engine import ENGINE, RATE, VOICES, EngineError
from culprit.speech.lines import LONGEST_LINE, LONGEST_PIECE, can_say, pieces, seconds_to_say
from scripts.spoken_lines import statements
from tests.support.sweeps import sweep


def said(words, language="en", manner=radio.HOST):
    return array("h", b"".join(radio.render(words, language, manner)))


def say(tmp_path, *arguments):
    out = tmp_path / "said.wav"
    result = CliRunner().invoke(culprit, ["say", *arguments, "--out", str(out)])
    assert result.exit_code == 0, result.output
    with wave.open(str(out)) as file:
        assert file.getsampwidth() == 2
        return array("h", file.readframes(file.getnframes()))


@pytest.mark.parametrize("language", VOICES)
def test_each_call_is_one_piece_that_starts_at_once_and_is_not_clipped(language):
    for pet in PETS:
        (call,) = radio.render(named_lines(language)[pet], language)
        samples = array("h", call)
        assert max(samples[: RATE // 10]) > 100 and 5_000 < max(samples) < 32_767


@pytest.mark.parametrize("language", sweep(VOICES, quick=["it"]))
def test_the_slowest_suspect_ends_a_statement_in_the_time_that_scenes_allow(language):
    slowest = min(radio.SUSPECTS, key=lambda it: it.pace)
    for line in statements(language)[::4]:
        assert len(said(line, language, slowest)) / RATE < seconds_to_say(line), line


def test_no_two_suspects_share_a_pitch_or_a_pace():
    assert len({it.pitch for it in radio.SUSPECTS}) == 7
    assert len({len(said("I am not the culprit.", "en", it)) for it in radio.SUSPECTS}) == 7


def test_markup_is_only_read_out(tmp_path):
    file = tmp_path / "made.wav"
    text = f'<genfile file="{file}">Hello</genfile> <volume level="0">there\0 too'
    assert max(said(text)[-RATE:]) > 5_000 and not file.exists()
    assert not set("<>\0") & set("".join(pieces(text, "en")))


def test_foreign_letters_lose_their_accents_and_other_alphabets_cannot_be_said():
    assert pieces("Łukasz, Şükrü „Zoé“ (150 cm)!", "de") == ["lukasz, Sükrü Zoe, 150 Zentimeter!"]
    assert all(map(can_say, ["Zoé Müller", "Łukasz", "Nguyễn", "R2", "Anna 🦊", "Zoe\u0301"]))
    assert not any(map(can_say, ["Мария", "李 Li", "🦊", "???", ""]))


def test_a_line_and_its_pieces_are_limited_whatever_is_typed():
    for text in ("word " * 5_000, "x" * 5_000, "9" * 5_000):
        made = pieces(text, "en")
        assert max(map(len, made)) <= LONGEST_PIECE and sum(map(len, made)) < 1.2 * LONGEST_LINE
    assert RATE < len(said("9" * 100)) <= RATE * (radio.LONGEST_PIECE_SECONDS + 1)


def test_an_engine_that_was_killed_is_started_again():
    radio.check_engine("en")
    os.kill(killed := ENGINE.pid, signal.SIGKILL)
    assert said("The engine is back.") and ENGINE.pid != killed


def test_a_broken_engine_gives_its_cause(broken_engine):
    with pytest.raises(EngineError, match="no lingware"):
        said("Nobody hears this.")
    result = CliRunner().invoke(culprit, ["say", "Nor this."])
    assert result.exit_code == 2 and "no lingware" in result.stderr


def test_say_takes_a_recording_where_there_is_one_and_else_the_live_voice(tmp_path, home):
    call, german = "Cat, did you do it?", "Katze, warst du das?"
    recorded = say(tmp_path, call)
    assert len(recorded) > RATE and recorded != said(call)
    assert say(tmp_path, german, "--language", "de") == said(german, "de")
    added_voice(home, "de").parent.mkdir(parents=True)
    with zipfile.ZipFile(added_voice(home, "de"), "w") as voice:
        voice.write(asset("voice", "cat.ogg"), "voice/cat.ogg")
    (home / "settings.toml").write_text('[table]\nlanguage = "de"\n')
    assert say(tmp_path, german) == recorded
    assert say(tmp_path, "Guten Tag") == said("Guten Tag", "de")


@pytest.mark.parametrize(
    ("text", "cause"), [("", "nothing"), ("Привет", "Latin"), ("a" * 601, "at most 600")]
)
def test_say_refuses_what_it_cannot_say(tmp_path, text, cause):
    result = CliRunner().invoke(culprit, ["say", text, "--out", str(tmp_path / "said.wav")])
    assert result.exit_code == 2 and cause in result.stderr
    assert not (tmp_path / "said.wav").exists()


def test_say_plays_through_sdl_without_importing_pygame_itself(tmp_path):
    played = tmp_path / "played.raw"
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "culprit", "say", "Hi"],
        env={**os.environ, "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(played)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0 and "pygame" not in done.stderr
    assert max(array("h", played.read_bytes())) > 2_000
