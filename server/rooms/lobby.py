"""Making a room, and seating its players."""

import logging
import secrets
from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from ..engine import clock, match
from ..engine.dice import Dice
from ..engine.errors import BadOptions, Failure
from ..engine.names import clean_name
from ..engine.registry import GAMES
from ..engine.state import Mode, State
from ..protocol.blocked_words import NO_WORDS, BlockedWords
from ..protocol.frames import encode
from ..protocol.reasons import Reasons
from ..storage.clock import RedisClock
from ..storage.jobs import account_of
from . import referee, seats, sheets
from .room import AnyPosition, Position, RoomConfig, deflate, new_etag
from .store import RoomStore, first_life_ms

log = logging.getLogger(__name__)


class Layout(NamedTuple):
    """A match's first state, with nobody seated."""

    config: RoomConfig
    state: State


class RoomDraft(NamedTuple):
    """A room that has its first player, but is not yet stored."""

    config: RoomConfig
    position: AnyPosition
    token: str
    invite: str | None

    @property
    def stored_bytes(self) -> int:
        """About what it will take in Redis, where the position is kept as the log's first too."""
        return len(self.config.deflated_map) + 2 * len(encode(self.position))


def lay_out(
    game_name: str, mode: Mode, options: Mapping[str, Any], catalog: Mapping[str, Any]
) -> Layout:
    """Slow for a large map of the user's own. Raises `BadOptions`."""
    game = GAMES.get(game_name)
    if game is None:
        raise BadOptions(Reasons.UNKNOWN_GAME, allowed=", ".join(GAMES))
    seed = secrets.token_bytes(32)
    state, map_file, custom = match.start(game, mode, options, catalog, Dice(seed, -1))
    return Layout(RoomConfig(game_name, seed, deflate(map_file), custom, None), state)


def draft(
    game_name: str, mode: Mode, options: Mapping[str, Any], name: str, catalog: Mapping[str, Any]
) -> RoomDraft:
    """Slow for a large map of the user's own. Raises `BadOptions` or `Refusal`."""
    if mode == "paired":
        raise BadOptions(Reasons.NOT_A_MODE_TO_ASK_FOR)
    name, token = clean_name(name), seats.new_secret()
    config, state = lay_out(game_name, mode, options, catalog)
    state = match.named(state, 0, name)
    invite = seats.new_secret() if mode == "friend" else None
    if invite:
        config, state = (
            replace(config, invite=seats.hashed(invite)),
            replace(state, status="waiting"),
        )
    position = Position(new_etag(), 0, 0, (seats.hashed(token),), state)
    return RoomDraft(config, position, token, invite)


async def create(store: RoomStore, room: RoomDraft, max_rooms: int, address: str) -> str:
    """Returns the room's id. `address` is its maker's. Raises `Failure` if the server is full."""
    room_id = seats.new_room_id()
    await store.quota.take_place(room_id, first_life_ms(room.config, room.position), max_rooms)
    account = account_of(address) if room.position.state.mode == "bot" else b""
    await store.create(room_id, room.config, room.position, account)
    _log_made(room_id, room.config, room.position.state)
    return room_id


async def create_paired(
    store: RoomStore,
    room_id: str,
    layout: Layout,
    names: tuple[str, str],
    token_hashes: tuple[bytes, bytes],
    now: int,
    party: str | None = None,
) -> None:
    """Seat two players in a `paired` layout, and start its clock. Harmless to repeat.

    A pairing that is decided must be carried out, so the caller checks `--max-rooms` beforehand.
    A layout may serve many rooms: each gets a seed of its own.
    """
    config = replace(layout.config, seed=secrets.token_bytes(32), party=party)
    state = replace(layout.state, names=names, paired_by="party" if party else "queue")
    position = Position(new_etag(), 0, 0, token_hashes, clock.start(state, now))
    await store.quota.hold_place(room_id, first_life_ms(config, position))
    await store.create(room_id, config, position)
    _log_made(room_id, config, state)


async def join(
    store: RoomStore,
    time: RedisClock,
    room_id: str,
    invite: str,
    token: str,
    name: str,
    blocked: BlockedWords = NO_WORDS,
) -> None:
    """Harmless to repeat. Raises `Failure`."""
    name, token_hash = clean_name(name), seats.hashed(token)
    while True:
        config, position = await store.load(room_id)
        if config.invite != seats.hashed(invite):
            raise Failure(Reasons.WRONG_INVITE)
        if position.seats[1:] == (token_hash,):
            return
        if len(position.seats) > 1:
            raise Failure(Reasons.SEAT_TAKEN)
        if position.state.unjoined:
            raise Failure(Reasons.INVITE_WITHDRAWN)
        if token_hash in position.seats:
            raise Failure(Reasons.HOST_TOKEN)
        blocked.check(name)
        room = await sheets.open_room(room_id, config)
        change = referee.seat_guest(
            room.game, position, token_hash, name, new_etag(), await time.now()
        )
        if await store.commit(room, change):
            log.info("Guest seated", extra={"room": room_id})
            return


def _log_made(room_id: str, config: RoomConfig, state: State) -> None:
    log.info("Room made", extra={"room": room_id, "game": config.game, "mode": state.mode})
