"""Both games and the owner's pages, in the engine that every browser on an iPhone uses."""

import zipfile

import pytest

from tests.support.cafe import until
from tests.support.running import send
from tests.web.playing import start_pets
from tests.web.webkit import open_webkit

pytestmark = pytest.mark.sweep


@pytest.fixture
def webkit(site, tmp_path):
    with open_webkit(tmp_path) as browser:
        yield browser


def test_both_games(site, webkit):
    webkit.go(site.link("player")["url"])
    webkit.type("#name", "Anna")
    webkit.touch("[data-sit='2']")
    webkit.find("h1", "Anna")
    start_pets(site)
    send("open cat", "accuse fish")
    webkit.buzz()
    webkit.touch(".tile", "turtle")
    webkit.find(".call", "Turtle, did you do it?")
    assert send()["pile"] == [[1, "cat"], [2, "fish"]]

    site.call("start-cases", {"mode": "compete", "dossier": 1, "seats": [1, 2]})
    webkit.touch("button", "Flip!")
    webkit.buzz()
    webkit.touch("button.mug", "Panther")
    webkit.find(".call", "Your guess is sealed.")
    send("stop")
    webkit.find("#page", "You win!" if send()["winner"] else "Your guess was wrong.")


def test_pairing_a_refused_setting_an_upload_and_a_download(site, webkit, tmp_path):
    webkit.go(site.link("owner")["url"])
    webkit.touch("#pair")
    webkit.find("h1", "Owner’s menu")

    webkit.go(f"{site.origin}/owner/settings")
    webkit.type("[name='pets.crimes']", "x" * 41)
    webkit.touch("button", "Save")
    webkit.find("#news", "Your own crimes must be")

    (deck := tmp_path / "ours.csv").write_text("1,I did it\n")
    webkit.go(f"{site.origin}/owner/decks")
    webkit.type("[name=file]", str(deck))
    webkit.touch("button", "Save")
    webkit.find("details.line", "I did it")

    webkit.go(f"{site.origin}/owner/upkeep")
    # The test browser would ask where to save it, so the file is taken from the link instead.
    webkit.run(
        """const make = URL.createObjectURL;
        URL.createObjectURL = (file) => {
          file.arrayBuffer().then((bytes) => { window.bytes = [...new Uint8Array(bytes)]; });
          return make(file);
        };
        HTMLAnchorElement.prototype.click = function () { window.saved = this.download; };"""
    )
    webkit.touch("[data-download] button")
    (backup := tmp_path / "got.zip").write_bytes(
        bytes(until(lambda: webkit.run("return window.bytes")))
    )
    assert webkit.run("return window.saved") == "culprit.zip"
    with zipfile.ZipFile(backup) as archive:
        assert any("ours" in name for name in archive.namelist())
