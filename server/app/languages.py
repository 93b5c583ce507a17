"""The language of the HTML's own few texts, which show where the page's code does not run."""

import re
from collections.abc import Container

_MOST_RANGES = 32
_RANGE = re.compile(r"\s*([a-z]++)[\w-]*+\s*+(?:;\s*q=([01](?:\.\d*)?)\s*)?", re.ASCII)


def best_language(accept_language: str, offered: Container[str]) -> str:
    """The offered language that the header ranks highest, whatever its region. Else English."""
    ranges = map(_RANGE.fullmatch, accept_language.lower().split(",")[:_MOST_RANGES])
    ranked = [(each[1], float(each[2] or 1)) for each in ranges if each and each[1] in offered]
    language, weight = max(ranked, key=lambda pair: pair[1], default=("en", 1))
    return language if weight else "en"
