"""One claimed job: choose the bot's action, and commit it through the same rules as a person's."""

import logging

from ..destinations import make_outbox
from ..engine.errors import Refusal
from ..engine.state import BOT_SIDE
from ..rooms import referee, sheets
from ..rooms.errors import NoSuchRoom
from ..rooms.room import AnyPosition, Room, RoomConfig, new_etag
from ..rooms.store import RoomStore
from ..storage import keys
from ..storage.jobs import Jobs
from ..storage.redis_client import RedisClient
from .bot_process import BotFailed, BotProcess

log = logging.getLogger(__name__)

TRIES = 2
"""After this many failures of the bot, the game's `plain_action` is played."""


async def take_turn(redis: RedisClient, queue: str, room_id: str, bot: BotProcess) -> None:
    """If the room has changed meanwhile, nothing is committed. Raises `StorageError`."""
    store = RoomStore(redis)
    try:
        config, position = await store.load(room_id)
    except NoSuchRoom:
        return await Jobs(redis).dismiss(room_id, queue)
    if not position.bot_to_move:
        return await Jobs(redis).dismiss(room_id, queue, position.etag)
    room = await sheets.open_room(room_id, config)
    change = await _decide(room, config, position, bot)
    if await store.commit(room, change) and change.record:
        await make_outbox(redis).drain(keys.shard_of(room_id))


async def _decide(
    room: Room, config: RoomConfig, position: AnyPosition, bot: BotProcess
) -> referee.Change:
    for _ in range(TRIES):
        try:
            action = await bot.choose(config, position.state)
            return referee.play(room, position, BOT_SIDE, action, new_etag())
        except (BotFailed, Refusal) as error:
            log.error("The bot failed: %s", error, extra={"room": room.id, "seq": position.seq})
    plain = room.game.plain_action(position.state, room.sheet)
    return referee.play(room, position, BOT_SIDE, plain, new_etag())
