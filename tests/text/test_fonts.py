import pytest
from fontTools.ttLib import TTFont

from culprit.folders import asset
from culprit.text import fonts
from culprit.text.languages import language_codes
from culprit.theme import FONTS
from tests.support.running import cli


def letters(face):
    return set(map(chr, TTFont(fonts.font_path(face)).getBestCmap()))


@pytest.mark.parametrize("face", FONTS)
def test_what_is_taken_to_be_in_every_face_is(face):
    assert fonts.IN_EVERY_FACE - letters(face) == set()


@pytest.mark.parametrize("language", language_codes())
def test_the_shipped_fonts_have_every_glyph_of_the_catalogue(language):
    text = "".join(path.read_text("utf-8") for path in asset("text", language).glob("*.ftl"))
    used = set(fonts.as_drawn(text)) - {"\n", fonts.NO_BREAK}
    assert len(used) > 70
    for own, wide in (("bold", "wide-bold"), ("text", "wide-text")):
        assert used - letters(own) - letters(wide) == set()


def test_one_text_keeps_to_one_font_where_one_has_it_all():
    assert fonts.face_for("Zoé Müller", "title") == "title"
    assert fonts.face_for("Żółw", "title") == "bold"
    assert fonts.runs("Ann и Bo", fonts.face_for("Ann и Bo", "text")) == [("wide-text", "Ann и Bo")]


def test_a_deck_with_a_character_that_no_font_has_is_imported_with_a_warning(tmp_path):
    deck = tmp_path / "ours.toml"
    cards = '1 = {text = "Это", means = "I did it"}\n7 = {text = "\U0010fff0", means = "I did it"}'
    deck.write_text(f"[statements]\n{cards}\n", "utf-8")
    for verb in ("check", "import"):
        result = cli("deck", verb, str(deck))
        assert result.exit_code == 0
        assert result.output.count("no font") == 1 and "Card 7: " in result.output
