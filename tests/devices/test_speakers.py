import pytest

from culprit.devices import speakers
from tests.support.file_trees import lay

JACK = " 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones\n"
PI_4 = (
    JACK
    + " 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0\n 2 [vc4hdmi1       ]: vc4-hdmi - vc4-hdmi-1\n"
)
PI_3 = JACK + " 1 [vc4hdmi        ]: vc4-hdmi - vc4-hdmi\n"
USB = " 3 [Device         ]: USB-Audio - USB2.0 Device\n"


@pytest.fixture
def first(tmp_path, monkeypatch):
    monkeypatch.setattr(speakers, "on_a_desktop", lambda: False)

    def first(cards, socket=1, output="auto", files=()):
        status = {f"sys/class/drm/card1-HDMI-A-{socket}/status": "connected\n"}
        root = lay(tmp_path, {"proc/asound/cards": cards, **status, **dict(files)})
        return speakers.devices_to_try(output, root)[0].removeprefix("sysdefault:CARD=")

    return first


@pytest.mark.parametrize(
    ("cards", "socket", "card"),
    [
        (PI_4, 1, "vc4hdmi0"),
        (PI_4, 2, "vc4hdmi1"),
        (PI_3, 1, "vc4hdmi"),
        (PI_4, "none", "Headphones"),
        (PI_4 + USB, 1, "Device"),
        ("--- no soundcards ---", 1, ""),
    ],
)
def test_sound_goes_where_someone_can_hear_it(first, cards, socket, card):
    assert first(cards, socket) == card


def test_a_usb_microphone_is_no_speaker(first):
    assert first(PI_4 + USB, files={"dev/snd/pcmC3D0c": ""}) == "vc4hdmi0"


def test_the_owners_choice_comes_first_while_it_is_there(first):
    assert first(PI_4 + USB, output="Headphones") == "Headphones"
    assert first(PI_4 + USB, output="0") == "Headphones"
    assert first(PI_4, output="Device") == "vc4hdmi0"


def test_a_default_that_was_set_up_by_hand_is_kept(first):
    assert first(PI_4, files={"etc/asound.conf": "pcm.!default { type plug }"}) == ""
