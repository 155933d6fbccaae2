"""A crime in a picture, a question and the chant. An owner's own crime is just their words."""

from culprit.games.pets.cards import pet_name
from culprit.games.pets.state import CRIMES
from culprit.text.message import Text, say


def crime_art(crime: str) -> str:
    return f"crime-{crime}" if crime in CRIMES else "crime-own"


def crime_label(crime: str) -> Text:
    return say(f"crime-label-{crime}") if crime in CRIMES else say("crime-own-label")


def crime_question(crime: str) -> Text:
    if crime in CRIMES:
        return say(f"crime-question-{crime}")
    if _is_whole(crime):
        return crime
    return say("crime-own-question", crime=crime.rstrip("?"))


def crime_story(crime: str) -> Text:
    return say(f"voice-crime-{crime}") if crime in CRIMES else crime_question(crime)


def chant(crime: str, pet: str) -> Text:
    if crime in CRIMES:
        return say(f"crime-chant-{crime}", pet=pet_name(pet))
    if _is_whole(crime):
        return say("crime-short-chant", pet=pet_name(pet))
    return say("crime-own-chant", pet=pet_name(pet), crime=crime.rstrip("?"))


def _is_whole(crime: str) -> bool:
    """A sentence of its own, such as "Qui a volé la praline rose ?"."""
    return crime.endswith(("?", "!", ".", "？", "！", "。")) and not crime[0].islower()
