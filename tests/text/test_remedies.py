"""A table that came as an image has no login, so no remedy on its screen may need one."""

import re

import pytest

from culprit.folders import asset

NEEDS_A_LOGIN = r"\b(sudo|pip|apt|raspi-config|systemctl|log in|settings file)\b|/dev/|`culprit "


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "it"])
def test_no_remedy_needs_a_login(language):
    texts = "".join(it.read_text("utf-8") for it in asset("text", language).glob("*.ftl"))
    remedies = re.findall(r"(?m)^[\w-]+-remedy =.*", texts)
    assert len(remedies) > 40
    assert [it for it in remedies if re.search(NEEDS_A_LOGIN, it)] == []
