from random import Random

import pytest

from punball.arena.players import player_named
from punball.bot_worker.paperballs import player as paperballs
from punball.bot_worker.punball import player as punball
from punball.engine.errors import BadOptions
from tests.support.paperballs import table_with
from tests.support.table import Table


def choices(player, table):
    return [player(table.state, table.sheet, Random(seed)) for seed in range(5)]


@pytest.mark.parametrize("round", [1, 99])
def test_a_round_plays_as_the_bot_does_in_that_round(round):
    named = choices(player_named("punball", str(round)), Table())
    assert named == choices(punball.choose, Table(mode="bot", round=round))


def test_a_level_plays_at_that_level_whatever_the_options_say():
    board = ["0..", "...", "..."]
    named = choices(player_named("paperballs", "hard"), table_with(board, 1, level="easy"))
    assert named == choices(paperballs.choose, table_with(board, 1, level="hard"))
    assert named != choices(paperballs.choose, table_with(board, 1, level="easy"))


@pytest.mark.parametrize(
    ("game", "name"),
    [("punball", "0"), ("punball", "100"), ("punball", "hard"), ("paperballs", "1")],
)
def test_an_unknown_name_is_refused(game, name):
    with pytest.raises(BadOptions, match=name):
        player_named(game, name)
