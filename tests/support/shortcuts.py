"""Short cuts to positions that would take a test too long to reach by play."""

from random import Random

import msgspec
from msgspec.structs import replace

from punball.bot_worker.punball.ladder import skill
from punball.bot_worker.punball.player import choose_with
from punball.engine.game import Outcome
from punball.engine.punball.state import PunballState, Unit
from punball.maps.catalog import battlefields
from punball.rooms import referee, sheets
from punball.rooms.room import new_etag
from punball.rooms.store import RoomStore
from punball.storage import keys
from punball.storage.redis_client import RedisClient
from tests.support.table import plain

LAST_STAND = {"t1": Unit("tank", 0, (10, 33)), "T1": Unit("tank", 1, (18, 33))}
"""On the first map. Side 0 wins by a strike to the east."""


async def force_state(redis_url, room, **fields):
    """Commit a change of state that no rule made."""
    async with RedisClient(redis_url) as redis:
        store = RoomStore(redis)
        config, position = await store.load(room.room)
        opened = await sheets.open_room(room.room, config)
        outcome = Outcome(replace(position.state, **fields))
        change = referee.change_to(outcome, opened.game, position, position.seats, new_etag())
        assert await store.commit(opened, change)


def saved(redis, room):
    """Returns a function that puts the room back as it is now, as a failover might."""
    together = redis.pipeline()
    for name in (keys.room_hash(room.room), keys.room_log(room.room)):
        together.restore(name, 60_000, redis.dump(name), replace=True)
    return together.execute


def pad_log(redis, room, diffs, size=48_000):
    """Make a new room's log long, with diffs that change nothing, as release 0.1.0 would store it."""
    name = keys.room_hash(room.room)
    etag, _, *rest = msgspec.msgpack.decode(redis.hget(name, "position"))
    for seq in range(1, diffs + 1):
        diff = {"t": "diff", "seq": seq, "patch": {}, "events": [], "id": "x" * size}
        redis.rpush(keys.room_log(room.room), new_etag() + msgspec.msgpack.encode(diff))
    redis.hset(name, "position", msgspec.msgpack.encode([etag, diffs, *rest]))


def best_move(state, rng=None):
    """What the best bot would do in a client's copy of a state on one of the ten maps."""
    typed = msgspec.convert(state, PunballState)
    return plain(choose_with(skill(99), typed, battlefields()[typed.options.map], rng or Random(1)))


async def block_storage(person):
    """As a browser does that is set to refuse all cookies."""
    await person.page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError") }})"""
    )


async def set_hidden(person, hidden):
    """As if the tab were put behind another, or brought back. Headless tabs are always visible."""
    await person.page.evaluate(
        """(hidden) => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
        }""",
        hidden,
    )
