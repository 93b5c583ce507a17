"""`punball arena`."""

import os
from contextlib import closing
from typing import Annotated, Any, Literal

import typer

from ..arena.forfeits import TIME_LIMIT, printable
from ..engine.errors import BadOptions
from ..local.errors import CannotRun
from .maps import open_map
from .options import option

_PLAYER_HELP = (
    "A round from 1 to 99, beginner, yardstick, expert, camper, sharp-camper, dasher, raider, "
    "waiter or sailor. In Paperballs: easy, medium or hard. Or your own bot, as FILE.py:FUNCTION."
)
_OPPONENT_HELP = "Its opponent. By default yardstick, or medium in Paperballs."
_TIME_LIMIT_HELP = "How long your own bot may take over one action."
_LONGEST_TIME_LIMIT = 3600


def arena(
    first: Annotated[str, typer.Argument(help=_PLAYER_HELP)],
    second: Annotated[str | None, typer.Argument(help=_OPPONENT_HELP)] = None,
    game: Annotated[Literal["punball", "paperballs"], option("game", "What to play.")] = "punball",
    games: Annotated[int, option("games", "How many games; sides alternate.", min=1)] = 200,
    seed: Annotated[int, option("seed", "The same seed repeats the same games.")] = 1,
    map: Annotated[str | None, option("map", "A map's id or file. By default, all ten.")] = None,
    size: Annotated[int | None, option("size", "Paperballs: points along a side.")] = None,
    line: Annotated[int | None, option("line", "Paperballs: balls in a winning line.")] = None,
    diagonals: Annotated[str | None, option("diagonals", "Paperballs: none, main or all.")] = None,
    cores: Annotated[int | None, option("cores", "By default, all of them.", min=1)] = None,
    time_limit: Annotated[
        float, option("time-limit", _TIME_LIMIT_HELP, metavar="SECONDS")
    ] = TIME_LIMIT,
    json: Annotated[bool, option("json", "Report as JSON.")] = False,
) -> None:
    """Play seeded games between bots, stand-ins for people, and your own functions."""
    # Imported here, so that the other commands start without numpy and the bots.
    import msgspec
    from rich.console import Console
    from rich.progress import track

    from ..arena import matches, players
    from ..arena.own_bot import BadBot
    from ..arena.report import Report
    from ..engine.paperballs.options import read_options
    from ..maps.catalog import battlefields

    if not 0 < time_limit <= _LONGEST_TIME_LIMIT:
        raise CannotRun(f"--time-limit must be over 0 seconds, and at most {_LONGEST_TIME_LIMIT}")
    if second is None:
        second = "medium" if game == "paperballs" else "yardstick"
    option_sets: list[dict[str, Any]]
    try:
        contestants = [players.contestant_named(game, name, time_limit) for name in (first, second)]
        if game == "paperballs":
            option_sets = [{"size": size, "line": line, "diagonals": diagonals}]
            read_options(option_sets[0])
        elif map is None:
            option_sets = [{"map": id} for id in battlefields()]
        else:
            option_sets = [{"map": _map_option(map)}]
        for contestant in contestants:
            contestant.check()
    except (BadOptions, BadBot) as error:
        raise CannotRun(str(error)) from error
    specs = matches.schedule(game, option_sets, (first, second), games, seed)
    console, results = Console(stderr=True), list[matches.MatchResult]()
    with closing(matches.play_all(specs, cores, time_limit)) as playing:
        for result in track(playing, "Playing", games, console=console, transient=True):
            # Whoever is watching need not wait for the report to learn that their bot is broken.
            if result.forfeit and console.is_terminal and not any(each.forfeit for each in results):
                console.out(f"A game was forfeited: {result.forfeit.message}", highlight=False)
            results.append(result)
    report = Report.of((printable(first), printable(second)), results)
    print(msgspec.json.encode(report).decode() if json else report)


def _map_option(name: str) -> Any:
    """`options.map` for a built-in map's id, or for a file's path. Raises `CannotRun`."""
    import msgspec

    from ..maps.catalog import battlefields, built_in_maps, skirmishes

    built_in = built_in_maps().get(name)
    if built_in is None and not os.path.lexists(name):
        ids = ", ".join([*battlefields(), *skirmishes()])
        raise CannotRun(f"{name}: No such file or map. The maps are {ids}.")
    sheet = built_in or open_map(name)
    if sheet.still:
        raise CannotRun(f"{name} is a still map, for one player. The arena needs two sides to act.")
    return name if built_in else msgspec.json.decode(sheet.file)
