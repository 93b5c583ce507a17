"""Finding out whether a side is away, by asking every node that has a socket in its room."""

import asyncio
from contextlib import suppress

from ..engine.state import Side
from ..rooms import node_messages
from ..rooms.hub import CHECK_SECONDS
from ..storage import keys
from ..storage.redis_client import RedisClient
from ..storage.subscriptions import Subscriptions

_WAIT_SECONDS = CHECK_SECONDS + 0.5
"""Release 0.1.0 answers no roll call, but within this time it repeats its counts of sockets."""


class RollCall:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._subscriptions = Subscriptions(redis)
        self._channels: set[bytes] = set()

    async def is_away(self, room_id: str, side: Side) -> bool:
        """False if it is present, or if that cannot be told just now. Raises `StorageError`."""
        channel = keys.room_hash(room_id)
        if channel in self._channels:
            return False
        answers = _Answers(side)
        self._channels.add(channel)
        try:
            await self._subscriptions.add(channel, answers.on_message)
            listeners = await self._redis.call("SPUBLISH", channel, answers.question)
            return await answers.is_away(other_listeners=listeners - 1)
        finally:
            self._subscriptions.remove(channel)
            self._channels.remove(channel)

    async def close(self) -> None:
        await self._subscriptions.close()


class _Answers:
    def __init__(self, side: Side) -> None:
        self.question = node_messages.encode_roll_call()
        self._side = side
        self._heard_question = False
        """Until the question itself comes back, silence may only mean a broken subscription."""
        self._in_view: dict[bytes, bool] = {}
        """By the id of each node that has answered."""
        self._connected: dict[bytes, bool] = {}
        """By node id, from the counts that it has published meanwhile."""
        self._news = asyncio.Event()

    def on_message(self, message: bytes) -> None:
        node, body = node_messages.sender_and_body(message)
        if message == self.question:
            self._heard_question = True
        elif message.startswith(node_messages.IN_VIEW):
            self._in_view[node] = node_messages.decode_counts(body)[self._side] > 0
        elif message.startswith(node_messages.COUNTS):
            self._connected[node] = node_messages.decode_counts(body)[self._side] > 0
        self._news.set()

    async def is_away(self, other_listeners: int) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(_WAIT_SECONDS):
                while not self._is_settled(other_listeners):
                    self._news.clear()
                    await self._news.wait()
        # A node that cannot answer cannot take `visible` either, so all its sockets are in view.
        # One that has said nothing at all is frozen, and its players are seeing nothing.
        return self._heard_question and not any((self._connected | self._in_view).values())

    def _is_settled(self, other_listeners: int) -> bool:
        everyone_answered = self._heard_question and len(self._in_view) >= other_listeners
        return everyone_answered or any(self._in_view.values())
