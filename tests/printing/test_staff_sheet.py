import pytest

from culprit.system.protocol import PIN_FILE
from culprit.text.catalogue import catalogue
from culprit.text.languages import language_codes
from culprit.text.message import say
from tests.printing.reading import printed, texts, words
from tests.support.sweeps import sweep


@pytest.mark.parametrize("language", sweep(language_codes(), quick=["de"]))
def test_the_sheet_is_one_readable_page_in_the_screens_own_words(tmp_path, language):
    (page,) = printed(tmp_path, "--only", "staff", "--language", language).pages
    assert [it for it in texts(page) if it.size < 9 or "…" in it.text] == []
    sheet = " ".join(words(texts(page)))
    for key in ("attention-title", "teach-one", "teach-stock", "restore-found", "pin-set"):
        assert catalogue(language).word(say(key)) in sheet
    assert PIN_FILE in sheet
