"""The JSON bodies of a party's routes."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from ..engine.state import Value
from .http import Token

MOST_ENTRANTS = 100
PARTY_CODE_LENGTH = 6
PARTY_CODE_ALPHABET = "CDFHJKMNPRTVWXY3479"
"""No two look alike, and with no vowels a code spells nothing."""
USUAL_PARTY_MINUTES = 15
MOST_PARTY_MINUTES = 60
KEPT_APART_MS = 15_000
"""How long two who have just met wait for other opponents."""
USUAL_BREAK_MS = 1500

PartyStatus = Literal["waiting", "playing", "paused", "final", "over"]
HostVerb = Literal["start", "pause", "resume", "end", "remove", "rename"]

_INTERNAL = Meta(description="Internal to the page.")


class NewParty(Value, frozen=True):
    game: str
    minutes: Annotated[int, Meta(ge=1, le=MOST_PARTY_MINUTES)] = USUAL_PARTY_MINUTES
    options: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies the default)
    made_up_names: bool = False


class PartyCreated(Value, frozen=True):
    code: str
    token: str
    """The host's."""


class PartyJoinRequest(Value, frozen=True):
    token: Token
    name: str = ""
    break_ms: Annotated[int, Meta(ge=0, le=KEPT_APART_MS), _INTERNAL] = USUAL_BREAK_MS
    """How long after a match this entrant may take to ask for the next, as a page shows the result
    first. They count as playing meanwhile, so that two who have just met wait for them."""


class PartyJoined(Value, frozen=True):
    entrant: str


class EntrantRequest(Value, frozen=True):
    token: str


class PartyViewRequest(Value, frozen=True):
    token: str | None = None


class HostCommand(Value, frozen=True):
    token: str
    do: HostVerb
    entrant: str | None = None
    name: str | None = None


class Entrant(Value, frozen=True):
    id: str
    name: str
    points: int
    games: int
    """Finished matches, without the final."""


class PartyResult(Value, frozen=True):
    winner: str | None = None
    """An entrant's id. A draw has none."""


class PartyMatch(Value, frozen=True):
    room: str
    entrants: tuple[str, str]
    """In the order of the room's sides."""
    final: bool = False
    result: PartyResult | None = None


class Party(Value, frozen=True, kw_only=True):
    status: PartyStatus
    game: str
    minutes: Annotated[int, _INTERNAL]
    made_up_names: Annotated[bool, _INTERNAL]
    now: int
    ends_at: int | None = None
    left_ms: Annotated[int | None, _INTERNAL] = None
    """The time that is left, while the party is paused."""
    entrants: tuple[Entrant, ...]
    """Best first."""
    matches: tuple[PartyMatch, ...]
    winner: str | None = None
    you: Annotated[str | None, _INTERNAL] = None
    """The caller's id as an entrant. Only the `view` route sends this and the fields after it."""
    removed: Annotated[bool, _INTERNAL] = False
    """The host has removed the caller, who is therefore not among `entrants`."""
    is_host: Annotated[bool, _INTERNAL] = False
