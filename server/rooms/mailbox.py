"""An actor's inbox. Every room has one, and `asyncio.Queue` takes far more memory and CPU."""

import asyncio
from typing import Generic, TypeVar

T = TypeVar("T")


class Mailbox(Generic[T]):
    __slots__ = ("_loop", "_reader", "items")

    def __init__(self) -> None:
        self.items: list[T] = []
        self._loop = asyncio.get_running_loop()  # Python 3.11 makes a system call for this.
        self._reader: asyncio.Future[None] | None = None

    def put(self, item: T, *, wake: bool = True) -> None:
        self.items.append(item)
        if wake:
            self.wake()

    def wake(self) -> None:
        if self.items and self._reader and not self._reader.done():
            self._reader.set_result(None)

    async def take_all(self) -> list[T]:
        if not self.items:
            self._reader = self._loop.create_future()
            await self._reader
        items, self.items = self.items, []
        return items
