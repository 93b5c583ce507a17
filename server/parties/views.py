"""A party as the routes show it."""

from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from ..pairing.pool import Player
from ..pairing.store import Snapshot
from ..protocol.parties import Entrant, Party, PartyMatch, PartyResult, PartyStatus
from .party import Match, PartyPool

_decode_match = msgspec.msgpack.Decoder(Match).decode


def in_full(snapshot: Snapshot[PartyPool]) -> Party:
    """With every match, for a snapshot that has the whole archive."""
    return _party(snapshot, map(_decode_match, snapshot.archive.found.values()))


def seen_by(snapshot: Snapshot[PartyPool], player: Player | None) -> Party:
    """Of the finished matches it has only the final and this player's last, so it stays small."""
    pool = snapshot.pool
    member = pool.members.get(player or b"")
    party = _party(snapshot, filter(None, [member.last if member else None, pool.final]))
    party = replace(party, is_host=player == pool.host)
    return replace(party, you=member.id, removed=member.removed) if member else party


def _party(snapshot: Snapshot[PartyPool], finished: Iterable[Match]) -> Party:
    pool, now = snapshot.pool, snapshot.now
    # A match is not shown until its room exists.
    under_way = [match for room, match in pool.under_way.items() if room not in pool.unmade]
    matches = sorted([*finished, *under_way], key=lambda match: match.number)
    status: PartyStatus = "playing" if pool.stage == "time_up" else pool.stage
    if status == "final" and not under_way:
        status = "playing"
    left_ms = pool.ends_at - pool.paused_at if status == "paused" else None
    champion = pool.champion()
    return Party(
        status=status,
        game=pool.game,
        minutes=pool.minutes,
        made_up_names=pool.made_up_names,
        now=now,
        ends_at=(pool.ends_at or None) if left_ms is None else now + left_ms,
        left_ms=left_ms,
        entrants=tuple(Entrant(e.id, e.name, e.points, e.games) for e in pool.standings()),
        matches=tuple(map(_match, matches)),
        winner=champion.id if champion else None,
    )


def _match(match: Match) -> PartyMatch:
    result = PartyResult(match.winner) if match.over else None
    return PartyMatch(match.room, match.entrants, match.final, result)
