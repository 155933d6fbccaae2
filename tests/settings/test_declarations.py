"""What follows from a setting's one declaration."""

from culprit.settings.keys import KEYS, SECRETS, SHARED, SURVIVE_A_WIPE, on_screen, value_of
from culprit.settings.model import Settings
from culprit.text.catalogue import english


def sections(keys):
    return {key.partition(".")[0] for key in keys}


def test_every_default_passes_its_own_check_and_is_among_the_choices():
    for key, spec in KEYS.items():
        default = value_of(Settings(), key)
        assert spec.kind.read(default) == default, key
        assert default in (spec.choices or [default]), key
        assert [spec.kind.read(choice) for choice in spec.choices] == list(spec.choices), key


def test_whatever_is_in_a_menu_on_screen_has_choices():
    shown = on_screen("house-rules") + on_screen("table")
    assert [key for key in shown if not KEYS[key].choices] == ["sound.output"]


def test_only_house_rules_travel_to_other_tables_and_only_wiring_survives_a_wipe():
    assert sections(SHARED) == {"pets", "cases"}
    assert sections(SURVIVE_A_WIPE) == {"hardware", "screen", "sound"}
    assert set(SECRETS) == {"cafe.broker", "owner.pin"}


def test_the_help_says_when_a_change_waits_for_the_next_start():
    assert english(KEYS["screen.vsync"].help).endswith("It takes effect at the next start.")
    assert "next start" not in english(KEYS["screen.flat"].help)
