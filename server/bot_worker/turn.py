"""One claimed job: choose the bot's action, and commit it through the same rules as a person's."""

import asyncio
import logging
from contextlib import suppress

from ..destinations import make_outbox
from ..engine.errors import Refusal
from ..engine.state import BOT_SIDE
from ..rooms import referee, sheets
from ..rooms.errors import NoSuchRoom
from ..rooms.room import AnyPosition, Room, RoomConfig, new_etag
from ..rooms.store import RoomStore
from ..storage import keys
from ..storage.errors import Unavailable
from ..storage.jobs import LEASE_MS, Jobs
from ..storage.redis_client import RedisClient
from .bot_process import BotFailed, BotProcess, BotTimedOut

log = logging.getLogger(__name__)

TRIES = 2
"""After this many failures of the bot, or one timeout, the game's `plain_action` is played."""
RENEW_SECONDS = LEASE_MS / 1000 / 4


async def take_turn(redis: RedisClient, queue: str, room_id: str, bot: BotProcess) -> None:
    """Renews the claim while the bot thinks, and gives up if the room changes meanwhile.

    Raises `StorageError`.
    """
    store = RoomStore(redis)
    try:
        config, position = await store.load(room_id)
    except NoSuchRoom:
        return await Jobs(redis).dismiss(room_id, queue)
    if not position.bot_to_move:
        return await Jobs(redis).dismiss(room_id, queue, position.etag)
    deciding = asyncio.create_task(_decide(room_id, config, position, bot))
    try:
        while not (await asyncio.wait([deciding], timeout=RENEW_SECONDS))[0]:
            with suppress(Unavailable):
                if not await Jobs(redis).renew(room_id, queue, position.etag):
                    return None
    finally:
        deciding.cancel()
        await asyncio.wait([deciding])
    room, change = deciding.result()
    if await store.commit(room, change) and change.record:
        await make_outbox(redis).drain(keys.shard_of(room_id))


async def _decide(
    room_id: str, config: RoomConfig, position: AnyPosition, bot: BotProcess
) -> tuple[Room, referee.Change]:
    room = await sheets.open_room(room_id, config)
    for _ in range(TRIES):
        try:
            action = await bot.choose(config, position.state)
            return room, referee.play(room, position, BOT_SIDE, action, new_etag())
        except (BotFailed, Refusal) as error:
            log.error("The bot failed: %s", error, extra={"room": room.id, "seq": position.seq})
            if isinstance(error, BotTimedOut):
                break
    plain = room.game.plain_action(position.state, room.sheet)
    return room, referee.play(room, position, BOT_SIDE, plain, new_etag())
