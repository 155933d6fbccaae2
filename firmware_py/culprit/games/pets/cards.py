"""The 36 pet cards: six pets in each of six colours."""

from typing import Literal, get_args

from culprit.text.message import Message, say

Pet = Literal["cat", "fish", "hamster", "parrot", "rabbit", "turtle"]
PETS: tuple[Pet, ...] = get_args(Pet)


def pet_name(pet: str) -> Message:
    return say(f"pet-{pet}")
