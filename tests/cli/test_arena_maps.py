"""What `punball arena --map` takes."""

import json

import pytest

from punball.maps.catalog import missions
from tests.cli.test_commands import arena
from tests.support.maps import DUEL, sketch
from tests.support.processes import error_line

pytestmark = pytest.mark.slow


def test_it_plays_a_skirmish_by_its_id():
    report = arena("dasher", "--games", 4, "--map", "mill-race", "--cores", 1)
    assert sum(report["endings"].values()) == 4
    assert report["turns"]["p99"] <= 40


def test_it_plays_a_file_to_its_turn_limit(tmp_path):
    apart = sketch(t1=(5, 25), T1=(25, 5)) | {"format": 2, "turn_limit": 6}
    (file := tmp_path / "own.json").write_text(json.dumps(apart))
    report = arena("camper", "camper", "--games", 2, "--map", file, "--cores", 1)
    assert (report["endings"], report["turns"]["median"]) == ({"length": 2}, 6)


def test_it_refuses_a_still_map_and_lists_the_maps_for_an_unknown_one(tmp_path):
    (file := tmp_path / "own.json").write_text(json.dumps(DUEL | {"format": 2, "still": True}))
    for still in (file, next(iter(missions()))):
        assert "is a still map, for one player" in error_line("arena", 1, "--map", still)
    assert "mill-race" in error_line("arena", 1, "--map", "millrace")
