"""The stored parties, as the routes, the timers and the outbox use them."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

import msgspec

from ..callers import current_caller
from ..engine.errors import Failure
from ..engine.names import clean_name
from ..engine.state import Side
from ..pairing.pairer import Pairer, made_seat
from ..pairing.pool import Pairing
from ..pairing.store import Change, PoolStore, Snapshot
from ..pairing.terms import Terms
from ..pairing.wakeups import Wakeups
from ..protocol import limits
from ..protocol.blocked_words import NO_WORDS, BlockedWords
from ..protocol.parties import HostCommand, Party, PartyCreated, PartyJoinRequest
from ..protocol.queue import Paired
from ..protocol.reasons import Reasons
from ..rooms import seats
from ..rooms.errors import NoSuchRoom
from ..rooms.store import RoomStore
from ..storage import keys
from ..storage.clock import RedisClock
from ..storage.errors import StorageError
from ..storage.outbox import MatchReport
from ..storage.redis_client import RedisClient
from . import views
from .codes import NoSuchParty, new_code
from .party import PartyPool

log = logging.getLogger(__name__)

_LIFE_MS = limits.PARTY_HOURS * 3600 * 1000


class Parties:
    """Every method may raise `Failure`, and those that the routes call `NoSuchParty`."""

    def __init__(
        self,
        redis: RedisClient,
        clock: RedisClock,
        wakeups: Wakeups,
        blocked: BlockedWords = NO_WORDS,
    ) -> None:
        self._blocked = blocked
        self._redis, self._clock, self._rooms = redis, clock, RoomStore(redis)
        self._store = PoolStore(redis, clock, "party", PartyPool, _no_such_party)
        self._pairer = Pairer(self._store, wakeups, self._make_room)

    async def create(
        self, terms: Terms, minutes: int, made_up_names: bool, max_rooms: int
    ) -> PartyCreated:
        """A party counts as one room toward `max_rooms`."""
        await self._rooms.quota.take_place(seats.new_room_id(), _LIFE_MS, max_rooms)
        token, now = seats.new_secret(), await self._clock.now()
        pool = PartyPool(
            host=seats.hashed(token),
            game=terms.game,
            minutes=minutes,
            made_up_names=made_up_names,
            expires_at=now + _LIFE_MS,
        )
        stored_terms = (msgspec.msgpack.encode(terms), "NX", "PXAT", pool.expires_at)
        while True:
            code = new_code()
            is_free = await self._redis.call("SET", keys.party_terms(code), *stored_terms)
            if is_free and await self._store.insert(code, pool, now):
                log.info("Party made", extra={"game": terms.game})
                return PartyCreated(code, token)

    async def read(self, code: str, *, in_full: bool = False) -> Snapshot[PartyPool]:
        return await self._store.read(code, whole_archive=in_full)

    async def join(self, code: str, asked: PartyJoinRequest) -> str:
        """Returns the entrant's id."""
        player, name = seats.hashed(asked.token), clean_name(asked.name)
        snapshot = await self._pairer.update(
            code, lambda at: at.pool.join(player, name, asked.break_ms, self._blocked)
        )
        return snapshot.pool.members[player].id

    async def next_match(
        self,
        code: str,
        seen: Snapshot[PartyPool],
        token: str,
        max_rooms: int,
        charge: Callable[[], None],
    ) -> Paired:
        """`charge` is called before a new ticket is taken, and may refuse it by raising."""
        player = seats.hashed(token)
        # The player may have seen the end of a match whose result is still in the outbox.
        if (seat := made_seat(seen, player)).room:
            if await self._is_under_way(code, seat.room):
                return seat
            seen = await self.read(code)
        if seen.pool.may_ask(player) and not seen.pool.is_asking(player, seen.now):
            await self._rooms.quota.check_space(max_rooms, seen.now)
            charge()
            # Each room gets its own copy of the party's map, and two tickets make a room.
            terms_bytes = await self._redis.call("STRLEN", keys.party_terms(code))
            current_caller.get().charge_stored(terms_bytes // 2)
        return await self._pairer.ask(code, player, lambda at: at.pool.ask(player, at.now))

    async def sit_out(self, code: str, seen: Snapshot[PartyPool], token: str) -> Paired:
        player = seats.hashed(token)
        if room := made_seat(seen, player).room:
            await self._is_under_way(code, room)
        return await self._pairer.leave(code, player, lambda at: at.pool.sit_out(player))

    async def command(self, code: str, seen: Snapshot[PartyPool], asked: HostCommand) -> Party:
        """Returns the host's view of what came of it."""
        if seats.hashed(asked.token) != seen.pool.host:
            raise Failure(Reasons.NOT_THE_HOST)
        await self._pairer.update(code, _change_for(asked, self._blocked))
        return views.seen_by(await self.read(code), seen.pool.host)

    async def receive(self, room_id: str, body: bytes) -> None:
        """Take an outbox entry."""
        report = MatchReport.decode(body)
        assert report.party
        with suppress(NoSuchParty):
            await self._record(report.party, room_id, report.winner)

    async def on_timer(self, code: str) -> int | None:
        try:
            snapshot = await self._pairer.wake(code)
            pool = snapshot.pool
            if not pool.is_open:
                rooms = pool.under_way.keys() - pool.unmade.keys()
                await asyncio.gather(*(self._is_under_way(code, room) for room in rooms))
        except NoSuchParty:
            return None
        return snapshot.wake_at

    async def _is_under_way(self, code: str, room_id: str) -> bool:
        """Ask the room itself, and record any result. A room that is gone counts as a draw."""
        try:
            state = (await self._rooms.status(room_id, known_seq=-1)).state
        except NoSuchRoom:
            state = None
        except StorageError:
            return True
        if state and not state.result:
            return True
        await self._record(code, room_id, state.result.winner if state and state.result else None)
        return False

    async def _record(self, code: str, room_id: str, winner: Side | None) -> None:
        await self._pairer.update(
            code, lambda at: at.pool.record(room_id, winner, at.archive, at.now)
        )

    async def _make_room(self, code: str, pairing: Pairing) -> None:
        stored = await self._redis.call("GET", keys.party_terms(code))
        terms = msgspec.msgpack.decode(stored or _no_such_party(), type=Terms)
        await terms.make_room(self._rooms, pairing, await self._clock.now(), code)


def _change_for(asked: HostCommand, blocked: BlockedWords) -> Change[PartyPool]:
    entrant, name = asked.entrant, asked.name
    if asked.do not in ("remove", "rename"):
        return lambda at: getattr(at.pool, asked.do)(at.now)
    if entrant is None:
        raise Failure(Reasons.BAD_FIELD, what="body", detail=f"`{asked.do}` needs `entrant`")
    if asked.do == "remove":
        return lambda at: at.pool.remove(entrant)
    if name is None:
        raise Failure(Reasons.BAD_FIELD, what="body", detail="`rename` needs `name`")
    cleaned = clean_name(name)
    return lambda at: at.pool.rename(entrant, cleaned, blocked)


def _no_such_party() -> NoReturn:
    raise NoSuchParty
