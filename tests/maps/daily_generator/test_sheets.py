"""A sample of what `scripts/bench daily` checks on a thousand dates."""

import json
import os
import subprocess
import sys
from datetime import date
from functools import cache
from hashlib import sha256

import msgspec
import pytest

from punball.engine.punball.collisions import first_hit
from punball.engine.punball.figures import KINDS
from punball.engine.punball.map_file import read_map
from punball.engine.punball.shapes import ray_between
from punball.maps.daily.generator import generate
from punball.maps.daily.generator.ideas import IDEAS
from punball.maps.daily.generator.places import PLACES
from punball.maps.daily.generator.puzzles import make_puzzle
from punball.maps.solver.replay import replay
from punball.maps.solver.solve import solve
from punball.maps.solver.verify import verify

SAMPLE = {
    "2027-01-19": ("meander", "siege", 6, "44918cffe6ee"),
    "2027-01-20": ("rampart", "column", 5, "de6714eb7130"),
    "2027-01-21": ("gorge", "friend", 6, "f7122c3743de"),
    "2027-01-22": ("islands", "vantage", 6, "5a607ff62899"),
    "2027-01-23": ("forest", "pincer", 8, "60b930ac1e0c"),
    "2027-01-24": ("river", "ferry", 6, "b298f02dcef6"),
    "2027-01-25": ("village", "guard", 5, "36fd727b0556"),
    "2027-01-26": ("mountain_pass", "hop", 5, "c5e49c35950e"),
    "2027-01-27": ("lake", "pincer", 6, "c6bddc715d37"),
    "2027-01-28": ("glades", "column", 7, "ea49f4e451bf"),
    "2027-01-29": ("fork", "ferry", 8, "22176a9b7369"),
    "2027-01-30": ("abbey", "pens", 7, "c75fc55552bf"),
    "2027-01-31": ("stone_ring", "column", 8, "3cd9adfaadae"),
    "2027-02-01": ("marsh", "vantage", 5, "5674bc85eb84"),
    "2027-02-02": ("orchard", "patrol", 6, "6a528c2ab2b1"),
    "2027-02-03": ("moat", "siege", 6, "df5b5140f34c"),
    "2027-02-04": ("arena", "pincer", 7, "ef6f635d0645"),
    "2027-02-05": ("crater", "pens", 6, "472d625274cd"),
    "2027-02-06": ("bay", "ferry", 7, "fd91035fa9e9"),
    "2027-02-07": ("fields", "patrol", 9, "3cbe3f0c787a"),
}
"""Each date's place, idea, par and the start of its file's SHA-256. See docs/daily.md before changing one."""

FIRST = next(iter(SAMPLE))


@cache
def puzzle_of(day):
    return make_puzzle(date.fromisoformat(day))


def first_with(idea):
    return puzzle_of(next(day for day, row in SAMPLE.items() if row[1] == idea))


def test_the_sample_has_every_place_and_idea_and_no_sheet_twice():
    places, ideas, _, digests = map(set, zip(*SAMPLE.values(), strict=True))
    assert places == {place.id for place in PLACES}
    assert ideas == {idea.id for idea in IDEAS}
    assert len(digests) == len(SAMPLE)


@pytest.mark.parametrize("day", SAMPLE)
def test_a_date_gets_its_own_sheet_which_a_thumb_can_win_in_par(day):
    made, solution, brief = puzzle_of(day)
    sheet = read_map(made.file)
    assert (sheet.format, sheet.still, sheet.file) == (2, True, made.file)
    assert 4 <= sheet.par <= min(10, sheet.turn_limit - 4)
    assert verify(sheet, solution) == sheet.par
    assert replay(sheet, solution)[-1].after.result.reason == brief.idea.win
    assert solve(sheet, most_turns=sheet.par - 1) is None

    # Neither the order of the file nor an id tells what was placed first.
    file = json.loads(sheet.file)
    units = file["units"]
    assert units == sorted(units, key=lambda unit: (unit["side"], unit["kind"], unit["at"]))
    assert [unit["id"][2] for unit in units] == [
        str(1 + sum(other["id"][:2] == unit["id"][:2] for other in units[:index]))
        for index, unit in enumerate(units)
    ]
    assert file["terrain"] == sorted(file["terrain"], key=msgspec.json.encode)

    digest = sha256(sheet.file).hexdigest()[:12]
    assert (brief.place.id, brief.idea.id, sheet.par, digest) == SAMPLE[day]


def test_a_friend_stands_in_the_way_of_a_shot_that_would_hit():
    sheet = first_with("friend").sheet
    tank, alone = sheet.armies["bt1"], {id: u for id, u in sheet.armies.items() if id != "bs1"}

    def hit(units, target):
        found = first_hit(sheet, units, ray_between(tank.at, target.at)[0], KINDS["tank"].fires)[1]
        return found and found.id

    reds = {id: unit for id, unit in sheet.armies.items() if unit.side}
    assert any((hit(alone, red), hit(sheet.armies, red)) == (id, "bs1") for id, red in reds.items())


@pytest.mark.parametrize("day", [date.min, date.max])
def test_the_ends_of_the_calendar_have_sheets(day):
    sheet, solution = generate(day)
    assert verify(sheet, solution) == sheet.par


def test_processes_with_different_hash_seeds_make_the_same_sheet_and_solution():
    sheet, solution, _ = puzzle_of(FIRST)
    expected = [sheet.file, msgspec.json.encode({"actions": solution})]
    command = [sys.executable, "-P", "-m", "punball.maps.daily"]
    for seed in ("1", "2"):
        env = os.environ | {"PYTHONHASHSEED": seed}
        printed = subprocess.check_output(command, input=FIRST.encode(), env=env)
        assert printed.splitlines() == expected
