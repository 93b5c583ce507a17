"""An ordinary player, within every limit, who times actions and the bot's replies."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from random import Random
from time import perf_counter
from typing import Any

from tests.support.client import Api
from tests.support.maps import disc, sketch
from tests.support.table import random_action

from .script import OPTIONS, script

_SMALL_MAP = sketch(
    disc("tree", 15, 15, 1),
    **{f"t{n}": (6 + 3 * n, 25) for n in range(6)},
    **{f"T{n}": (6 + 3 * n, 5) for n in range(6)},
)


class Waits(list[float]):
    """In milliseconds."""

    @contextmanager
    def timing(self) -> Iterator[None]:
        """A wait that the end of the run cuts short counts too, for as long as it had lasted."""
        began = perf_counter()
        try:
            yield
        finally:
            self.append(1000 * (perf_counter() - began))


async def _act(api: Any, rng: Random, waits: Waits) -> None:
    """From sending an action until its diff."""
    while True:
        _, socket = await api.sit("local", **OPTIONS)
        for step in script():
            await asyncio.sleep(rng.uniform(0.02, 0.06))
            with waits.timing():
                await socket.play(step["action"])


async def _play_bot(
    game: str, options: dict[str, Any], api: Any, rng: Random, waits: Waits
) -> None:
    """From sending the action that ends a turn until the bot's first diff."""
    _, socket = await api.sit("bot", game, **options)
    while True:
        await socket.until(lambda _: not _is_bots_turn(socket.state))
        await asyncio.sleep(rng.uniform(0.04, 0.16))
        action = random_action(socket.state, rng)
        with waits.timing():
            await socket.act(action)
            if _is_bots_turn(socket.state):
                await socket.next("diff")
                continue
        waits.pop()  # The bot had nothing to answer.


def _is_bots_turn(state: dict[str, Any]) -> bool:
    return (state["status"], state["turn"]) == ("playing", 1)


PROBES: dict[str, Callable[[Any, Random, Waits], Awaitable[None]]] = {
    "action": _act,
    "bot, built-in map": partial(_play_bot, "punball", OPTIONS),
    "bot, small custom map": partial(_play_bot, "punball", {"map": _SMALL_MAP, "timing": "off"}),
    "bot, Paperballs Easy": partial(_play_bot, "paperballs", {"level": "easy"}),
}


async def run(url: str, seconds: float) -> dict[str, Waits]:
    """Plays in every way at once. One that waits for 20 s gives up, and starts again."""
    waits = {name: Waits() for name in PROBES}

    async def keep_playing(name: str) -> None:
        rng = Random(name)
        while True:
            with suppress(TimeoutError):
                await PROBES[name](api, rng, waits[name])

    with suppress(TimeoutError):
        async with Api(url) as api, asyncio.timeout(seconds), asyncio.TaskGroup() as tasks:
            for name in PROBES:
                tasks.create_task(keep_playing(name))
    return waits
