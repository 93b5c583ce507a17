"""`punball scores`."""

from datetime import UTC, datetime
from typing import Annotated

import typer

from ..local.errors import CannotRun
from . import options
from .options import option
from .redis_access import with_redis
from .store import store_url

app = typer.Typer(help="List or remove leaderboard rows.", rich_markup_mode=None)


@app.command("list")
def list_rows(
    redis_url: options.OptionalRedisUrl = None,
    data_dir: options.DataDir = None,
    map: Annotated[str | None, option("map", "Only this map's rows.", metavar="ID")] = None,
    limit: Annotated[int, option("limit", "How many rows.", min=1, max=10_000)] = 20,
    offset: Annotated[int, option("offset", "How many to skip.", min=0, max=10**15)] = 0,
) -> None:
    """List rows, best first. This is the default."""
    from ..leaderboard.board import Leaderboard
    from ..maps.catalog import battlefields

    if map and map not in battlefields():
        raise CannotRun(f"there is no map {map}; the maps are {', '.join(battlefields())}")
    with store_url(redis_url, data_dir) as url:
        page = with_redis(url, lambda redis: Leaderboard(redis).page(map, limit, offset))
    print(f"{'rank':>6} {'score':>8} {'round':>5}  {'run':20}  {'map':16}  {'day':10}  name")
    for row in page.rows:
        day = datetime.fromtimestamp(row.at / 1000, UTC).date()
        print(
            f"{row.rank:6} {row.score:8} {row.round:5}  {row.run}  {row.map:16}  {day}  {row.name}"
        )
    print(f"{len(page.rows)} of {page.total} rows")


@app.command()
def remove(
    run: Annotated[str | None, typer.Argument(help="The run's id, as the list shows it.")] = None,
    # It has no variable, so that one left in the environment cannot remove rows.
    name: Annotated[str | None, typer.Option(help="Every row of exactly this name.")] = None,
    redis_url: options.OptionalRedisUrl = None,
    data_dir: options.DataDir = None,
) -> None:
    """Remove a row, or every row of a name, for good: playing on does not bring one back."""
    from ..leaderboard.board import Leaderboard
    from ..leaderboard.moderation import remove_named

    if (run is None) == (name is None):
        raise CannotRun("give either a run's id or --name")
    if name is not None and not name.strip():
        raise CannotRun("--name is empty; remove an unnamed row by its run's id")
    with store_url(redis_url, data_dir) as url:
        if name:
            rows = with_redis(url, lambda redis: remove_named(redis, name))
        else:
            row = with_redis(url, lambda redis: Leaderboard(redis).remove(run or ""))
            rows = [row] if row else []
    if not rows:
        missing = f"row named {name!r}" if name else f"run {run}"
        raise CannotRun(f"the leaderboard has no {missing}")
    for row in rows:
        print(f"Removed run {row.run}: {row.score} points by {row.name or 'nobody named'}")


@app.callback(invoke_without_command=True)
def default(
    context: typer.Context,
    redis_url: options.OptionalRedisUrl = None,
    data_dir: options.DataDir = None,
) -> None:
    if context.invoked_subcommand:
        context.default_map = {
            context.invoked_subcommand: {"redis_url": redis_url, "data_dir": data_dir}
        }
    else:
        list_rows(redis_url, data_dir)
