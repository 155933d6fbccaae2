"""Choosing a language at the table, and what follows from it."""

import pygame
import pytest

from culprit.assembly import Home
from culprit.games.pets.cards import PETS, pet_name
from culprit.screen.drawing.canvas import Art
from culprit.screen.drawing.lettering import fit, render_line
from culprit.screen.menus.letters import LetterPad
from culprit.screen.pets.racing import pet_keys
from culprit.settings import file
from culprit.store.store import Store
from culprit.text.catalogue import catalogue
from culprit.text.fonts import lacking
from culprit.text.languages import language_codes
from culprit.text.message import say
from tests.support.commands import named
from tests.support.player import Player, settings_with

NO_FONT = "\U00030000"  # a very rare Chinese character
LETTERS = {"de": "äöüß", "es": "ñáéíóúü", "fr": "àâæçéèêëîïôœùûüÿ", "it": "àèéìòù"}


def table(**settings):
    values = {key.replace("_", ".", 1): value for key, value in settings.items()}
    return Player(Home(settings=settings_with(values)))


def shows(p, language, key):
    return catalogue(language).word(say(key)) in p.text


def test_one_touch_or_a_buzzer_changes_the_language_for_good(home):
    home.mkdir()
    p = Player(Home(settings_folder=home))
    p.touch("DE")
    assert shows(p, "de", "home-title") and not shows(p, "en", "home-title")
    p.buzz_to("FR")
    assert shows(p, "fr", "home-title")
    assert file.load(home).settings.table.language == "fr"
    assert "table.language" in catalogue().word(p.send("choose-language", "tlh").message)


def test_a_cafe_goes_back_to_its_own_language_when_the_party_has_left():
    p = table(cafe_enabled=True, table_language="it")
    p.buzz(1)
    p.touch("ES")
    assert shows(p, "es", "home-title") and p.table.features.settings.now.table.language == "it"
    p.wait(200)
    assert (p.scene, p.app.view.language) == ("Attract", "it")
    p.buzz(1)
    p.touch("ES")
    p.set("table.language", "de")
    assert p.app.view.language == "de"


def test_a_game_saved_in_one_language_goes_on_in_another(home):
    def screen(language, *lines):
        with Store.open(home, home) as store:
            p = Player(Home(store, settings_with({"table.language": language})))
            if lines:
                assert p.send("lines", list(lines)).ok
            else:
                p.touch("pause-go-on")
            p.wait(2)
            case = p.app.view.play.state
            texts = [case.hints[0].text, *(card.wording for card in case.cards)]
            assert all(catalogue(language).word(it) in p.text for it in texts)
            return [catalogue(language).word(it) for it in texts]

    assert not set(screen("de", "case 4", "pick 7", "start", "hint")) & set(screen("fr"))


@pytest.mark.parametrize("language", LETTERS)
def test_the_keyboard_has_the_languages_letters_one_touch_away(language):
    p = table(table_language=language)
    p.app.open(LetterPad(p.app, "", 30, print))
    p.touch("key a", "more keys", *(f"key {letter}" for letter in LETTERS[language]))
    assert p.app.scene.typed == "A" + LETTERS[language]


@pytest.mark.parametrize("language", language_codes())
def test_each_pet_has_a_key_of_its_own_from_its_name(language):
    names = tuple(catalogue(language).word(pet_name(pet)) for pet in PETS)
    keys = pet_keys(names)
    assert len(set(keys) - {"", "u", "w"}) == len(PETS)
    assert all(key in name.lower() for key, name in zip(keys, names, strict=True))
    p = table(table_language=language)
    p.send("lines", ["pets 1 2 3 no-reader", "open cat"])
    p.type(keys[PETS.index("turtle")])
    assert p.app.view.play.state.accused == "turtle"


def test_a_second_name_with_the_same_initial_takes_no_other_names_initial():
    assert pet_keys(("chat", "cheval", "hamster", "Wal")) == ["c", "e", "h", "a"]


@pytest.mark.parametrize("language", language_codes())
def test_the_accused_pet_is_the_largest_thing_from_the_first_frame_of_a_race(language):
    p = table(table_language=language)
    p.send("lines", ["pets 1 2 3 no-reader", "open cat", "accuse fish"])
    pictures = [kind for kind, _ in p.app.canvas.shapes if isinstance(kind, Art)]
    assert max(pictures, key=lambda it: it.size).name == "fish"


def pixels(text, face):
    block = fit(text, face, 2000, 100, 40, 40)
    return pygame.image.tobytes(render_line(block.lines[0][0], block.face, 40, (0, 0, 0)), "RGBA")


@pytest.mark.parametrize("face", ["title", "text", "bold"])
@pytest.mark.parametrize("text", ["Этосделхищник", "Żółw", "Χελώνα", "Nguyễnș", "王小明"])
def test_every_letter_is_drawn_as_itself(face, text):
    if text == "王小明" and lacking(text):
        pytest.skip("the system has no Chinese font")
    drawn = [pixels(letter, face) for letter in text]
    assert len(set(drawn)) == len(set(text)) and pixels(NO_FONT, face) not in drawn
    assert all(any(letter[3::4]) for letter in drawn)


def test_accents_typed_apart_and_unseen_marks_draw_as_the_plain_text_does():
    assert pixels("Zoe\u0301\u200d\u202f!", "title") == pixels("Zoé !", "title")


@pytest.mark.parametrize(
    "command",
    [
        ("set-name", 1, f"Zoé {NO_FONT}"),
        ("change-settings", {"pets.crimes": [f"ate {NO_FONT}"]}),
        ("change-settings", {"table.name": NO_FONT}),
    ],
)
def test_a_character_with_no_font_is_named_as_it_is_entered(command):
    p = Player()
    assert p.send("set-name", 2, "Żółw Иван").ok and "font" not in p.text
    p.app.send(named(*command))
    p.wait(0.1)
    assert "no font for one character, so it shows as a box: U+30000." in p.text
