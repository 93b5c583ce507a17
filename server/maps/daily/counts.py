"""How many won each daily sheet at their first try, by the turns that they took."""

from datetime import date

import msgspec

from ...engine.game import CountedWin
from ...engine.punball.map_ids import DAILY_PREFIX
from ...protocol import limits
from ...storage import keys
from ...storage.redis_client import RedisClient
from ...storage.script import Script
from . import dates

_COUNT = Script(__package__, "count", MOST_ROOMS=limits.DAILY_WINS)


class DailyCounts:
    """Every method may raise `StorageError`."""

    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

    async def receive(self, room_id: str, entry: bytes) -> None:
        """Take an entry from the outbox. A win on any other map is counted nowhere."""
        win = CountedWin(**msgspec.json.decode(entry))
        if win.map.startswith(DAILY_PREFIX):
            day = date.fromisoformat(win.map.removeprefix(DAILY_PREFIX))
            names = (keys.daily(day, "rooms"), keys.daily(day, "turns"))
            await self._redis.run(_COUNT, names, room_id, win.turns, dates.served_until(day))

    async def by_turns(self, day: date) -> dict[str, int]:
        """The fewest turns come first."""
        stored = await self._redis.read_hash(keys.daily(day, "turns"))
        return {turns.decode(): int(stored[turns]) for turns in sorted(stored, key=int)}
