"""What comes out of the speaker, on SDL's dummy device."""

import threading
import zipfile

import pygame
import pytest

from culprit.folders import asset
from culprit.screen.sound import Speaker
from culprit.screen.voice import Voice
from culprit.speech import radio
from culprit.speech.clips import added_voice
from culprit.speech.engine import ENGINE
from tests.support.player import let_voice_finish

CALL = "Katze, warst du das?"


@pytest.fixture
def voice():
    speaker = Speaker()
    while speaker.attend(0.0):
        pass
    voice = Voice(speaker, lambda: None)
    yield voice
    let_voice_finish(voice)
    speaker.close()


def speaking(voice, language, revision=0):
    voice.follow(language, revision)
    let_voice_finish(voice)


def playing():
    """The lengths of what sounds."""
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [round(it.get_sound().get_length(), 2) for it in channels if it.get_busy()]


def heard(voice, words, suspect=None):
    voice.say(words, 0.0, suspect)
    let_voice_finish(voice)
    voice.step(0.0)
    return playing()


def length(*clip):
    return round(pygame.mixer.Sound(asset(*clip)).get_length(), 2)


def test_words_with_a_recording_get_it_and_all_others_the_live_voice(voice):
    speaking(voice, "en")
    assert heard(voice, "It wasn’t my cat!") == [length("voice", "chant-cat.ogg")]
    live = len(next(radio.render("It was the yak!", "en"))) / 32_000
    assert heard(voice, "It was the yak!") == [pytest.approx(live, abs=0.02)]


def test_a_suspect_with_a_higher_voice_says_a_recording_quicker(voice):
    (plain,), (high,) = heard(voice, "Shark is lying."), heard(voice, "Shark is lying.", 2)
    assert high == pytest.approx(plain / 1.3, rel=0.02)


def test_an_added_voice_keeps_its_clips_and_the_live_voice_says_the_rest(voice, home):
    added_voice(home, "de").parent.mkdir(parents=True)
    with zipfile.ZipFile(added_voice(home, "de"), "w") as added:
        added.write(asset("voice", "crime-cake.ogg"), "voice/cat.ogg")
        added.writestr("voice/fish.ogg", b"OggS, but damaged")
    speaking(voice, "de", 1)
    voice.say(CALL, 0.0, call=True)
    assert playing() == [length("voice", "crime-cake.ogg")]
    assert heard(voice, "Fisch, warst du das?") and heard(voice, "Anna ist dran.")
    speaking(voice, "en", 1)
    assert heard(voice, "Cat, did you do it?") == [length("voice", "cat.ogg")]


def test_a_call_sounds_at_once_and_no_line_waits_for_an_engine_that_hangs(voice, monkeypatch):
    speaking(voice, "de")
    released = threading.Event()
    monkeypatch.setattr(ENGINE, "samples", lambda *_: released.wait() and bytes(3200))
    voice.say("Das dauert ewig.", 0.0)
    assert voice.step(0.0) is None and not playing()
    voice.say(CALL, 0.0, call=True)
    call = playing()
    released.set()
    let_voice_finish(voice)
    voice.step(0.1)
    assert call and playing() == call != [length("sounds", "race.wav")]


def test_a_sound_does_not_wait_for_a_recording_to_be_decoded_and_is_not_lost(voice, monkeypatch):
    began, released, decoded = threading.Event(), threading.Event(), pygame.mixer.Sound
    monkeypatch.setattr(
        pygame.mixer, "Sound", lambda it: (began.set(), released.wait(), decoded(it))[2]
    )
    voice.say("It wasn’t my cat!", 0.0)
    began.wait()
    voice._speaker.play("win")
    assert not playing()
    released.set()
    let_voice_finish(voice)
    assert playing() == [length("sounds", "win.wav")]


def test_sentences_follow_one_another_and_mute_stops_them(voice):
    (first,) = heard(voice, "One. And then a longer second sentence.")
    voice.step(first + 0.01)
    assert playing()[0] > first
    voice._speaker.volume = 0
    voice.follow("en", 0)
    assert not playing() and not heard(voice, "Nothing of this.")


def test_with_a_broken_engine_races_open_with_a_signal_until_it_is_mended(
    voice, broken_engine, monkeypatch
):
    radio._render_piece.cache_clear()
    speaking(voice, "de")
    assert voice.fault == "no lingware" and not heard(voice, "Anna ist dran.")
    assert voice.step(60.0) is None and not voice.is_busy
    voice.say(CALL, 0.0, call=True)
    assert playing() == [length("sounds", "race.wav")]
    let_voice_finish(voice)
    pygame.mixer.stop()
    monkeypatch.undo()
    assert heard(voice, "Anna ist dran.") and not voice.fault
