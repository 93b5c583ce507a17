"""What a person may be called."""

import re
import unicodedata

from .errors import MatchReasons, Refusal

LONGEST_NAME = 24
# Bidirectional overrides and isolates would reorder the page's text around a name. Joiners and
# direction marks do not, and some writing systems need them, so those are allowed.
_BIDI_CONTROLS = frozenset(map(chr, [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]))
# Spaces, format characters such as joiners, and marks, which need a letter to sit on.
_INKLESS_CATEGORIES = ("Zs", "Cf", "Mn", "Mc", "Me")
# Blanks that Unicode files elsewhere: the Hangul fillers, the empty Braille cell, the object
# replacement character, the null notehead, and the ranges reserved for more invisible characters.
_OTHER_BLANKS = re.compile(
    "[\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]"
)


def clean_name(name: str) -> str:
    """The name as it is stored. An empty one means unnamed. Raises `Refusal`."""
    name = name.strip()
    if len(name) > LONGEST_NAME:
        raise Refusal(MatchReasons.NAME_TOO_LONG, most=LONGEST_NAME)
    for letter in name:
        # Control characters, lone surrogates, and line and paragraph separators.
        if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") or letter in _BIDI_CONTROLS:
            raise Refusal(MatchReasons.NAME_CHARACTER, character=f"U+{ord(letter):04X}")
    return visible_name(name)


def visible_name(name: str) -> str:
    """The whole name, or "" if none of it can be seen.

    Release 0.1.0 stores invisible names, so a name that is read from Redis passes through here too.
    """
    return name if name.isascii() or not all(map(is_inkless, name)) else ""


def is_inkless(letter: str) -> bool:
    return unicodedata.category(letter) in _INKLESS_CATEGORIES or bool(_OTHER_BLANKS.match(letter))
