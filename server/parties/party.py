"""A party's rules: who is in it, who meets whom, the standings, the time and the final."""

from typing import Literal

import msgspec
from msgspec import Struct

from ..engine.errors import Failure
from ..engine.state import Side
from ..pairing.names import made_up_name
from ..pairing.pool import Archive, Player, Pool
from ..protocol import limits
from ..protocol.blocked_words import NO_WORDS, BlockedWords
from ..protocol.parties import KEPT_APART_MS, MOST_ENTRANTS, USUAL_BREAK_MS
from ..protocol.queue import Paired
from ..protocol.reasons import Reasons

WIN_POINTS, DRAW_POINTS = 2, 1
CHECK_ROOMS_MS = 10_000
"""How often the last matches' rooms are read, so that a lost result cannot hold up the end."""
_CLOCK_SLACK_MS = 10_000
"""Well over what two nodes' readings of Redis's clock can differ by."""

Stage = Literal["waiting", "playing", "paused", "time_up", "final", "over"]
"""In `time_up` nobody is paired, and the matches under way finish."""


class Match(Struct, array_like=True, gc=False):
    number: int
    room: str
    entrants: tuple[str, str]
    """Their ids, by side."""
    final: bool = False
    over: bool = False
    winner: str | None = None


class Member(Struct, array_like=True, gc=False):
    id: str
    name: str
    break_ms: int
    points: int = 0
    games: int = 0
    first_moves: int = 0
    """How many more matches they have had as side 0 than as side 1."""
    last: Match | None = None
    """Their latest finished match."""
    back_by: int = 0
    """When the break after that match ends. Until then they count as playing."""
    removed: bool = False

    @property
    def claim_to_start(self) -> tuple[int, bool]:
        """Of two who meet, the one with the greater claim takes side 0."""
        return -self.first_moves, self.last is not None and self.last.entrants[1] == self.id


class PartyPool(Pool, kw_only=True):
    """Its archive has the finished matches, by room. A method that refuses raises `Failure`."""

    host: Player
    game: str
    minutes: int
    made_up_names: bool
    expires_at: int
    stage: Stage = "waiting"
    ends_at: int = 0
    """Set from the start, but out of date while the party is paused."""
    paused_at: int = 0
    members: dict[Player, Member] = {}  # noqa: RUF012 (msgspec copies the default)
    """In the order in which they joined. Those who were removed stay, and cannot join again."""
    under_way: dict[str, Match] = {}  # noqa: RUF012
    """By room."""
    final: Match | None = None
    """Set once the final has ended."""
    matches_begun: int = 0

    # Entrants.

    def join(
        self,
        player: Player,
        name: str,
        break_ms: int = USUAL_BREAK_MS,
        blocked: BlockedWords = NO_WORDS,
    ) -> None:
        if player in self.members:
            self.entrant(player)
        elif not self.is_open:
            raise Failure(Reasons.PARTY_TIME_UP)
        elif len(self.standings()) >= MOST_ENTRANTS or len(self.members) >= limits.PARTY_JOINS:
            raise Failure(Reasons.PARTY_FULL, most=MOST_ENTRANTS)
        else:
            name = self._entrant_name("" if self.made_up_names else name, blocked)
            self.members[player] = Member(f"e{len(self.members) + 1}", name, break_ms)

    def entrant(self, player: Player) -> Member:
        member = self.members.get(player)
        if member is None:
            raise Failure(Reasons.NOT_AN_ENTRANT)
        if member.removed:
            raise Failure(Reasons.ENTRANT_REMOVED)
        return member

    def may_ask(self, player: Player) -> bool:
        return not self.match_of(self.entrant(player)) and self.is_open

    def ask(self, player: Player, now: int) -> None:
        if self.may_ask(player):
            self.hold_ticket(player, self.game, now)

    def sit_out(self, player: Player) -> None:
        self.entrant(player).back_by = 0
        self.tickets.pop(player, None)

    # The host. A command that does not apply changes nothing, so that a repeat is harmless.

    def start(self, now: int) -> None:
        if self.stage == "waiting":
            self.stage, self.ends_at = "playing", now + self.length_ms

    def pause(self, now: int) -> None:
        if self.stage == "playing":
            self.stage, self.paused_at = "paused", now

    def resume(self, now: int) -> None:
        if self.stage == "paused":
            self.stage, self.ends_at = "playing", self.ends_at + now - self.paused_at

    def end(self, now: int) -> None:
        if self.is_open:
            self.stage, self.ends_at, self.tickets = "time_up", now, {}

    def remove(self, entrant_id: str) -> None:
        """A match of theirs that is under way goes on, and counts for their opponent."""
        player = self._player_with(entrant_id)
        self.members[player].removed = True
        self.tickets.pop(player, None)

    def rename(self, entrant_id: str, name: str, blocked: BlockedWords = NO_WORDS) -> None:
        self.members[self._player_with(entrant_id)].name = self._entrant_name(name, blocked)

    # Results.

    def record(self, room: str, winner: Side | None, archive: Archive, now: int) -> None:
        """Only a room's first result counts."""
        match = self.under_way.pop(room, None)
        if match is None:
            return
        self.unmade.pop(room, None)
        match.over = True
        match.winner = None if winner is None else match.entrants[winner]
        archive.added[room.encode()] = msgspec.msgpack.encode(match)
        if match.final:
            self.stage, self.final = "over", match
            return
        for member in self.members.values():
            if member.id in match.entrants:
                member.games += 1
                member.last, member.back_by = match, now + member.break_ms
                member.points += {member.id: WIN_POINTS, None: DRAW_POINTS}.get(match.winner, 0)

    def standings(self) -> list[Member]:
        """Best first. The sort is stable, so whoever joined first wins a tie."""
        entrants = (member for member in self.members.values() if not member.removed)
        return sorted(entrants, key=lambda member: (-member.points, member.games))

    def champion(self) -> Member | None:
        """The final's winner. After a draw, or if they were removed, the highest placed."""
        if self.stage != "over":
            return None
        standings, winner = self.standings(), self.final and self.final.winner
        best = standings[0] if standings else None
        return next((member for member in standings if member.id == winner), best)

    @property
    def length_ms(self) -> int:
        return self.minutes * 60_000

    @property
    def is_open(self) -> bool:
        """Whether time is not yet up."""
        return self.stage in ("waiting", "playing", "paused")

    def match_of(self, member: Member) -> Match | None:
        return next((each for each in self.under_way.values() if member.id in each.entrants), None)

    # What every pool does.

    def advance(self, now: int) -> None:
        super().advance(now)
        if self.stage != "playing":
            return
        if now >= self.ends_at:
            self.end(self.ends_at)
        elif self.ends_at > now + self.length_ms + _CLOCK_SLACK_MS:
            self.ends_at = now + self.length_ms  # The clock has stepped back.

    def settle(self, archive: Archive, now: int, blocked: BlockedWords = NO_WORDS) -> None:
        if self.stage == "playing":
            pairs = self.pairs(self.game, self._have_just_met)
            if not pairs and len(self.tickets) == 2:
                one, two = self.tickets
                pairs = [(one, two)] if now >= self._kept_apart_until(one, two) else []
            for pair in pairs[: limits.PARTY_MATCHES - self.matches_begun]:
                self._begin(*pair, now)
            if self.matches_begun >= limits.PARTY_MATCHES:
                self.end(now)
        if self.stage == "time_up" and not self.under_way:
            finalists = [self._player_with(member.id) for member in self.standings()[:2]]
            if len(finalists) == 2:
                self.stage = "final"
                self._begin(finalists[0], finalists[1], now)
            else:
                self.stage = "over"

    def seat_of(self, player: Player, archive: Archive) -> Paired:
        member = self.entrant(player)
        if match := self.match_of(member):
            return Paired(match.room, 0 if match.entrants[0] == member.id else 1)
        return Paired()

    def keep_until(self, now: int) -> int:
        return self.expires_at

    def wake_times(self, now: int) -> list[int]:
        times = super().wake_times(now)
        if self.stage == "playing":
            times.append(self.ends_at)
            # Two tickets are left over only if their holders are being kept apart.
            if len(self.tickets) == 2:
                times.append(self._kept_apart_until(*self.tickets))
        elif self.stage in ("time_up", "final"):
            times.append(now + CHECK_ROOMS_MS)
        return times

    def _have_just_met(self, one: Player, two: Player) -> bool:
        last = self.members[one].last
        return last is not None and last == self.members[two].last

    def _kept_apart_until(self, one: Player, two: Player) -> int:
        """For two who have just met, and are the only ones asking."""
        longest = min(self.tickets[one].since, self.tickets[two].since) + KEPT_APART_MS
        if self.under_way:
            return longest
        others = (each for player, each in self.members.items() if player not in (one, two))
        return min(longest, max((each.back_by for each in others if not each.removed), default=0))

    def _begin(self, one: Player, two: Player, now: int) -> None:
        if self.members[two].claim_to_start > self.members[one].claim_to_start:
            one, two = two, one
        first, second = self.members[one], self.members[two]
        first.first_moves += 1
        second.first_moves -= 1
        room = self.decide(self.game, (one, two), (first.name, second.name), now).room
        self.matches_begun += 1
        ids = first.id, second.id
        self.under_way[room] = Match(self.matches_begun, room, ids, self.stage == "final")

    def _player_with(self, entrant_id: str) -> Player:
        for player, member in self.members.items():
            if member.id == entrant_id:
                return player
        raise Failure(Reasons.NO_SUCH_ENTRANT)

    def _entrant_name(self, given: str, blocked: BlockedWords) -> str:
        taken = {member.name for member in self.members.values()}
        return blocked.check(given) or made_up_name(taken, blocked)
