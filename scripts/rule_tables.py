"""Write tests/data/rule-tables.json: the engine's answers wherever the page repeats a rule.

Vitest checks the page against that file, and tests/engine/test_rule_tables.py checks that the
engine still gives those answers. After changing a rule, run

    .venv/bin/python -m scripts.rule_tables

Every answer comes from playing an action, in its wire form, through `match.act`.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product
from math import dist
from pathlib import Path
from random import Random
from typing import Any, get_args

import msgspec

from punball.engine import match
from punball.engine.dice import Dice
from punball.engine.errors import Refusal
from punball.engine.game import AnyGame
from punball.engine.names import LONGEST_NAME
from punball.engine.paperballs.figures import BOARD_SIZES
from punball.engine.paperballs.state import Diagonals
from punball.engine.punball import figures
from punball.engine.punball.map_format import TerrainKind
from punball.engine.registry import GAMES
from punball.engine.state import CommonAction, Mode
from punball.maps.catalog import battlefields, catalog_for
from punball.protocol import patch
from tests.support.maps import KINDS as KIND_BY_LETTER
from tests.support.maps import box, gesture, sketch, small

TARGET = Path(__file__).resolve().parent.parent / "tests/data/rule-tables.json"

Json = Any
Point = Sequence[float]

DICE = Dice(b"rule tables", 0)
DECIMALS = 9
"""Computed numbers are rounded to this, so that the file is the same on every platform."""
DIRECTIONS = [(1, 0), (0, -1), (0.6, 0.8), (-0.8, 0.6), (0.28, -0.96), (-0.96, -0.28)]
"""Each has length 1, but for the rounding that makes a boundary case hard."""


def to_json(value: Any) -> Json:
    """The wire form of a state, event or patch, with its numbers rounded."""

    def shortened(text: str) -> float:
        number = round(float(text), DECIMALS)
        return int(number) if number.is_integer() else number

    return json.loads(msgspec.json.encode(value), parse_float=shortened)


@dataclass(frozen=True)
class Match:
    """A match in one state, in which both sides can be played."""

    game: AnyGame
    sheet: Any
    state: Any
    events: tuple[Any, ...] = ()
    """Those of the action that led here."""

    @classmethod
    def start(cls, name: str, mode: Mode = "local", **options: Json) -> "Match":
        game = GAMES[name]
        opening = game.start(mode, options, catalog_for(name), DICE)
        return cls(game, game.open_sheet(opening.map_file), opening.state)

    def with_fields(self, **fields: Json) -> "Match":
        whole = {**msgspec.to_builtins(self.state), **fields}
        return replace(self, state=msgspec.convert(whole, self.game.state_type))

    def after(self, action: Json) -> "Match":
        """Raises `Refusal`."""
        decoded = msgspec.convert(action, self.game.action_type | CommonAction)
        _, outcome = match.act(self.game, self.state, self.sheet, (0, 1), decoded, DICE)
        return replace(self, state=outcome.state, events=outcome.events)

    def allows(self, action: Json) -> bool:
        try:
            self.after(action)
        except Refusal:
            return False
        return True


def unit(name: str, at: Point, **more: Json) -> Json:
    """As in `sketch`, the first letter gives the kind, and a capital means side 1."""
    kind = KIND_BY_LETTER[name[0].lower()]
    return {"kind": kind, "side": int(name[0].isupper()), "at": to_json(at), **more}


def open_field(terrain: Sequence[Json] = (), timing: str = "classic") -> Match:
    """A match whose units are in two corners, to be replaced by those of each case."""
    map_file = sketch(*terrain, s1=(1, 1), S1=(29, 29))
    return Match.start("punball", map=map_file, timing=timing)


def moved(start: Point, direction: Point, distance: float) -> Json:
    return to_json([start[0] + direction[0] * distance, start[1] + direction[1] * distance])


def grades() -> Iterator[Json]:
    """For each timing, the grade of every whole hold in two cycles, as stretches of one grade."""
    for timing in get_args(figures.Timing):
        field = open_field(timing=timing)
        stretches: list[Json] = []
        for hold_ms in range(2 * figures.CYCLE_MS):
            grade = field.after(gesture("strike", "s1", (-50, 0), hold_ms)).events[0].grade
            if stretches and stretches[-1]["grade"] == grade:
                stretches[-1]["last"] = hold_ms
            else:
                stretches.append({"grade": grade, "first": hold_ms, "last": hold_ms})
        yield {"timing": timing, "stretches": stretches}


def pulls() -> Iterator[Json]:
    """The length of a perfect stroke in the open, or null if the pull is too short."""
    least, full, field = figures.SHORTEST_PULL, figures.FULL_PULL, open_field()
    sizes = [0, least - 0.001, least, least + 0.001, 60, full - 1, full, full + 1, 900]
    cases = [("t1", "strike", moved((0, 0), *pair)) for pair in product(DIRECTIONS, sizes)]
    cases += [(f"{letter}1", "move", [0, full]) for letter in KIND_BY_LETTER]
    cases += [(name, "strike", [0, full]) for name in ("s1", "j1")]
    # A keyboard's or a rotated sheet's pull can fall short of the limit by a rounding error.
    cases.append(("t1", "strike", [least - 1e-12, 0]))
    for name, verb, pull in cases:
        mover = unit(name, (15, 15))
        before, action = field.with_fields(units={name: mover}), gesture(verb, name, pull)
        length = None
        if before.allows(action):
            length = round(dist(mover["at"], before.after(action).events[0].to), 6)
        yield {"kind": mover["kind"], "verb": verb, "pull": pull, "length": length}


def verbs() -> Iterator[Json]:
    """Which verbs each kind of unit may use, ashore and aboard."""
    field = open_field()
    actors = [unit(letter, (15, 15)) for letter in KIND_BY_LETTER]
    actors += [unit(letter, (9, 9), aboard="b9") for letter in "st"]
    for actor in actors:
        ready = field.with_fields(units={"u": actor, "b9": unit("b9", (9, 9))})
        allowed = [verb for verb in ("move", "strike") if ready.allows(gesture(verb, "u", (0, 50)))]
        yield {"unit": actor, "verbs": allowed}


def boarding() -> Iterator[Json]:
    """The boats that the unit `u` may board. What is not in a case's `terrain` is open ground."""
    boat_at, reach = (15, 15), figures.BOARDING_REACH

    def case(at: Point, terrain: Sequence[Json] = (), **others: Json) -> Json:
        units = {"u": unit("s", at), "b1": unit("b", boat_at), **others}
        ready = open_field(terrain).with_fields(units=units)
        boats = [name for name in units if ready.allows({"do": "board", "unit": "u", "boat": name})]
        return {
            "terrain": terrain,
            "bases": sketch()["bases"],
            "units": units,
            "boats": boats,
        }

    for direction, distance in product(DIRECTIONS, (reach, reach + 0.001)):
        yield case(moved(boat_at, direction, distance))
    near = (13, 15)
    for letter in "tjb":
        yield case(near, u=unit(letter, near))
    yield case(near, b1=unit("B", boat_at))
    yield case(near, b1=unit("t", boat_at))
    yield case(near, u=unit("s", near, aboard="b2"), b2=unit("b", near))
    yield case(near, b2=unit("b", (13, 16.5)))
    yield case(near, t1=unit("t", (14, 15)))
    for taken in range(1, figures.BOAT_SEATS + 1):
        yield case(near, (), **{f"t{n}": unit("t", boat_at, aboard="b1") for n in range(taken)})
    for kind in get_args(TerrainKind):
        yield case(near, [box(kind, 13.9, 14, 14.1, 16)])
        yield case(near, [{"kind": kind, "circle": [14, 15.1, 0.2]}])
    # A line that passes a base: through it, touching it, and just clear of it.
    for y in (27.1, 28 - figures.BASE_RADIUS, 26.999):
        yield case((1.1, y), b1=unit("b", (2.9, y)))
    # Cover that touches the line, or just misses it; then cover on the line, but beyond its ends.
    for (dx, dy), gap in product(DIRECTIONS, (0, 0.001)):
        at, middle, aside = moved(boat_at, (dx, dy), 1.9), moved(boat_at, (dx, dy), 1), (-dy, dx)
        yield case(at, [{"kind": "tree", "circle": [*moved(middle, aside, 0.3 + gap), 0.3]}])
        tip, behind = moved(middle, aside, gap), moved(middle, aside, 1)
        yield case(at, [{"kind": "rock", "polygon": [tip, behind, moved(behind, (dx, dy), 0.3)]}])
    yield case(near, [box("ruin", 13.6, 15, 14.2, 16)])
    for beyond in (12, 16):
        yield case(near, [box("ruin", beyond - 0.2, 15, beyond + 0.2, 16)])
        yield case(near, [{"kind": "tree", "circle": [beyond, 15, 0.3]}])
    random = Random(1)

    def around(x: float, y: float, spread: float) -> list[float]:
        return [round(centre + random.uniform(-spread, spread), 2) for centre in (x, y)]

    for _ in range(16):
        (x, y), tree = around(14.1, 15, 0.3), [*around(14.1, 15, 0.5), 0.1]
        terrain = [box("ridge", x, y, round(x + 0.1, 2), 17), {"kind": "tree", "circle": tree}]
        yield case(around(13.2, 15, 0.3), terrain)


def landings() -> Iterator[Json]:
    """Streaks, and where the unit ends for distances around each end of the green, if allowed."""
    terrain = [box("water", 19, 5, 21, 25), {"kind": "tree", "circle": [15, 11, 0.8]}]
    field = open_field(terrain)
    others = {"s2": unit("s", (17.2, 15.1)), "S2": unit("S", (13.2, 16.4))}
    for name, direction in product(("t1", "j1"), DIRECTIONS[:4]):
        ready = field.with_fields(units={name: unit(name, (15, 15)), **others})
        drawn = ready.after(gesture("move", name, moved((0, 0), direction, -figures.FULL_PULL)))
        streak = to_json(drawn.state.streak)
        ends = [end for span in streak["clear"] for end in span]
        stops = []
        for distance in to_json([end + off for end in ends for off in (-0.001, 0, 0.001)]):
            action = {"do": "land", "distance": distance}
            at = drawn.after(action).state.units[name].at if drawn.allows(action) else None
            stops.append([distance, to_json(at)])
        yield {"streak": streak, "stops": stops}


DUEL = sketch(
    box("water", 7, 7, 9, 9),
    size=(9, 9),
    bases=((2, 7), (7, 2)),
    s1=(2, 5),
    t1=(5, 7),
    j1=(4, 4),
    S1=(7, 4),
    T1=(4, 2),
    J1=(6, 5),
    B1=(8, 8),
)


def strike_at(current: Match, target: str | int) -> Json:
    """A perfect strike at a unit or at a side's base, by the first unit that can hit it."""
    units = current.state.units
    x, y = DUEL["bases"][target] if isinstance(target, int) else units[target].at
    for name, actor in units.items():
        action = gesture("strike", name, to_json([99 * (actor.at[0] - x), 99 * (actor.at[1] - y)]))
        hit = current.allows(action) and current.after(action).events[0].hit
        if hit and hit.id == target:
            return action
    raise ValueError(f"Nothing can hit {target}.")


def played(first: Match, moves: Sequence[Json]) -> list[Match]:
    """`first`, and the match after each move: an action, or a target for `strike_at`."""
    history = [first]
    for move in moves:
        action = move if isinstance(move, dict) else strike_at(history[-1], move)
        history.append(history[-1].after(action))
    return history


def duels() -> list[list[Match]]:
    """Rounds against the bot, with each way to score and each hit that scores nothing."""
    resign = {"do": "resign"}
    by_army = played(Match.start("punball", "bot", map=DUEL), ["S1", "s1", "T1", "B1", "J1"])
    second = by_army[-1].after({"do": "continue"})
    return [
        [*by_army, by_army[-1].after(resign)],
        played(second, [1, 0, "s1", "S1", 0, "t1", 1, "B1", 1, "B1", 1]),
        played(Match.start("punball", "bot", map=DUEL, round=7), ["J1", resign]),
        played(Match.start("punball", "bot", map=DUEL), ["T1", "s1", "S1", "j1", "B1", "t1"]),
    ]


def rounds() -> Iterator[Json]:
    """Whole rounds, as a room sends them, with both scores after each step."""
    for history in duels():
        steps = [
            {
                "patch": patch.between(before.state, after.state),
                "events": after.events,
                "scores": after.state.scores,
            }
            for before, after in pairwise(history)
        ]
        yield to_json({"bases": DUEL["bases"], "first": history[0].state, "steps": steps})


def leads() -> Iterator[Json]:
    """States in which a quiet turn has just reached the limit, each with the engine's result."""
    last_turn = Match.start("punball", map=small(DUEL, base_hits=2, turn_limit=9)).with_fields(
        turns=8
    )
    wait = [gesture("move", "s1", (0, figures.FULL_PULL)), {"do": "land", "distance": 0}]
    for lost, bases, pressure in product(
        ["B1", "t1", "J1"], [(0, 0), (1, 0)], [(0, 0), (7, 6), (-1, 0)]
    ):
        units = {
            name: each for name, each in to_json(last_turn.state.units).items() if name != lost
        }
        start = last_turn.with_fields(units=units, bases=bases, pressure=pressure)
        state = to_json(played(start, wait)[-1].state)
        yield {name: state[name] for name in ("units", "bases", "base_hits", "pressure", "result")}


def patches() -> Iterator[Json]:
    """A state, the server's patch and the next state, with fields set, changed and removed."""
    duel, land = duels()[0], {"do": "land", "distance": 1}
    places = [{"do": "place", "at": at} for at in ([0, 0], [1, 0], [2, 0], [0, 1], [1, 2], [2, 2])]
    slide = {"do": "slide", "from": [0, 0], "to": [1, 1]}
    histories = [
        [duel[0], duel[1]],
        [duel[-2], duel[-2].after({"do": "continue"})],
        played(open_field(), [gesture("move", "s1", (-50, 0)), land, {"do": "name", "name": "Bo"}]),
        played(Match.start("paperballs", size=3), [*places, slide, {"do": "resign"}])[-4:],
    ]
    for history in histories:
        for before, after in pairwise(each.state for each in history):
            yield to_json({"before": before, "patch": patch.between(before, after), "after": after})


def punball_options() -> Iterator[Json]:
    """The options that a run gets, and whether it is ranked."""
    maps = [None, list(battlefields())[-1], "own"]
    timings = [None, *get_args(figures.Timing)]
    for map_id, timing, first_round in product(maps, timings, (None, 1, 2)):
        asked = {"map": {} if map_id == "own" else map_id, "timing": timing, "round": first_round}
        chosen = {name: value for name, value in asked.items() if value is not None}
        sent = {**chosen, "map": DUEL} if map_id == "own" else chosen
        state = Match.start("punball", "bot", **sent).state
        got = {"timing": state.options.timing, "round": state.options.round}
        # An empty object stands for the player's own map.
        yield {"chosen": chosen, "options": got, "ranked": state.run is not None}


def paperballs_options() -> Iterator[Json]:
    """The options that a room gets."""
    every: Json = {"size": 6, "diagonals": "none", "line": 4, "level": "hard", "first": 1}
    for chosen in [{}, *({name: value} for name, value in every.items()), every]:
        options = Match.start("paperballs", **chosen).state.options
        yield {"chosen": chosen, "options": to_json(options)}


def can_slide(empty: Match, start: int, end: int) -> bool:
    """Whether a ball may slide between two points, by their numbers, with all balls down."""
    size = empty.state.options.size
    rest = [point for point in range(size * size) if point not in (start, end)]
    owners = dict.fromkeys([start, *rest[: size - 1]], "0") | dict.fromkeys(rest[-size:], "1")
    board = ["".join(owners.get(y * size + x, ".") for x in range(size)) for y in range(size)]
    slide = {"do": "slide", "from": [start % size, start // size], "to": [end % size, end // size]}
    return empty.with_fields(board=board, phase="slide").allows(slide)


def neighbours() -> Iterator[Json]:
    """For each point, numbered in reading order, the points that it is joined to."""
    for size, diagonals in product(BOARD_SIZES, get_args(Diagonals)):
        empty = Match.start("paperballs", size=size, diagonals=diagonals)
        points = range(size * size)
        joins = [[end for end in points if can_slide(empty, start, end)] for start in points]
        yield {"size": size, "diagonals": diagonals, "joins": joins}


def boards() -> Iterator[Json]:
    """Each state of a random game: whether a ball may be placed, and every legal slide."""
    random, current = Random(1), Match.start("paperballs", size=4, diagonals="main")
    spots = [[x, y] for y, x in product(range(4), repeat=2)]
    for _ in range(16):
        places = [{"do": "place", "at": at} for at in spots]
        slides = [{"do": "slide", "from": start, "to": end} for start, end in product(spots, spots)]
        places, slides = ([a for a in kind if current.allows(a)] for kind in (places, slides))
        state = to_json(current.state)
        yield {
            "state": {name: state[name] for name in ("options", "board", "turn")},
            "canPlace": bool(places),
            "slides": [[slide["from"], slide["to"]] for slide in slides],
        }
        current = current.after(random.choice(places + slides))


def names() -> Iterator[Json]:
    """Whether a name that repeats one character is short enough."""
    room, most = Match.start("paperballs"), LONGEST_NAME
    for letter, count in product(("a", "é", "😀", "e\u0301"), (most // 2, most, most + 1)):
        allowed = room.allows({"do": "name", "name": letter * count})
        yield {"letter": letter, "count": count, "allowed": allowed}


TABLES: dict[str, Callable[[], Iterator[Json]]] = {
    "names": names,
    "patches": patches,
    "punballOptions": punball_options,
    "grades": grades,
    "pulls": pulls,
    "verbs": verbs,
    "boarding": boarding,
    "landings": landings,
    "rounds": rounds,
    "leads": leads,
    "paperballsOptions": paperballs_options,
    "neighbours": neighbours,
    "boards": boards,
}


def main() -> None:
    """Write one case to a line, so that a diff shows which answers changed."""
    tables = []
    for name, table in TABLES.items():
        cases = ",\n".join(json.dumps(case, separators=(",", ":")) for case in table())
        tables.append(f'"{name}": [\n{cases}\n]')
    TARGET.write_text("{\n" + ",\n".join(tables) + "\n}\n")


if __name__ == "__main__":
    main()
