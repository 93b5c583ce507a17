"""Random games of both kinds, through the referee, as a room would play them."""

import json
from math import dist
from random import Random

import msgpack
import pytest
import shapely

from punball.engine.errors import Refusal
from punball.engine.punball.figures import KINDS
from punball.engine.registry import GAMES
from punball.maps.catalog import battlefields
from punball.protocol.frames import encode
from punball.rooms import referee
from punball.rooms.room import Position, Room, decode_position
from tests.support.client import merge_patch
from tests.support.table import Table, plain, random_action

ROOMS = [("punball", {"map": id}) for id in battlefields()] + [
    ("paperballs", {"size": size, "diagonals": diagonals, "line": line, "first": size % 2})
    for size, line in [(3, 3), (4, 3), (4, 4), (5, 5), (6, 4), (7, 7)]
    for diagonals in ("none", "main", "all")
]
ACTIONS = 900


def has_null(value):
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    return value is None or any(map(has_null, inner))


def playthrough(game, options):
    """Yields each state as a client holds it, with the events that led there."""
    rng, table = Random(f"{options}"), Table(game, **options)
    room = Room("room", None, GAMES[game], table.sheet, b"seed")
    position = Position(b"", 0, 0, (b"seat",), table.state)
    held = msgpack.unpackb(encode(position.state))
    for _ in range(ACTIONS):
        if held["status"] == "playing":
            referee.play(room, position, 0, room.game.plain_action(position.state, room.sheet), b"")
        action = referee.read_action(room.game, random_action(held, rng))
        try:
            change = referee.play(room, position, 0, action, b"")
        except Refusal:
            assert plain(position.state) == held
            continue
        assert plain(position.state) == held, "the old state was changed in place"
        diff = msgpack.unpackb(change.diff)
        position = decode_position(game, encode(change.after))
        held = merge_patch(held, diff["patch"])
        assert held == plain(position.state) == plain(change.after.state)
        yield held, diff["events"]


@pytest.mark.parametrize(("game", "options"), ROOMS, ids=str)
def test_diffs_rebuild_the_state_refusals_change_nothing_and_a_seed_repeats(game, options):
    states = [state for state, _ in playthrough(game, options)]
    assert len(states) > 0.8 * ACTIONS
    assert not any(map(has_null, states))
    assert all(("result" in state) == (state["status"] == "over") for state in states)
    assert states[-1] == [state for state, _ in playthrough(game, options)][-1]
    assert game == "punball" or any(state["status"] == "over" for state in states)


@pytest.mark.parametrize("id", battlefields())
def test_no_stroke_is_over_10_and_nobody_is_in_cover_or_on_the_wrong_element(id):
    """The engine's own geometry is checked against Shapely's."""
    plan = json.loads(battlefields()[id].file)

    def ground(*kinds):
        pieces = [piece for piece in plan["terrain"] if piece["kind"] in kinds]
        return shapely.union_all([outline(piece) for piece in pieces])

    bases = [outline({"circle": [*base, 1]}) for base in plan["bases"]]
    solid = shapely.union_all([ground("tree", "rock", "ridge", "ruin"), *bases])
    water = ground("water")
    deep = (water - ground("bridge")).buffer(-0.002)
    before = {}
    for state, events in playthrough("punball", {"map": id}):
        for event in events:
            assert dist(event["from"], event["to"]) <= 10 + 1e-9
            if event["do"] == "strike":
                assert line(event["from"], event["to"]).intersection(solid).length < 0.05
        free = {name: unit for name, unit in state["units"].items() if "aboard" not in unit}
        for name, unit in free.items():
            was = before.get(name, unit)["at"]
            if before.get(name) == unit or state["quiet"] == 0:
                continue
            point, radius = shapely.Point(unit["at"]), KINDS[unit["kind"]].radius - 1e-6
            path = point if unit["kind"] == "jet" or name not in before else line(was, unit["at"])
            assert solid.distance(point) >= radius
            assert not path.intersects(solid)
            assert all(
                radius <= v <= top - radius for v, top in zip(unit["at"], plan["size"], strict=True)
            )
            if unit["kind"] == "boat":
                assert water.buffer(0.002).contains(path)
            else:
                assert not deep.intersects(path)
            for other in free.values():
                assert (
                    other is unit
                    or dist(unit["at"], other["at"]) >= radius + KINDS[other["kind"]].radius
                )
        before = free


def outline(piece):
    if "polygon" in piece:
        return shapely.Polygon(piece["polygon"])
    return shapely.Point(piece["circle"][:2]).buffer(piece["circle"][2], quad_segs=64)


def line(start, end):
    return shapely.LineString([start, end])
