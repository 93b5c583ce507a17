"""Random games of both kinds, through the referee, as a room would play them."""

import json
import re
from math import dist
from random import Random

import msgpack
import msgspec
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
from tests.support.marks import quick_only_for
from tests.support.table import Table, plain, random_action

ACTIONS = 900
GRIDS = [
    (size, line, diagonals)
    for size, line in [(3, 3), (4, 3), (4, 4), (5, 5), (6, 4), (7, 7)]
    for diagonals in ("none", "main", "all")
]
JSON_NULL = re.compile(rb"[:,\[]null")


def new_room(game, options):
    table = Table(game, **options)
    room = Room("room", None, GAMES[game], lambda: table.sheet, b"seed")
    return room, Position(b"", 0, 0, (b"seat",), table.state)


def checked_playthrough(game, options):
    """Play at random, checking what must hold in every game.

    Returns each state as a client holds it, with the events that led there.
    """
    rng, (room, position) = Random(f"{options}"), new_room(game, options)
    held, accepted, steps = msgpack.unpackb(encode(position.state)), [], []
    for _ in range(ACTIONS):
        if held["status"] == "playing":
            # This raises if the action that stands in for a failed bot's is ever illegal.
            referee.play(room, position, 0, room.game.plain_action(position.state, room.sheet), b"")
        action = referee.read_action(room.game, random_action(held, rng))
        try:
            change = referee.play(room, position, 0, action, b"")
        except Refusal:
            assert plain(position.state) == held, "a refused action changed the state"
            continue
        assert plain(position.state) == held, "the old state was changed in place"
        diff = msgpack.unpackb(change.diff)
        position = decode_position(game, encode(change.after))
        held = merge_patch(held, diff["patch"])
        assert held == plain(position.state) == plain(change.after.state)
        assert not JSON_NULL.search(msgspec.json.encode(held))
        assert ("result" in held) == (held["status"] == "over")
        accepted.append(action)
        steps.append((held, diff["events"]))
    assert len(steps) > 0.8 * ACTIONS

    room, position = new_room(game, options)
    for action in accepted:
        position = referee.play(room, position, 0, action, b"").after
    assert plain(position.state) == held, "the same seed and actions gave another state"
    return steps


@pytest.mark.parametrize(
    ("size", "line", "diagonals"), quick_only_for(GRIDS, (3, 3, "none"), (4, 4, "main"))
)
def test_random_paperballs_keeps_the_contract_and_ends(size, line, diagonals):
    options = {"size": size, "diagonals": diagonals, "line": line, "first": size % 2}
    assert any(state["status"] == "over" for state, _ in checked_playthrough("paperballs", options))


@pytest.mark.parametrize("id", quick_only_for(battlefields(), "castle-moat", "old-town"))
def test_random_punball_keeps_the_contract_and_agrees_with_shapelys_geometry(id):
    terrain, before = ShapelyTerrain(json.loads(battlefields()[id].file)), {}
    for state, events in checked_playthrough("punball", {"map": id}):
        for event in events:
            assert dist(event["from"], event["to"]) <= 10 + 1e-9
            if event["do"] == "strike":
                stroke = shapely.LineString([event["from"], event["to"]])
                assert stroke.intersection(terrain.solid).length < 0.05
        units = {name: unit for name, unit in state["units"].items() if "aboard" not in unit}
        # With `quiet` at 0, either nothing moved or a rematch put the armies back.
        if state["quiet"] and units != before:
            for name, unit in units.items():
                if before.get(name) != unit:
                    terrain.check_move(before.get(name), unit)
                    check_no_overlap(unit, units.values())
        before = units


class ShapelyTerrain:
    """A map in Shapely's geometry, as a second opinion on the engine's own."""

    def __init__(self, document):
        def union(*kinds):
            pieces = [piece for piece in document["terrain"] if piece["kind"] in kinds]
            return shapely.union_all([outline(piece) for piece in pieces])

        bases = [outline({"circle": [*base, 1]}) for base in document["bases"]]
        self.size = document["size"]
        self.solid = shapely.union_all([union("tree", "rock", "ridge", "ruin"), *bases])
        # The margins allow for a unit that is exactly on a shore.
        self.navigable = union("water").buffer(0.002)
        self.unbridged_water = (union("water") - union("bridge")).buffer(-0.002)

    def check_move(self, was, unit):
        """`was` is `None` for a passenger, whose path through the water is not checked."""
        centre, radius = shapely.Point(unit["at"]), radius_of(unit) - 1e-6
        walked = was is not None and unit["kind"] != "jet"
        path = shapely.LineString([was["at"], unit["at"]]) if walked else centre
        assert self.solid.distance(centre) >= radius
        assert not path.intersects(self.solid)
        for coordinate, extent in zip(unit["at"], self.size, strict=True):
            assert radius <= coordinate <= extent - radius
        if unit["kind"] == "boat":
            assert self.navigable.contains(path)
        else:
            assert not self.unbridged_water.intersects(path)


def check_no_overlap(unit, units):
    for other in units:
        if other is not unit:
            assert dist(unit["at"], other["at"]) >= radius_of(unit) + radius_of(other) - 1e-6


def radius_of(unit):
    return KINDS[unit["kind"]].radius


def outline(piece):
    if "polygon" in piece:
        return shapely.Polygon(piece["polygon"])
    return shapely.Point(piece["circle"][:2]).buffer(piece["circle"][2], quad_segs=64)
