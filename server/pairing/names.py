"""Made-up names."""

from collections.abc import Container
from random import choice

from ..protocol.made_up_names import NAME_ADJECTIVES, NAME_ANIMALS


def made_up_name(taken: Container[str]) -> str:
    """There are five times as many as a party can take."""
    while (name := f"{choice(NAME_ADJECTIVES)} {choice(NAME_ANIMALS)}") in taken:
        pass
    return name
