import pygame
import pytest

from culprit.folders import asset
from culprit.speech.lines import seconds_to_say
from culprit.speech.radio import SUSPECTS
from scripts.make_speech import SUSPECT, clip_of, lines


def test_every_clip_has_a_line_that_the_table_still_says():
    assert set(asset("speech").iterdir()) <= set(map(clip_of, lines()))
    assert sum(clip.stat().st_size for clip in asset("speech").iterdir()) < 4_000_000


@pytest.mark.sweep
def test_no_clip_is_cut_off_by_the_next_line_even_in_the_slowest_voice():
    pygame.mixer.init()
    for line, voice in lines().items():
        slowest = min(it.clip_rate for it in SUSPECTS) if voice == SUSPECT else 1
        if (clip := clip_of(line)).exists():
            assert pygame.mixer.Sound(clip).get_length() / slowest < seconds_to_say(line)
    pygame.mixer.quit()
