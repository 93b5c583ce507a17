"""The messages on a room's socket, in each direction."""

from math import isfinite
from typing import Annotated, Any, Literal

from msgspec import Meta

from ..engine.errors import Params, RefusalCode
from ..engine.state import Event, Side, State, Value

VERSION = 1
LONGEST_ID = 36
HOLD_TOLERANCE_MS = 400
AIMS_PER_SECOND = 20

ActionId = Annotated[str, Meta(min_length=1, max_length=LONGEST_ID)]
ShortText = Annotated[str, Meta(max_length=64)]
Doodle = Literal["hello", "nice", "oops", "wow", "think", "thanks"]


class Message(Value, frozen=True, tag_field="t", tag=str.lower):
    pass


class Hello(Message, frozen=True):
    v: int
    token: str | None = None


class Press(Message, frozen=True):
    unit: ShortText
    do: ShortText


class Aim(Message, frozen=True):
    pull: tuple[float, float]

    def __post_init__(self) -> None:
        if not all(map(isfinite, self.pull)):
            raise ValueError("pull must be two finite numbers")


class Cancel(Message, frozen=True):
    pass


class Act(Message, frozen=True):
    id: ActionId
    seq: int
    action: dict[str, Any]


class Ping(Message, frozen=True):
    pass


class React(Message, frozen=True):
    what: Doodle


class Visible(Message, frozen=True):
    on: bool


FromClient = Hello | Press | Aim | Cancel | Act | Ping | React | Visible


class Welcome(Message, frozen=True):
    sides: tuple[Side, ...]
    now: int | None = None
    """The server's time, in Unix ms. Release 0.1.0 sends none, here or in a `pong`."""


class Snapshot(Message, frozen=True):
    seq: int
    state: State


class Diff(Message, frozen=True):
    seq: int
    patch: dict[str, Any]
    events: tuple[Event, ...]
    by: Side | None = None
    id: str | None = None


class Done(Message, frozen=True):
    id: str
    seq: int


class Refused(Message, frozen=True):
    code: RefusalCode
    message: str
    reason: str
    params: Params
    id: str | None = None


class Aiming(Message, frozen=True):
    side: Side
    unit: str | None = None
    do: str | None = None
    pull: tuple[float, float] | None = None


class Presence(Message, frozen=True):
    online: tuple[bool, bool]
    watchers: int


class Reaction(Message, frozen=True):
    what: Doodle
    side: Side


class Pong(Message, frozen=True):
    seq: int
    now: int | None = None


FromServer = Welcome | Snapshot | Diff | Done | Refused | Aiming | Presence | Reaction | Pong
