"""One claimed job: think, then commit through the same rules as a person."""

import logging

from ..engine.errors import Refusal
from ..engine.state import BOT_SIDE
from ..rooms import keys, referee, sheets
from ..rooms.errors import NoSuchRoom
from ..rooms.jobs import Jobs
from ..rooms.leaderboard import Leaderboard
from ..rooms.room import AnyPosition, Founding, Room
from ..rooms.store import Store
from .thinker import Stumped, Thinker

log = logging.getLogger(__name__)

TRIES = 2


async def take_turn(store: Store, lane: str, room_id: str, thinker: Thinker) -> None:
    """If the room has moved on meanwhile, nothing is committed. Raises `Unavailable`."""
    try:
        founding, position = await store.load(room_id)
    except NoSuchRoom:
        return await Jobs(store).dismiss(room_id, lane)
    if not position.bot_to_move:
        return await Jobs(store).dismiss(room_id, lane, position.tag)
    room = await sheets.open_room(room_id, founding)
    change = await _decide(room, founding, position, thinker)
    if await store.commit(room, change) and change.standing:
        await Leaderboard(store).post(keys.shard_of(room_id))


async def _decide(
    room: Room, founding: Founding, position: AnyPosition, thinker: Thinker
) -> referee.Change:
    for _ in range(TRIES):
        try:
            action = await thinker.choose(founding, position.state)
            return referee.play(room, position, BOT_SIDE, action)
        except (Stumped, Refusal) as error:
            log.error("The bot failed: %s", error, extra={"room": room.id, "seq": position.seq})
    plain = room.game.plain_action(position.state, room.sheet)
    return referee.play(room, position, BOT_SIDE, plain)
