"""A queue with one reader. asyncio's is far larger and slower, and every room has one."""

import asyncio
from typing import Generic, TypeVar

T = TypeVar("T")


class Mailbox(Generic[T]):
    __slots__ = ("_reader", "letters")

    def __init__(self) -> None:
        self.letters: list[T] = []
        self._reader: asyncio.Future[None] | None = None

    def put(self, letter: T) -> None:
        self.letters.append(letter)
        if self._reader and not self._reader.done():
            self._reader.set_result(None)

    async def take_all(self) -> list[T]:
        if not self.letters:
            self._reader = asyncio.get_running_loop().create_future()
            await self._reader
        letters, self.letters = self.letters, []
        return letters
