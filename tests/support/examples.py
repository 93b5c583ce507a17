"""The programs in examples/, run as a person would run them."""

import asyncio
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from examples import bot
from punball.client import connect, create_room

EXAMPLES = Path(__file__).parents[2] / "examples"


@asynccontextmanager
async def running(*arguments, cwd=EXAMPLES, **options):
    """A Python process, which must have succeeded by the end of the block. Gives its output."""
    process = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, cwd=cwd, stdout=asyncio.subprocess.PIPE, **options
    )
    try:
        yield process.stdout
        assert await process.wait() == 0
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def play_and_watch(url, game, room_options, **options):
    """Invites bot.py to a match against itself. Returns its end, and the lines of watch.py."""
    room = await create_room(url, game, "friend", room_options, "Al")
    link = f"{url}/r/{room['room']}"
    async with running("watch.py", link, **options) as watched:
        heading = await watched.readline()
        async with running("bot.py", f"{link}#invite={room['invite']}", **options):
            await bot.play({"url": url, "room": room["room"], "token": room["token"]})
        lines = (heading + await watched.read()).decode().splitlines()
    async with connect(link) as seat:
        return seat.state, lines
