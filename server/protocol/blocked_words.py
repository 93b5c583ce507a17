"""The operator's list of words that no name may hold.

It is checked where a name arrives, and not by the rules: a stored log must replay under any list.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import msgspec

from ..engine.errors import BadOptions, Refusal
from ..engine.names import is_inkless
from .reasons import Reasons

_SEPARATORS = re.compile(r"[\s.,/]")
"""With dashes and underscores, these only stand between words. Any other sign is a word itself."""
_FIRST_SPELLING_MARK = "\u0900"
"""From Devanagari onward, a mark is part of a word's spelling, such as a vowel, and no accent."""
_VARIATION_SELECTORS = re.compile("[\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_MODIFIED_LETTER = re.compile("LATIN SMALL LETTER (?:DOTLESS )?([A-Z])(?: WITH .*)?")


class _Text(NamedTuple):
    """Bit n of each set stands for the place before `letters[n]`."""

    letters: str
    """Without case, accents, width, separators or anything invisible."""
    breaks: int
    """Where a word begins or ends."""
    hidden_breaks: int
    """Where something invisible stood. It may be read as a space, or as nothing."""


class _NamedMap(msgspec.Struct):
    name: str


class BlockedWords:
    def __init__(self, entries: Iterable[str] = ()) -> None:
        """An entry is one word, or several that are blocked only together and in that order."""
        self._breaks_by_letters: dict[str, tuple[int, ...]] = {}
        for letters, breaks, _ in map(_read, entries):
            known = self._breaks_by_letters.get(letters, ())
            if letters and breaks not in known:
                self._breaks_by_letters[letters] = (*known, breaks)
        self._longest = max(map(len, self._breaks_by_letters), default=0)

    def are_in(self, name: str) -> bool:
        """Whether the name holds an entry as whole words. Check the name's length first."""
        if not self._longest:
            return False
        letters, breaks, hidden_breaks = _read(name)
        possible = breaks | hidden_breaks
        places = [place for place in range(len(letters) + 1) if possible >> place & 1]
        for index, start in enumerate(places):
            for end in places[index + 1 :]:
                if end - start > self._longest:
                    break
                span = (2 << end - start) - 1
                for wanted in self._breaks_by_letters.get(letters[start:end], ()):
                    if not (breaks >> start & span & ~wanted or wanted & ~(possible >> start)):
                        return True
        return False

    def check(self, name: str) -> str:
        """Returns a person's name, or raises `Refusal`."""
        if self.are_in(name):
            raise Refusal(Reasons.NAME_BLOCKED)
        return name

    def check_map(self, file: bytes) -> None:
        """`file` has passed its game's own check. Raises `BadOptions`."""
        if self._longest and self.are_in(msgspec.json.decode(file, type=_NamedMap).name):
            raise BadOptions(Reasons.MAP_NAME_BLOCKED, path="name")


def _read(text: str) -> _Text:
    letters, breaks, hidden_breaks = "", 1, 0
    for each in unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold()):
        category, here = unicodedata.category(each), 1 << len(letters)
        if category.startswith("M"):
            is_spelling = min(each, letters[-1:]) >= _FIRST_SPELLING_MARK and not breaks & here
            if is_spelling and not _VARIATION_SELECTORS.match(each):
                letters += each
        elif category in ("Pd", "Pc") or _SEPARATORS.match(each):
            breaks |= here
        elif category == "Cc" or is_inkless(each):
            hidden_breaks |= here
        else:
            letters += _plain_letter(each)
            if not each.isalnum():
                breaks |= here | here << 1
    return _Text(letters, breaks | 1 << len(letters), hidden_breaks)


@lru_cache(maxsize=4096)
def _plain_letter(letter: str) -> str:
    """Unicode does not split the stroke off a letter such as ø or ł, but its name tells of it."""
    modified = _MODIFIED_LETTER.fullmatch(unicodedata.name(letter, ""))
    return modified[1].lower() if modified else letter


NO_WORDS = BlockedWords()
