"""`punball arena`."""

import os
from typing import Annotated, Any, Literal

import typer

from ..engine.errors import BadOptions
from ..local.errors import CannotRun
from .maps import open_map
from .options import option

_PLAYER_HELP = (
    "A round from 1 to 99, beginner, yardstick, expert, camper, sharp-camper, dasher, raider, "
    "waiter or sailor. In Paperballs: easy, medium or hard."
)


def arena(
    first: Annotated[str, typer.Argument(help=_PLAYER_HELP)],
    second: Annotated[str, typer.Argument(help="Its opponent.")] = "yardstick",
    game: Annotated[Literal["punball", "paperballs"], option("game", "What to play.")] = "punball",
    games: Annotated[int, option("games", "How many games; sides alternate.", min=1)] = 200,
    seed: Annotated[int, option("seed", "The same seed repeats the same games.")] = 1,
    map: Annotated[str | None, option("map", "A map's id or file. By default, all ten.")] = None,
    size: Annotated[int | None, option("size", "Paperballs: points along a side.")] = None,
    line: Annotated[int | None, option("line", "Paperballs: balls in a winning line.")] = None,
    diagonals: Annotated[str | None, option("diagonals", "Paperballs: none, main or all.")] = None,
    cores: Annotated[int | None, option("cores", "By default, all of them.", min=1)] = None,
    json: Annotated[bool, option("json", "Report as JSON.")] = False,
) -> None:
    """Play seeded games between two bots, or a bot and a stand-in for a person."""
    # Imported here, so that the other commands start without numpy and the bots.
    import msgspec
    from rich.console import Console
    from rich.progress import track

    from ..arena import matches, players
    from ..arena.report import Report
    from ..engine.paperballs.options import read_options
    from ..maps.catalog import battlefields

    option_sets: list[dict[str, Any]]
    try:
        for name in (first, second):
            players.player_named(game, name)
        if game == "paperballs":
            option_sets = [{"size": size, "line": line, "diagonals": diagonals}]
            read_options(option_sets[0])
        elif map is None:
            option_sets = [{"map": id} for id in battlefields()]
        else:
            option_sets = [{"map": _map_option(map)}]
    except BadOptions as error:
        raise CannotRun(str(error)) from error
    playing = matches.play_all(
        matches.schedule(game, option_sets, (first, second), games, seed), cores
    )
    results = track(playing, "Playing", games, console=Console(stderr=True), transient=True)
    report = Report.of((first, second), list(results))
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
