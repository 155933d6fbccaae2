import pytest

from culprit.settings import file
from culprit.settings.installed_sound import carry_over


@pytest.fixture
def start(tmp_path):
    def start(installed="ALSA_CARD=vc4hdmi0\n"):
        (tmp_path / "default").write_text(installed)
        carry_over(tmp_path, tmp_path / "default")
        return file.load(tmp_path).settings.sound.output

    return start


def test_the_installers_card_becomes_the_setting_once(start, tmp_path):
    assert start() == "vc4hdmi0"
    file.change(tmp_path, "sound.output", "auto")
    assert start() == "auto"


def test_the_owners_own_choice_stays(start, tmp_path):
    file.change(tmp_path, "sound.output", "Device")
    assert start() == "Device"


@pytest.mark.parametrize("installed", ["", "#ALSA_CARD=Old", "ALSA_CARD=" + "x" * 40])
def test_with_no_usable_card_nothing_is_written(start, tmp_path, installed):
    assert start(installed) == "auto"
    assert [path.name for path in tmp_path.iterdir()] == ["default"]
