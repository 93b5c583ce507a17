"""When a request may begin, and how it ends if the node stops first.

This covers every request, whatever its path and whether or not it is then refused. An address that
asks for too much is made to wait, so a page is late and never broken.
"""

import asyncio
import logging
from collections.abc import Callable

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...engine.errors import Failure
from ...protocol import limits
from ...protocol.reasons import Reasons
from ..rate_limits import AddressLimiter, address_of
from ..responses import error_response

log = logging.getLogger(__name__)

GRACE_SECONDS = 2
"""How long the requests under way get to finish when the node stops."""
_REFUSAL_DELAY_SECONDS = 1
"""Otherwise an address could be refused as fast as the node can run."""


class Drain:
    """The deadline of every request, which is never until the node stops."""

    def __init__(self) -> None:
        self.deadline: float | None = None
        self.timeouts: set[asyncio.Timeout] = set()

    def start(self) -> None:
        self.deadline = asyncio.get_running_loop().time() + GRACE_SECONDS
        for timeout in self.timeouts:
            timeout.reschedule(self.deadline)


class Admission:
    def __init__(
        self,
        app: ASGIApp,
        limiter: AddressLimiter,
        drain: Drain,
        with_cors: Callable[[ASGIApp], ASGIApp],
    ) -> None:
        self._app, self._limiter, self._drain, self._with_cors = app, limiter, drain, with_cors

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)
        address, is_answered = address_of(request), False
        throttle = self._limiter.http_throttle(address)

        async def send_and_charge(message: Message) -> None:
            nonlocal is_answered
            await send(message)
            is_answered = True
            if throttle:
                throttle.charge(len(message.get("body", b"")) / limits.BYTES_PER_REQUEST)

        async def refuse(reason: Reasons) -> None:
            response = error_response(request, Failure(reason))
            await self._with_cors(response)(scope, receive, send)

        if not self._limiter.acquire_request(address):
            log.warning("An address has too many requests under way.", extra={"address": address})
            await asyncio.sleep(_REFUSAL_DELAY_SECONDS)
            return await refuse(Reasons.TOO_MANY_REQUESTS)
        timeout = asyncio.timeout_at(self._drain.deadline)
        try:
            async with timeout:
                self._drain.timeouts.add(timeout)
                if throttle:
                    await throttle.turn()
                await self._app(scope, receive, send_and_charge)
        except TimeoutError:
            if not timeout.expired():
                raise
            if is_answered:
                await _disconnect(receive)
            else:
                await refuse(Reasons.STOPPING)
        finally:
            self._drain.timeouts.discard(timeout)
            self._limiter.release_request(address)


async def _disconnect(receive: Receive) -> None:
    """Wait for the connection to be cut, which is all that can end half an answer."""
    while not (await receive())["type"].endswith(".disconnect"):
        pass
