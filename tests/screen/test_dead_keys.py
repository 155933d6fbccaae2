import pygame

from culprit.screen.keyboard import mute_dead_keys


def test_only_a_key_that_is_followed_by_its_text_types():
    def key(char):
        return pygame.Event(pygame.KEYDOWN, unicode=char)

    # The accent of a German keyboard, where an American one has =, then E, Tab and the accent.
    keys = key("="), key("é"), key("\t"), key("=")
    mute_dead_keys([*keys[:2], pygame.Event(pygame.TEXTINPUT, text="é"), *keys[2:]])
    assert [it.unicode for it in keys] == ["", "é", "\t", ""]
