"""Failures that a player or a program is told of, and the reasons that every game shares."""

from enum import Enum
from typing import Literal, NamedTuple

RefusalCode = Literal[
    "rate_limited",
    "malformed",
    "not_seated",
    "stale",
    "not_your_turn",
    "illegal",
    "short_pull",
    "no_press",
    "bad_timing",
    "unavailable",
]
Params = dict[str, str | float]


class Reason(Enum):
    """A table of reasons. Each has a code, and a message in English for programs and logs.

    A member's name in lower case is its `reason` on the wire, and its message's placeholders are
    its `params`, so neither may change once released. A placeholder with a format, such as
    `{seats:d}`, is a number, and any other is text. The page has its own words for each.
    """

    def __init__(self, code: str, template: str) -> None:
        self.code, self.template = code, template


class MatchReasons(Reason):
    NOT_YOUR_TURN = "not_your_turn", "It is the other side's turn."
    NOT_STARTED = "illegal", "The match starts when your friend has joined."
    MATCH_OVER = "illegal", "The match is over."
    MATCH_NOT_OVER = "illegal", "A rematch can be asked for once the match is over."
    NAMING_OTHER_SIDE = "illegal", "You can only name your own side."
    RESIGNING_OTHER_SIDE = "illegal", "You can only resign for your own side."
    NAMING_OUT_OF_TURN = "not_your_turn", "With a clock, a name is changed on your own turn."
    NAMES_ARE_FIXED = "illegal", "Names cannot be changed in a quick match or a party's match."
    NO_REMATCH_IN_PARTY = "illegal", "A party's match has no rematch."
    NO_REMATCH_UNJOINED = "illegal", "Nobody joined this match, so it has no rematch."
    ABANDON_NEEDS_FRIEND = "illegal", "Only a match with an invited friend can be abandoned."
    ABANDON_WITH_CLOCK = "illegal", "A match with a clock ends by itself if the other has gone."
    ABANDON_ON_OWN_TURN = "illegal", "It is your turn, so the match has not stalled."
    ABANDON_TOO_SOON = "illegal", "The match can be abandoned after {minutes:d} min more."
    BAD_CLOCK_OPTION = (
        "bad_options",
        "options.clock must be a whole number of seconds, from {least:d} to {most:d}.",
    )
    CLOCK_NEEDS_TWO_DEVICES = "bad_options", "options.clock is for a match between two devices."
    NO_SOLO = "bad_options", "{game} cannot be played solo."
    NAME_TOO_LONG = "malformed", "A name has at most {most:d} characters."
    NAME_CHARACTER = (
        "malformed",
        "A name cannot hold {character}, a control character or broken Unicode.",
    )


class Failure(Exception):
    faults: "tuple[Fault, ...]" = ()
    """Everything that is wrong with a file, if the failure is about one. This one comes first."""

    def __init__(self, reason: Reason, /, **params: str | float) -> None:
        super().__init__(reason)
        self._reason = reason
        self.params: Params = params

    @property
    def code(self) -> str:
        return self._reason.code

    @property
    def reason(self) -> str:
        return self._reason.name.lower()

    @property
    def message(self) -> str:
        return self._reason.template.format_map(self.params)

    def __str__(self) -> str:
        return self.message


class Fault(NamedTuple):
    """One of the things that are wrong with a file."""

    failure: Failure
    at: tuple[float, float] | None = None
    """Where it is on the sheet."""


class Refusal(Failure):
    """An action is refused, and no turn is spent."""


class BadOptions(Failure):
    """A room cannot be made with these options."""
