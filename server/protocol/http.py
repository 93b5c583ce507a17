"""The JSON bodies of HTTP requests and responses, and the errors that a route can answer with."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from ..engine.errors import Params
from ..engine.state import Mode, Side, State, Value
from .messages import Diff

SHORTEST_TOKEN = 22
LONGEST_TOKEN = 256
MOST_ROOMS_POLLED = 50

Token = Annotated[str, Meta(min_length=SHORTEST_TOKEN, max_length=LONGEST_TOKEN)]
"""One that the caller has invented."""

ErrorCode = Literal[
    "malformed",
    "bad_options",
    "bad_map",
    "bad_subscription",
    "wrong_invite",
    "wrong_token",
    "foreign_origin",
    "not_entrant",
    "not_host",
    "no_such_room",
    "no_such_map",
    "no_such_run",
    "no_such_party",
    "no_such_entrant",
    "not_found",
    "wrong_method",
    "too_slow",
    "seat_taken",
    "party_closed",
    "too_large",
    "rate_limited",
    "headers_too_large",
    "unavailable",
    "full",
    "newer_format",
    "no_client",
]


class MapFault(Value, frozen=True):
    path: str
    """Its place in the file, such as `units[3].at`. Empty for a file that cannot be parsed."""
    message: str
    at: tuple[float, float] | None = None
    reason: str | None = None
    params: Params | None = None


class ErrorBody(Value, frozen=True):
    code: ErrorCode
    message: str
    reason: str | None = None
    """Sent, with `params`, only to a request that has the header `Prefer: reasons`."""
    params: Params | None = None
    faults: tuple[MapFault, ...] | None = None
    """Sent with the code `bad_map`."""


class NewRoom(Value, frozen=True):
    game: str
    mode: Mode
    options: dict[str, Any] = {}  # noqa: RUF012 (msgspec copies the default)
    name: str = ""


class RoomCreated(Value, frozen=True):
    room: str
    token: str
    invite: str | None = None


class JoinRequest(Value, frozen=True):
    invite: str
    token: Token
    name: str = ""


class Joined(Value, frozen=True):
    room: str
    side: Side


class RoomPosition(Value, frozen=True):
    seq: int
    state: State


class RoomLog(RoomPosition, frozen=True):
    """The round's first position, and every diff since."""

    diffs: tuple[Diff, ...]


class ChangesRequest(Value, frozen=True):
    rooms: Annotated[dict[str, int], Meta(max_length=MOST_ROOMS_POLLED)]
    """The `seq` at which the caller knows each room, or -1."""


class RoomStatus(Value, frozen=True):
    seq: int
    idle_ms: int
    """The time since the room's last commit."""
    state: State | None = None
    """Left out if the caller knows the room at this `seq`."""


class RoomChanges(Value, frozen=True):
    """A room that cannot be read just now is in neither field."""

    rooms: dict[str, RoomStatus]
    gone: tuple[str, ...]
    now: int
    """The server's time, against which to read a state's `deadline`."""


class MapSummary(Value, frozen=True):
    id: str
    name: str
    water: bool
    chapter: str | None = None
    """Only a mission has this and `par`."""
    par: int | None = None


class MapList(Value, frozen=True):
    maps: tuple[MapSummary, ...]


class MapShared(Value, frozen=True):
    id: str


class DailyCount(Value, frozen=True):
    par: int
    turns: dict[str, int]
    """By a number of turns, how many won in that many at their first try."""


class LeaderboardRow(Value, frozen=True):
    rank: int
    run: str
    name: str
    score: int
    round: int
    map: str
    at: int
    """When the score was reached, in Unix ms."""


class LeaderboardPage(Value, frozen=True):
    rows: tuple[LeaderboardRow, ...]
    total: int


class SiteInfo(Value, frozen=True):
    public_url: str | None = None
    push_key: str | None = None
    """The VAPID public key, in base64url."""


class PushKeys(Value, frozen=True):
    p256dh: str
    auth: str


class PushSubscription(Value, frozen=True):
    """A browser's `PushSubscription.toJSON()`."""

    endpoint: str
    keys: PushKeys


class NotifyRequest(Value, frozen=True):
    token: str
    subscription: PushSubscription | None = None
    """Null stops the seat's notices. The route refuses a body that leaves it out."""


class NotifyAnswer(Value, frozen=True):
    subscribed: bool


class Notice(Value, frozen=True):
    """The payload of a turn notice."""

    room: str
    side: Side
    opponent: str | None = None


class Health(Value, frozen=True):
    ok: bool
