"""The queue's rules. One queue serves every game, so that a token never has two tickets."""

import msgspec

from ..engine.errors import Failure
from ..engine.registry import GAMES
from ..pairing.names import made_up_name
from ..pairing.pool import Archive, Player, Pool
from ..protocol import limits
from ..protocol.blocked_words import NO_WORDS, BlockedWords
from ..protocol.queue import Paired
from ..protocol.reasons import Reasons


class Queue(Pool):
    """Its archive has the last answer to each token that is spent: its seat, or none if it left."""

    def is_new(self, player: Player, archive: Archive, now: int) -> bool:
        return not (self.is_asking(player, now) or archive.get(player))

    def ask(self, player: Player, game: str, archive: Archive, now: int) -> None:
        if not archive.get(player):
            self._check_space(player, archive)
            self.hold_ticket(player, game, now)

    def leave(self, player: Player, archive: Archive) -> None:
        """The token is spent even if it has not asked yet: its request may be on the way."""
        if not archive.get(player):
            self._check_space(player, archive)
            self.tickets.pop(player, None)
            archive.added[player] = msgspec.msgpack.encode(Paired())

    def waiting(self, now: int) -> dict[str, int]:
        games = [ticket.game for ticket in self.tickets.values() if ticket.is_live(now)]
        return {game: games.count(game) for game in GAMES}

    def settle(self, archive: Archive, now: int, blocked: BlockedWords = NO_WORDS) -> None:
        for game in GAMES:
            for players in self.pairs(game):
                name = made_up_name((), blocked)
                names = name, made_up_name({name}, blocked)
                pairing = self.decide(game, players, names, now)
                archive.added[players[0]] = msgspec.msgpack.encode(pairing.seat(0))
                archive.added[players[1]] = msgspec.msgpack.encode(pairing.seat(1))

    def seat_of(self, player: Player, archive: Archive) -> Paired:
        answer = archive.get(player)
        return msgspec.msgpack.decode(answer, type=Paired) if answer else Paired()

    def keep_until(self, now: int) -> int:
        return now + limits.SPENT_TOKEN_MS

    def _check_space(self, player: Player, archive: Archive) -> None:
        tokens = archive.size + len(archive.added) + len(self.tickets)
        if player not in self.tickets and tokens >= limits.QUEUE_TOKENS:
            raise Failure(Reasons.QUEUE_FULL)
