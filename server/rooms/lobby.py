"""Making a room, and taking its second seat."""

import logging
import secrets
from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from ..engine import match
from ..engine.dice import Dice
from ..engine.errors import BadOptions, Failure
from ..engine.names import clean_name
from ..engine.registry import GAMES
from ..engine.state import Mode
from ..protocol.reasons import Reasons
from . import referee, seats, sheets
from .room import AnyPosition, Position, RoomConfig, deflate, new_etag
from .store import RoomStore

log = logging.getLogger(__name__)


class RoomDraft(NamedTuple):
    """A room that is laid out but not yet stored."""

    config: RoomConfig
    position: AnyPosition
    token: str
    invite: str | None


def draft(
    game_name: str, mode: Mode, options: Mapping[str, Any], name: str, catalog: Mapping[str, Any]
) -> RoomDraft:
    """Slow for a large map of the user's own. Raises `BadOptions` or `Refusal`."""
    game = GAMES.get(game_name)
    if game is None:
        raise BadOptions(Reasons.UNKNOWN_GAME, allowed=", ".join(GAMES))
    name = clean_name(name)
    seed, token = secrets.token_bytes(32), seats.new_secret()
    invite = seats.new_secret() if mode == "friend" else None
    opening = game.start(mode, options, catalog, Dice(seed, -1))
    state = match.named(opening.state, 0, name)
    if invite:
        state = replace(state, status="waiting")
    invite_hash = seats.hashed(invite) if invite else None
    deflated_map = deflate(opening.map_file)
    config = RoomConfig(game_name, seed, deflated_map, opening.custom, invite_hash)
    position = Position(new_etag(), 0, 0, (seats.hashed(token),), state)
    return RoomDraft(config, position, token, invite)


async def create(store: RoomStore, room: RoomDraft, max_rooms: int) -> str:
    """Returns the room's id. Raises `Failure` if the server is full."""
    room_id = seats.new_room_id()
    if not await store.add_to_quota(room_id, max_rooms):
        raise Failure(Reasons.SERVER_FULL, most=max_rooms)
    await store.create(room_id, room.config, room.position)
    details = {"room": room_id, "game": room.config.game, "mode": room.position.state.mode}
    log.info("Room made", extra=details)
    return room_id


async def join(store: RoomStore, room_id: str, invite: str, token: str, name: str) -> None:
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
        if token_hash in position.seats:
            raise Failure(Reasons.HOST_TOKEN)
        room = await sheets.open_room(room_id, config)
        change = referee.seat_guest(room.game, position, token_hash, name, new_etag())
        if await store.commit(room, change):
            log.info("Guest seated", extra={"room": room_id})
            return
