"""Plays the bot's turns in one real bot process, with no Redis, to see what they cost it."""

import re
from pathlib import Path

import psutil
from msgspec.structs import replace

from punball.engine import match
from punball.engine.dice import Dice
from punball.engine.registry import GAMES
from punball.maps.catalog import catalog_for
from punball.rooms import lobby, sheets


async def play_turns(bot, game, options, turns=1):
    """The bot plays every turn, for either side. The engine raises if an action is illegal."""
    config, state = lobby.lay_out(game, "bot", options, catalog_for(game))
    state, sheet = replace(state, turn=1) if game == "punball" else state, sheets.open_sheet(config)
    while turns and state.status == "playing":
        action = await bot.choose(config, state)
        state = match.act(GAMES[game], state, sheet, (0, 1), action, Dice(b"", 0))[1].state
        turns -= not GAMES[game].is_mid_turn(state)


def peak_mib(pid):
    """The most that a process has had resident. Only Linux tells that: elsewhere, what it has now."""
    if not psutil.LINUX:
        return psutil.Process(pid).memory_info().rss / 2**20
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
