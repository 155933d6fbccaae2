"""A twist in a picture and a line."""

from culprit.games.pets.state import PRACTICE
from culprit.text.message import Message, say

TWIST_ART = {
    PRACTICE: "cards",
    "dark": "lights-out",
    "dog": "neighbours-dog",
    "rush": "stopwatch",
    "team": "robber",
}


def twist_line(twist: str) -> Message:
    return say(f"pets-twist-{twist}")
