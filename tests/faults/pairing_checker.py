"""The promises of the queue and of parties, checked against every answer that anybody got."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from tests.faults.checker import replaced
from tests.faults.record import Sightings

WIN, DRAW = 2, 1


@dataclass
class QueueRecord:
    seats: Sightings = field(default_factory=Sightings)
    """By token, each (room, side) that it was given."""
    left: dict = field(default_factory=dict)
    """By token, when it was told that it had left with no match."""


@dataclass
class PartyRecord:
    code: str
    entrants: Sightings = field(default_factory=Sightings)
    """By token, the ids that joining gave it."""
    seats: Sightings = field(default_factory=Sightings)
    """By an entrant's id, each (room, side) that it was given."""
    results: Sightings = field(default_factory=Sightings)
    """By room, each winner that the party showed for it."""
    breaches: dict = field(default_factory=dict)
    """What a single answer showed to be wrong: when each (promise, detail) was first seen."""


def check_queue(verdict, record, listed_rooms):
    """Every ticket has ended, in a match or by leaving, and every match is over."""
    holders = defaultdict(list)
    for token, seats in record.seats.items():
        if not verdict.excused(replaced(seats)):
            verdict.broken("one match a ticket", "the queue", f"a ticket got {list(seats)}")
        if token in record.left and not verdict.excused([min(record.left[token], *seats.values())]):
            verdict.broken("leaving is final", "the queue", f"a ticket left, and got {list(seats)}")
        for (room, side), seen_at in seats.items():
            holders[room].append((side, seen_at))
    for room, held in holders.items():
        sides, times = zip(*held, strict=True)
        if sorted(sides) != [0, 1] and not verdict.excused([min(times)]):
            verdict.broken("both are told", room, f"the tickets that know of it hold sides {sides}")
    for room in listed_rooms:
        verdict.broken("the live list", room, "it is listed, and nobody is playing")


def faults_of_standings(party):
    """What is wrong with one answer of `GET /api/parties/{code}`, taken by itself."""
    matches = party["matches"]
    under_way = Counter(id for m in matches if "result" not in m for id in m["entrants"])
    for entrant, count in under_way.items():
        if count > 1:
            yield "one match at a time", f"entrant {entrant} is listed in {count}"
    for room, count in Counter(match["room"] for match in matches).items():
        if count > 1:
            yield "results once", f"room {room} is listed {count} times"

    points, games = Counter(), Counter()
    for match in matches:
        if "result" in match and not match.get("final"):
            winner = match["result"].get("winner")
            games.update(match["entrants"])
            points.update({winner: WIN} if winner else dict.fromkeys(match["entrants"], DRAW))
    for entrant in party["entrants"]:
        id, shown = entrant["id"], (entrant["points"], entrant["games"])
        if shown != (points[id], games[id]):
            yield "standings", f"entrant {id} has {shown}, and earned {points[id], games[id]}"
    places = [(-entrant["points"], entrant["games"]) for entrant in party["entrants"]]
    if places != sorted(places):
        yield "standings", f"they are out of order: {places}"


def check_party(verdict, record, party, room_results):
    """`party` is its last answer. `room_results` has the `result` of each room that still exists."""

    def broken(promise, detail):
        verdict.broken(promise, f"party {record.code}", detail)

    for (promise, detail), seen_at in record.breaches.items():
        if not verdict.excused([seen_at]):
            broken(promise, detail)
    for promise, detail in faults_of_standings(party):
        broken(promise, detail)

    joined = [max(ids, key=ids.get) for ids in record.entrants.values()]
    listed = [entrant["id"] for entrant in party["entrants"]]
    if sorted(joined) != sorted(listed):
        broken("joins once", f"{joined} joined, and {listed} are listed")
    for room, winners in record.results.items():
        if not verdict.excused(replaced(winners)):
            broken("results once", f"room {room} was won by {list(winners)}")

    seated = {(m["room"], s): id for m in party["matches"] for s, id in enumerate(m["entrants"])}
    for entrant, seats in record.seats.items():
        for seat, seen_at in seats.items():
            if seated.get(seat) != entrant and not verdict.excused([seen_at]):
                broken("results once", f"entrant {entrant} played {seat}, which is not listed so")
    for match in party["matches"]:
        room = match["room"]
        if room in room_results and not _agrees(match, room_results[room]):
            # A failover may undo a room's ending after the party has heard of it.
            seen_at = record.results.get(room, {}).values()
            if not (seen_at and verdict.excused(seen_at)):
                broken("true results", f"{match} is listed, and its room says {room_results[room]}")

    finals = [match for match in party["matches"] if match.get("final")]
    if party["status"] != "over" or len(finals) != 1:
        broken("the final", f"the party is {party['status']}, with {len(finals)} finals")
    elif set(finals[0]["entrants"]) != set(listed[:2]):
        broken("the final", f"{finals[0]['entrants']} played it, and {listed[:2]} led")
    elif party.get("winner") != finals[0].get("result", {}).get("winner", listed[0]):
        broken("the final", f"{party.get('winner')} won the party after {finals[0]}")


def _agrees(match, room_result):
    if room_result is None:
        return False
    side = room_result.get("winner")
    return match.get("result") == ({} if side is None else {"winner": match["entrants"][side]})
