"""The site under the storm, as its players reach it."""

import asyncio
from contextlib import AsyncExitStack, suppress
from itertools import count

import httpx

from tests.faults.transport import PlainTransport
from tests.support.client import Api

GIVE_UP_AFTER_S = 3
"""A request that is given up may still arrive, later than the one that repeats it."""


async def back_off(rng, failures):
    await asyncio.sleep(rng.uniform(0.05, 0.3) * min(1 + failures, 4))


class Site(AsyncExitStack):
    def __init__(self, direct_url, node_urls, rng, patience):
        super().__init__()
        self.api = self.push_async_exit(Api(direct_url))
        """Bypasses the relays. It is for before and after the faults."""
        self.node_urls, self._rng = node_urls, rng
        self.patience = patience
        """The seconds to wait for anything that a sound server does by itself."""
        self._transport = self.push_async_exit(PlainTransport())
        self._tasks = []
        self.push_async_callback(self._cancel_tasks)

    def spawn(self, work):
        """Runs until it returns, or the storm ends."""
        self._tasks.append(asyncio.create_task(work))
        return self._tasks[-1]

    def crashes(self):
        ended = [task for task in self._tasks if task.done() and not task.cancelled()]
        return [task.exception() for task in ended if task.exception()]

    async def ask(self, path, **body):
        """A POST if there is a body. It is repeated, at any node, until it is answered."""
        for failures in count():
            with suppress(OSError):
                async with asyncio.timeout(GIVE_UP_AFTER_S):
                    response = await self.ask_once(self._rng.choice(self.node_urls) + path, **body)
                if response.status_code != 503:
                    return response.raise_for_status().json()
            await back_off(self._rng, failures)

    async def ask_once(self, url, **body):
        request = httpx.Request("POST" if body else "GET", url, json=body or None)
        response = await self._transport.handle_async_request(request)
        response.request = request
        return response

    async def _cancel_tasks(self):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
