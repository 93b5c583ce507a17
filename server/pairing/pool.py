"""What a queue and a party have in common: tickets, and the pairings decided from them.

A pool's rules do no I/O. `PoolStore` runs them on a stored copy, and commits what they changed.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec import Struct

from ..engine.state import Side
from ..protocol import limits
from ..protocol.blocked_words import NO_WORDS, BlockedWords
from ..protocol.queue import Paired
from ..rooms.seats import new_room_id

TAKE_OVER_MS = 1500
"""How long the process that decided a pairing has to make its room, before a timer does."""

Player = bytes
"""The hash of a player's token."""


class Ticket(Struct, array_like=True, gc=False):
    """A player's request for a match."""

    game: str
    since: int
    asked_at: int

    def is_live(self, now: int) -> bool:
        """One from far in the future was taken before the clock stepped back, and lapses too."""
        return abs(now - self.asked_at) < limits.TICKET_MS


class Pairing(Struct, frozen=True, array_like=True, gc=False):
    """The decision that two players meet in a room. Each pair is in the order of the sides."""

    room: str
    game: str
    players: tuple[Player, Player]
    names: tuple[str, str]
    at: int

    def seat(self, side: Side) -> Paired:
        return Paired(self.room, side)


@dataclass
class Archive:
    """A pool's finished business, by name: too much to read and write with each change."""

    found: dict[bytes, bytes]
    """The entries that were asked for, and exist."""
    size: int
    """How many entries there were in all, when it was read."""
    added: dict[bytes, bytes] = field(default_factory=dict)

    def get(self, name: bytes) -> bytes | None:
        return self.added.get(name) or self.found.get(name)


class Pool(Struct, kw_only=True):
    tickets: dict[Player, Ticket] = {}
    """In the order in which they were taken, so whoever has waited longest is first."""
    unmade: dict[str, Pairing] = {}
    """By room, the pairings whose rooms may not exist yet. No player is told of one."""

    def advance(self, now: int) -> None:
        """Do what the passing of time has done. It comes before any other change."""
        self.tickets = {player: each for player, each in self.tickets.items() if each.is_live(now)}

    def settle(self, archive: Archive, now: int, blocked: BlockedWords = NO_WORDS) -> None:
        """Pair whoever can be paired. It comes after every change.

        A name that it makes up holds none of `blocked`.
        """
        raise NotImplementedError

    def seat_of(self, player: Player, archive: Archive) -> Paired:
        """The match that this player's requests are answered with, if there is one."""
        raise NotImplementedError

    def keep_until(self, now: int) -> int:
        """When the pool, and what is now added to its archive, may be forgotten."""
        raise NotImplementedError

    def wake_times(self, now: int) -> list[int]:
        """When there will be something to do, even if nobody asks."""
        return [pairing.at + TAKE_OVER_MS for pairing in self.unmade.values()]

    def is_asking(self, player: Player, now: int) -> bool:
        return player in self.tickets and self.tickets[player].is_live(now)

    def hold_ticket(self, player: Player, game: str, now: int) -> None:
        """Take a ticket, or keep one's place. A player has one at most, for the game last named."""
        ticket = self.tickets.get(player)
        if ticket and ticket.game == game:
            ticket.asked_at = now
        else:
            self.tickets.pop(player, None)
            self.tickets[player] = Ticket(game, now, now)

    def pairs(
        self, game: str, kept_apart: Callable[[Player, Player], bool] = lambda *_: False
    ) -> list[tuple[Player, Player]]:
        """Who should meet, longest wait first. Each may be kept apart from one other at most."""
        waiting = [player for player, ticket in self.tickets.items() if ticket.game == game]
        pairs: list[tuple[Player, Player]] = []
        while len(waiting) > 1:
            first = waiting.pop(0)
            second = next((other for other in waiting if not kept_apart(first, other)), None)
            if second is not None:
                waiting.remove(second)
                pairs.append((first, second))
            elif pairs:
                # The last two cannot meet, but each can meet one of the pair before them.
                one, two = pairs.pop()
                pairs += [(one, first), (two, waiting.pop())]
        return pairs

    def decide(
        self, game: str, players: tuple[Player, Player], names: tuple[str, str], now: int
    ) -> Pairing:
        """Use up these players' tickets, for a new room."""
        for player in players:
            self.tickets.pop(player, None)
        pairing = Pairing(new_room_id(), game, players, names, now)
        self.unmade[pairing.room] = pairing
        return pairing
