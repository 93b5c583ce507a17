"""Made-up names."""

from collections.abc import Container
from functools import lru_cache
from itertools import count, product
from random import choice

from ..protocol.blocked_words import BlockedWords
from ..protocol.made_up_names import NAME_ADJECTIVES, NAME_ANIMALS


def made_up_name(taken: Container[str], blocked: BlockedWords) -> str:
    """There are five times as many as a party can take. If too many are blocked, it is a number."""
    if free := [name for name in _allowed_names(blocked) if name not in taken]:
        return choice(free)
    return next(name for name in map(str, count(1)) if not (name in taken or blocked.are_in(name)))


@lru_cache(maxsize=1)
def _allowed_names(blocked: BlockedWords) -> list[str]:
    names = map(" ".join, product(NAME_ADJECTIVES, NAME_ANIMALS))
    return [name for name in names if not blocked.are_in(name)]
