"""`punball scores`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from ..local.errors import CannotRun
from . import options
from .options import option
from .redis_access import with_redis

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
    with _redis_url(redis_url, data_dir) as url:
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
    run: Annotated[str, typer.Argument(help="The run's id, as the list shows it.")],
    redis_url: options.OptionalRedisUrl = None,
    data_dir: options.DataDir = None,
) -> None:
    """Remove a row for good: playing on does not bring it back."""
    from ..leaderboard.board import Leaderboard

    with _redis_url(redis_url, data_dir) as url:
        row = with_redis(url, lambda redis: Leaderboard(redis).remove(run))
    if row is None:
        raise CannotRun(f"the leaderboard has no run {run}")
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


@contextmanager
def _redis_url(url: str | None, data_dir: Path | None) -> Iterator[str]:
    """The Redis that was named, else `punball serve`'s own, which is started if need be."""
    from ..local.private_redis import InUse, PrivateRedis
    from ..local.supervisor import Supervisor

    with Supervisor() as supervisor:
        private = PrivateRedis(data_dir)
        if not (url or private.data_dir.is_dir()):
            raise CannotRun(f"{private.data_dir} holds no data; give --data-dir or --redis-url")
        try:
            url = url or private.start(supervisor)
        except InUse:
            url = private.holder_url()
        yield url
