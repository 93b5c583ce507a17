"""`punball rooms`."""

import re
from typing import Annotated
from urllib.parse import unquote

import typer

from ..local.errors import CannotRun
from . import options
from .redis_access import with_redis
from .store import store_url

app = typer.Typer(help="Remove a room.", no_args_is_help=True, rich_markup_mode=None)

_ID_OR_LINK = re.compile(r"(?:^|/(?:r|ws|rooms)/)([a-z0-9]{20})(?![a-z0-9])")


@app.command()
def remove(
    room: Annotated[str, typer.Argument(help="The room's id, or any link to it.")],
    redis_url: options.OptionalRedisUrl = None,
    data_dir: options.DataDir = None,
) -> None:
    """Delete a room for good, and close its sockets. Its leaderboard rows stay."""
    from ..destinations import make_outbox
    from ..rooms.errors import NoSuchRoom
    from ..rooms.removal import remove_room

    found = _ID_OR_LINK.search(unquote(room).strip().lower())
    if not found:
        # It is not repeated: a link may hold a seat's token.
        raise CannotRun("give a room's id, of 20 letters and digits, or a link with /r/ and the id")
    room_id = found[1]
    with store_url(redis_url, data_dir) as url:
        try:
            with_redis(url, lambda redis: remove_room(redis, make_outbox(redis), room_id))
        except NoSuchRoom as error:
            raise CannotRun(f"there is no room {room_id}") from error
    print(f"Removed room {room_id}")
