"""The stored queue, as the routes and the timers use it."""

from collections.abc import Callable

from ..engine.errors import BadOptions
from ..engine.registry import GAMES
from ..pairing.pairer import Pairer
from ..pairing.pool import Pairing, Player
from ..pairing.store import PoolStore
from ..pairing.terms import Terms
from ..pairing.wakeups import Wakeups
from ..protocol.blocked_words import NO_WORDS, BlockedWords
from ..protocol.queue import LiveGame, LiveGames, Paired
from ..protocol.reasons import Reasons
from ..rooms import seats
from ..rooms.store import RoomStore
from ..storage.clock import RedisClock
from ..storage.redis_client import RedisClient
from .live_list import LiveList
from .queue import Queue

QUEUE_ID = "all"


class QuickMatch:
    """Every method may raise `Failure`.

    `charge` is called for a token that the queue does not know, and may refuse it by raising.
    """

    def __init__(
        self,
        redis: RedisClient,
        clock: RedisClock,
        wakeups: Wakeups,
        turn_seconds: int,
        max_rooms: int,
        blocked: BlockedWords = NO_WORDS,
    ) -> None:
        self._clock, self._turn_seconds, self._max_rooms = clock, turn_seconds, max_rooms
        self._rooms, self._live = RoomStore(redis), LiveList(redis, clock)
        self._store = PoolStore(redis, clock, "queue", Queue, Queue, blocked)
        self._pairer = Pairer(self._store, wakeups, self._make_room)

    async def ask(self, game: str, token: str, charge: Callable[[], None]) -> Paired:
        if game not in GAMES:
            raise BadOptions(Reasons.UNKNOWN_GAME, allowed=", ".join(GAMES))
        player = seats.hashed(token)
        if await self._is_new(player):
            await self._rooms.quota.check_space(self._max_rooms, await self._clock.now())
            charge()
        return await self._pairer.ask(
            QUEUE_ID, player, lambda at: at.pool.ask(player, game, at.archive, at.now)
        )

    async def leave(self, token: str, charge: Callable[[], None]) -> Paired:
        player = seats.hashed(token)
        if await self._is_new(player):
            charge()
        return await self._pairer.leave(
            QUEUE_ID, player, lambda at: at.pool.leave(player, at.archive)
        )

    async def live_games(self) -> LiveGames:
        snapshot = await self._store.read(QUEUE_ID)
        waiting = snapshot.pool.waiting(snapshot.now)
        return LiveGames(waiting, await self._live.newest(), self._turn_seconds)

    async def on_timer(self, queue_id: str) -> int | None:
        return (await self._pairer.wake(queue_id)).wake_at

    async def _is_new(self, player: Player) -> bool:
        snapshot = await self._store.read(QUEUE_ID, [player])
        return snapshot.pool.is_new(player, snapshot.archive, snapshot.now)

    async def _make_room(self, _: str, pairing: Pairing) -> None:
        terms = Terms(pairing.game, {"clock": self._turn_seconds})
        await terms.make_room(self._rooms, pairing, await self._clock.now())
        await self._live.post(LiveGame(pairing.room, pairing.game, pairing.names), 0, over=False)
