"""A room's stored records."""

from random import Random

import pytest

from punball.arena.players import player_named
from punball.engine import match
from punball.engine.dice import Dice
from punball.engine.registry import GAMES
from punball.maps.catalog import catalog_for
from punball.protocol.frames import encode
from punball.rooms.room import Position, PositionEncoder

PLAYERS = {"punball": "yardstick", "paperballs": "easy"}


@pytest.mark.parametrize("name", GAMES)
def test_reusing_a_states_largest_part_changes_no_stored_byte(name):
    game, dice, rng, encoder = GAMES[name], Dice(b"", 0), Random(1), PositionEncoder()
    state, map_file, _ = game.start("local", {}, catalog_for(name), dice)
    sheet, choose = game.open_sheet(map_file), player_named(name, PLAYERS[name])
    for seq in range(60):
        position = Position(b"etag", seq, 0, (), state)
        assert encoder.encode(position, game.largest_field) == encode(position)
        if state.status == "playing":
            state = match.act(game, state, sheet, (0, 1), choose(state, sheet, rng), dice)[1].state
