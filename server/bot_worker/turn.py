"""One claimed job: choose the bot's action, and commit it through the same rules as a person's."""

import asyncio
import logging
from contextlib import suppress

from ..engine.errors import Refusal
from ..engine.state import BOT_SIDE
from ..rooms import referee, sheets
from ..rooms.errors import NoSuchRoom
from ..rooms.room import AnyPosition, Room, RoomConfig, new_etag
from ..rooms.store import RoomStore
from ..storage.errors import Unavailable
from ..storage.jobs import LEASE_MS, Jobs
from ..storage.redis_client import RedisClient
from .bot_process import BotFailed, BotProcess, BotTimedOut

log = logging.getLogger(__name__)

TRIES = 2
"""After this many failures of the bot, or one timeout, the game's `plain_action` is played."""
RENEW_SECONDS = LEASE_MS / 1000 / 4


async def take_turn(redis: RedisClient, queue: str, room_id: str, bot: BotProcess) -> bool:
    """Renews the claim while the bot thinks, and gives up if the room changes meanwhile.

    Returns whether it left an entry in the outbox. Raises `StorageError`.
    """
    store, jobs = RoomStore(redis), Jobs(redis)
    try:
        config, position = await store.load(room_id)
    except NoSuchRoom:
        await jobs.dismiss(room_id, queue)
        return False
    if not position.bot_to_move:
        await jobs.dismiss(room_id, queue, position.etag)
        return False
    deciding = asyncio.create_task(_decide(room_id, config, position, bot))
    try:
        while not (await asyncio.wait([deciding], timeout=RENEW_SECONDS))[0]:
            with suppress(Unavailable):
                if not await jobs.renew(room_id, queue, position.etag):
                    return False
    finally:
        deciding.cancel()
        await asyncio.wait([deciding])
    room, change = deciding.result()
    return bool(await store.commit(room, change) and change.record)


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
