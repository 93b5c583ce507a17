"""The book keeps the promises that docs/missions.md makes.

The solutions are replayed here through the engine alone, with none of the solver's code.
"""

import itertools
import json
import re
from cmath import rect
from math import radians
from pathlib import Path

import pytest
import shapely
from msgspec import convert

from punball.engine.dice import Dice
from punball.engine.punball.collisions import first_hit
from punball.engine.punball.game import Punball
from punball.engine.punball.map_file import check_map
from punball.engine.punball.shapes import ray_between
from punball.engine.punball.state import PunballAction
from punball.maps.catalog import chapters, missions, solution
from punball.maps.solver.solve import USUAL, shortcut, solve

GAME, DICE = Punball(), Dice(b"seed", 0)
WORDS = Path(__file__).parents[2] / "client/messages/en"
TURNS = [n / 10 for n in range(-15, 16)]
"""The angles, in degrees, by which a thumb may turn a stroke."""

each_mission = pytest.mark.parametrize("id", missions())


def each_of(chapter):
    return pytest.mark.parametrize("id", chapters()[chapter])


def actions_of(id):
    return json.loads(solution(id))["actions"]


def play(id, state, action):
    return GAME.play(state, missions()[id], convert(action, PunballAction), DICE)


def steps(id, actions=None):
    """Each action, with the state before it and its outcome."""
    state = GAME.start("solo", {"map": id, "timing": "off"}, missions(), DICE).state
    played = []
    for action in actions or actions_of(id):
        played.append((state, action, outcome := play(id, state, action)))
        state = outcome.state
    return played


def strokes(id, do):
    return [outcome.events[0] for _, action, outcome in steps(id) if action["do"] == do]


def turned(action, degrees, power=1):
    pull = complex(*action["pull"]) * rect(power, radians(degrees))
    return action | {"pull": [pull.real, pull.imag]}


def wins_in_par(id, actions=None):
    end = steps(id, actions)[-1][2].state
    return (end.status, end.result.winner, end.turns) == ("over", 0, missions()[id].par)


def without(id, kind):
    """The mission's sheet, less blue's units of one kind."""
    file = json.loads(missions()[id].file)
    units = [unit for unit in file["units"] if (unit["side"], unit["kind"]) != (0, kind)]
    return check_map(file | {"units": units})


def outlines(id, *kinds):
    return shapely.union_all(
        [
            shapely.Polygon(piece["polygon"])
            if "polygon" in piece
            else shapely.Point(piece["circle"][:2]).buffer(piece["circle"][2])
            for piece in json.loads(missions()[id].file)["terrain"]
            if piece["kind"] in kinds
        ]
    )


def test_par_never_falls_and_each_chapter_ends_harder_than_it_began():
    pars = [sheet.par for sheet in missions().values()]
    assert len(pars) >= 24
    assert pars == sorted(pars)
    for chapter in chapters().values():
        first, *_, last = chapter.values()
        assert first.par < last.par


def test_each_chapter_and_mission_has_its_words_in_the_order_of_the_book():
    chapter_words, _, briefs = (WORDS / "missionBook.yaml").read_text().partition("\nbriefs:")
    names = re.findall(r"(?m)^([\w-]+): (.{1,20})$", (WORDS / "missionNames.yaml").read_text())
    assert names == [(id, sheet.name) for id, sheet in missions().items()]
    assert re.findall(r"(?m)^  ([\w-]+): .{1,80}$", briefs) == list(missions())
    abouts = re.findall(r"(?m)^  (\w+):\n    title: .+\n    about: .{1,60}$", chapter_words)
    assert abouts == list(chapters())


@each_mission
def test_it_fits_a_phone_and_leaves_turns_to_spare(id):
    sheet = missions()[id]
    assert sheet.still
    assert sheet.size[0] <= 18
    assert sheet.size[1] <= 28
    assert sheet.turn_limit >= sheet.par + 4


@each_mission
def test_its_solution_wins_in_par(id):
    assert wins_in_par(id)


@each_mission
def test_each_strike_hits_the_same_thing_when_it_is_turned_and_falls_short(id):
    for state, action, outcome in steps(id):
        for degrees in TURNS if action["do"] == "strike" else ():
            hit = play(id, state, turned(action, degrees, power=0.98)).events[0].hit
            assert hit == outcome.events[0].hit


@each_mission
@pytest.mark.parametrize("degrees", [-1.5, 1.5])
def test_it_is_won_in_par_with_every_strike_turned_at_once(id, degrees):
    actions = [turned(a, degrees) if a["do"] == "strike" else a for a in actions_of(id)]
    assert wins_in_par(id, actions)


@each_mission
def test_each_move_can_land_at_its_distance_when_it_is_turned(id):
    played = steps(id)
    for (state, action, _), (_, landing, _) in itertools.pairwise(played):
        for degrees in TURNS if action["do"] == "move" else ():
            green = play(id, state, turned(action, degrees)).state.streak.clear
            assert any(near <= landing["distance"] <= far for near, far in green)


@each_of("gaps")
def test_a_gaps_mission_has_a_strike_with_cover_close_on_both_sides(id):
    cover = outlines(id, "ruin", "tree", "rock")
    lines = [shapely.LineString([stroke.start, stroke.to]) for stroke in strokes(id, "strike")]
    assert any(
        all(line.offset_curve(aside).intersects(cover) for aside in (-0.8, 0.8)) for line in lines
    )


@each_of("friends")
def test_a_friends_mission_has_a_strike_through_the_place_where_a_friend_began(id):
    sheet = missions()[id]
    blues = {name: unit for name, unit in sheet.armies.items() if unit.side == 0}
    assert any(
        (hit := first_hit(sheet, blues, *ray_between(stroke.start, stroke.to))[1])
        and hit.id in blues.keys() - {stroke.unit}
        for stroke in strokes(id, "strike")
    )


@each_of("jets")
def test_a_jets_mission_has_a_flight_where_nobody_could_walk(id):
    barriers = outlines(id, "water", "ridge", "tree")
    flights = [
        shapely.LineString([state.streak.start, outcome.state.units[state.streak.unit].at])
        for state, action, outcome in steps(id)
        if action["do"] == "land" and state.units[state.streak.unit].kind == "jet"
    ]
    assert any(flight.intersection(barriers).length > 2 for flight in flights)


@each_of("boats")
def test_a_boats_mission_cannot_be_won_in_par_on_foot(id):
    assert any(action["do"] == "board" for action in actions_of(id))
    assert solve(without(id, "boat"), most_turns=missions()[id].par) is None


@pytest.mark.parametrize(
    ("id", "kind"),
    [
        ("long-arm", "tank"),
        ("seat-taken", "tank"),
        ("right-passenger", "tank"),
        ("two-seats", "soldier"),
        ("two-seats", "tank"),
        ("citadel", "jet"),
    ],
)
def test_par_needs_the_unit_that_the_mission_is_about(id, kind):
    assert solve(without(id, kind), most_turns=missions()[id].par) is None


@pytest.mark.parametrize(("id", "lure"), [("easy-prize", "base"), ("sitting-ducks", "army")])
def test_the_tempting_way_to_win_takes_one_turn_more(id, lure):
    assert solve(missions()[id], win=lure).turns == missions()[id].par + 1


@pytest.mark.parametrize("id", [list(chapter)[-1] for chapter in chapters().values()])
def test_the_solver_finds_the_par_of_each_chapters_last_and_a_sharp_hand_cannot_beat_it(id):
    sheet = missions()[id]
    found = solve(sheet)
    assert (found.turns, found.exhaustive) == (sheet.par, True)
    assert shortcut(sheet, sheet.par, USUAL) is None
