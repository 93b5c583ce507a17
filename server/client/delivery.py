"""Getting a seat's actions committed: one at a time, and each at most once."""

import asyncio
import secrets
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from ..engine.errors import Refusal
from ..engine.punball.figures import CYCLE_MS
from ..protocol import frames, limits
from ..protocol.messages import LONGEST_ID
from ..protocol.reasons import Reasons
from . import plain
from .backoff import Backoff
from .connection import Connection
from .errors import Refused
from .plain import Json
from .rules import read_gesture
from .site import ANSWER_SECONDS

_LONGEST_HOLD_MS = 10_000


class Delivery:
    def __init__(self, connection: Connection) -> None:
        self._connection, self._history = connection, connection.history
        self._lock = asyncio.Lock()

    async def deliver(self, action: Mapping[str, Any]) -> None:
        """Raises `Refused` or `ConnectionError`."""
        checked, history = _check(action), self._history
        seq, interruptions = history.latest.seq, history.interruptions
        async with self._lock:
            self._connection.action_id = secrets.token_hex(8)
            try:
                await self._send_until_answered(checked, seq, interruptions)
            finally:
                self._connection.action_id = None

    async def _send_until_answered(self, action: Json, seq: int, interruptions: int) -> None:
        """The action was chosen at `seq`, after that many of the history's `interruptions`."""
        connection, history, backoff = self._connection, self._history, Backoff()

        def still_applies() -> bool:
            return history.interruptions == interruptions or action.get("do") == "name"

        must_wind_up = self._is_timed(action)
        while True:
            await connection.until(lambda: connection.socket)
            socket = connection.socket
            assert socket
            try:
                if must_wind_up:
                    await self._wind_up(socket, action)
                    # From here it may be committed, so a resend first asks for its receipt.
                    must_wind_up = False
                seq = history.latest.seq if still_applies() else seq
                answer = await self._ask(socket, action, seq)
            except (ConnectionClosed, _Lost):
                connection.drop(socket)
                continue
            match answer.get("code"):
                case None:
                    return
                case "rate_limited" | "unavailable":
                    await backoff.pause()
                case "no_press" | "bad_timing":
                    # The same point of the wind-up's cycle gives the same grade.
                    action, must_wind_up = action | {"hold_ms": action["hold_ms"] % CYCLE_MS}, True
                case "stale" if seq == history.latest.seq:
                    connection.drop(socket)  # It has missed a diff.
                case "stale" if still_applies():
                    pass
                case _:
                    raise Refused._from_answer(answer)

    def _is_timed(self, action: Json) -> bool:
        """Whether to wind up. What will be refused anyway is sent at once."""
        state = self._history.latest.state
        if state["options"].get("timing", "off") == "off":
            return False
        with suppress(Refusal):
            read_gesture(action)
            return state["status"] == "playing" and state["turn"] in self._connection.sides
        return False

    async def _wind_up(self, socket: ClientConnection, gesture: Json) -> None:
        connection = self._connection
        if gesture["hold_ms"] > _LONGEST_HOLD_MS:
            gesture["hold_ms"] %= CYCLE_MS
        await socket.send(plain.pack({"t": "press", "unit": gesture["unit"], "do": gesture["do"]}))
        await socket.send(plain.pack({"t": "aim", "pull": gesture["pull"]}))
        try:
            await connection.until(
                lambda: connection.socket is not socket, gesture["hold_ms"] / 1000
            )
        except asyncio.CancelledError:
            with suppress(ConnectionClosed):  # Or the others would go on seeing the pull.
                await socket.send(plain.pack({"t": "cancel"}))
            raise
        if connection.socket is not socket:
            raise _Lost

    async def _ask(self, socket: ClientConnection, action: Json, seq: int) -> Json:
        """A socket never has two copies unanswered, so an answer is never taken for another's."""
        connection = self._connection
        connection.answer = None
        await socket.send(_act(connection.action_id, seq, action))
        await connection.until(
            lambda: connection.answer or connection.socket is not socket, ANSWER_SECONDS
        )
        if connection.answer is None:
            raise _Lost
        return connection.answer


class _Lost(Exception):
    """The socket was replaced, or gave no answer."""


def _act(action_id: str | None, seq: int, action: object) -> bytes:
    return plain.pack({"t": "act", "id": action_id, "seq": seq, "action": action}, "action")


def _check(action: object) -> Json:
    """A copy of the action. Raises `Refused` if the server could not even answer it by its id."""
    payload = _act("x" * LONGEST_ID, 0, action)
    try:
        if len(payload) > limits.FRAME_BYTES:
            detail = f"it is over {limits.FRAME_BYTES // 1024} KiB"
            raise Refusal(Reasons.BAD_FIELD, what="action", detail=detail)
        frames.decode(payload)
    except Refusal as refusal:
        raise Refused._from_failure(refusal) from None
    return plain.copy(action)
