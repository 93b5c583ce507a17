import signal
from contextlib import suppress

import psutil
import pytest

from punball.arena.matches import MatchSpec, play_match, schedule
from tests.support.maps import sketch
from tests.support.processes import PUNBALL, Process, is_alive, wait_for


def test_each_set_of_options_is_played_twice_with_the_sides_swapped():
    specs = schedule("punball", [{"map": "a"}, {"map": "b"}], ("1", "2"), 5, seed=7)
    assert [(spec.options["map"], spec.swapped) for spec in specs] == [
        ("a", False), ("a", True), ("b", False), ("b", True), ("a", False),
    ]  # fmt: skip
    assert len({spec.seed for spec in specs}) == 5


@pytest.mark.parametrize("swapped", [False, True])
def test_the_winner_is_a_player_whichever_side_it_has_and_a_move_is_one_turn(swapped):
    """The bot's tank moves once, and then outranges the camper's soldier."""
    tank, soldier = ("T1", "s1") if swapped else ("t1", "S1")
    options = {"map": sketch(bases=((13, 29), (17, 29)), **{tank: (15, 4), soldier: (15, 17)})}
    result = play_match(MatchSpec("punball", options, ("99", "camper"), swapped, "seed"))
    assert (result.winner, result.winning_side, result.reason) == (0, int(swapped), "army")
    assert (result.turns, len(result.cpu[0])) == (3 + swapped, 2)


@pytest.mark.parametrize("rematch", [False, True])
def test_side_1_opens_a_rematch(rematch):
    options = {"map": sketch(t1=(15, 15), T1=(16.5, 15))}
    result = play_match(MatchSpec("punball", options, ("99", "99"), False, "seed", rematch))
    assert (result.winning_side, result.turns) == (int(rematch), 1)


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_the_arena(pool, number):
    arena = pool.start(Process([*PUNBALL, "arena", "5", "--cores", "2"], pool.path("arena")))
    wait_for(lambda: len(arena.children()) >= 2)
    children = arena.children()
    arena.popen.send_signal(number)
    try:
        wait_for(lambda: not any(map(is_alive, children)), seconds=20)
    finally:
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
