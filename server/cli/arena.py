"""`punball arena`."""

from typing import Annotated, Any, Literal

import typer

from ..engine.errors import BadOptions
from ..local.errors import CannotRun
from .maps import open_map
from .options import option

_PLAYER = (
    "A round from 1 to 99, yardstick, camper, sharp-camper, raider, waiter or sailor. "
    "In Paperballs: easy, medium or hard."
)


def arena(
    first: Annotated[str, typer.Argument(help=_PLAYER)],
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
    import msgspec
    from rich.console import Console
    from rich.progress import track

    from ..arena import bouts, entrants
    from ..arena.report import Report
    from ..engine.paperballs.options import read_options
    from ..maps.catalog import battlefields

    sheets: list[dict[str, Any]]
    try:
        for name in (first, second):
            entrants.entrant(game, name)
        if game == "paperballs":
            sheets = [{"size": size, "line": line, "diagonals": diagonals}]
            read_options(sheets[0])
        elif map is None or map in battlefields():
            sheets = [{"map": id} for id in ([map] if map else battlefields())]
        else:
            sheets = [{"map": msgspec.json.decode(open_map(map).file)}]
    except BadOptions as error:
        raise CannotRun(str(error)) from error
    playing = bouts.play_all(bouts.fixtures(game, sheets, (first, second), games, seed), cores)
    played = track(playing, "Playing", games, console=Console(stderr=True), transient=True)
    report = Report.of((first, second), list(played))
    print(msgspec.json.encode(report).decode() if json else report)
