"""Carries out a pool's pairings, and answers the players who wait for them."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import Generic

from ..protocol import limits
from ..protocol.queue import Paired
from ..storage.errors import Unavailable
from .pool import TAKE_OVER_MS, Pairing, Player
from .store import Change, P, PoolStore, Snapshot
from .wakeups import Wakeups


@dataclass(frozen=True)
class Pairer(Generic[P]):
    """Every method may raise `Failure`."""

    store: PoolStore[P]
    wakeups: Wakeups
    make_room: Callable[[str, Pairing], Awaitable[None]]
    """Takes a pool's id. It must be harmless to repeat."""

    async def update(
        self, pool_id: str, change: Change[P], player: Player | None = None
    ) -> Snapshot[P]:
        """Commit a change, and make the rooms of the pairings that follow from it."""
        snapshot = await self.store.update(pool_id, change, player)
        # The change itself has succeeded, and the pool's timer makes any room that this cannot.
        with suppress(Unavailable):
            await self._carry_out(pool_id, snapshot.decided)
        return snapshot

    async def ask(self, pool_id: str, player: Player, take_ticket: Change[P]) -> Paired:
        """Wait a short while for the player's match."""
        deadline = monotonic() + limits.ASK_SECONDS
        async with self.wakeups.listen(player) as woken:
            snapshot = await self.update(pool_id, take_ticket, player)
            while not (seat := made_seat(snapshot, player)).room:
                if self.wakeups.stopping or monotonic() >= deadline:
                    break
                try:
                    await asyncio.wait_for(woken.wait(), deadline - monotonic())
                except TimeoutError:
                    deadline = 0
                woken.clear()
                snapshot = await self.store.read(pool_id, [player])
            return seat

    async def leave(self, pool_id: str, player: Player, drop_ticket: Change[P]) -> Paired:
        """The player's match, if it was decided before the ticket could be dropped."""
        snapshot = await self.update(pool_id, drop_ticket, player)
        seat = snapshot.pool.seat_of(player, snapshot.archive)
        if pairing := snapshot.pool.unmade.get(seat.room or ""):
            await self._carry_out(pool_id, [pairing])
        return seat

    async def wake(self, pool_id: str) -> Snapshot[P]:
        """Do all that is due, and finish the pairings of a process that has died."""
        snapshot = await self.update(pool_id, lambda _: None)
        latest = snapshot.now - TAKE_OVER_MS
        await self._carry_out(
            pool_id, [each for each in snapshot.pool.unmade.values() if each.at <= latest]
        )
        return snapshot

    async def _carry_out(self, pool_id: str, pairings: Sequence[Pairing]) -> None:
        """A room that cannot be made just now holds up no other."""
        attempts = (self._make(pool_id, pairing) for pairing in pairings)
        for error in await asyncio.gather(*attempts, return_exceptions=True):
            if error:
                raise error

    async def _make(self, pool_id: str, pairing: Pairing) -> None:
        await self.make_room(pool_id, pairing)
        await self.update(pool_id, lambda snapshot: snapshot.pool.unmade.pop(pairing.room, None))
        self.wakeups.announce(list(pairing.players))


def made_seat(snapshot: Snapshot[P], player: Player) -> Paired:
    """The player's match, once its room exists."""
    seat = snapshot.pool.seat_of(player, snapshot.archive)
    return Paired() if seat.room in snapshot.pool.unmade else seat
