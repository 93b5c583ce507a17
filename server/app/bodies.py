"""Reading a request's body, within the limits on its size and its time."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec.structs import replace
from starlette.requests import ClientDisconnect, Request

from ..engine.errors import Failure, Refusal
from ..protocol import limits
from ..protocol.http import NewRoom
from ..protocol.parties import NewParty
from ..protocol.reasons import Reasons
from ..protocol.validation import convert, normalize, too_deep
from ..threads import run_in_thread
from .rate_limits import AddressLimiter

T = TypeVar("T")
WithOptions = TypeVar("WithOptions", NewRoom, NewParty)

_SMALL_BYTES = 2048


@dataclass(frozen=True)
class BodyReader:
    limiter: AddressLimiter
    timeout_seconds: float

    async def process(self, request: Request, work: Callable[[bytes], T]) -> T:
        return await process_body(await self.read(request), work)

    async def parse(self, request: Request, kind: type[T]) -> T:
        """The body, which is JSON, as one of `protocol`'s types."""
        asked: T = await self.process(
            request, lambda body: convert(normalize(parse_json(body)), kind, "body")
        )
        return asked

    async def read(self, request: Request) -> bytes:
        """A large body is charged by the KiB."""
        body = await self._read(request)
        if len(body) > _SMALL_BYTES:
            self.limiter.charge_request(request, len(body) / 1024)
        return body

    async def _read(self, request: Request) -> bytes:
        body = bytearray()
        try:
            _check_size(int(request.headers.get("content-length", 0)))
            async with asyncio.timeout(self.timeout_seconds):
                async for chunk in request.stream():
                    body += chunk
                    _check_size(len(body))
        except (TimeoutError, ClientDisconnect):
            raise Failure(Reasons.BODY_TOO_SLOW) from None
        return bytes(body)


async def process_body(body: bytes, work: Callable[[bytes], T]) -> T:
    """Pass the body to `work`, in a thread if it is large."""
    if len(body) <= _SMALL_BYTES:
        return work(body)
    return await run_in_thread(work, body, size=len(body))


def parse_json(body: bytes) -> Any:
    """Raises `Refusal`."""
    try:
        return json.loads(body)
    except RecursionError:
        raise too_deep() from None
    except ValueError as error:
        raise Refusal(Reasons.NOT_JSON, detail=str(error)[:200]) from None


def parse_with_options(kind: type[WithOptions], body: bytes) -> WithOptions:
    """The game gets its options as sent, not normalized, and names their faults itself."""
    sent = parse_json(body)
    asked: WithOptions = convert(normalize(sent), kind, "body")
    return replace(asked, options=sent.get("options") or {})


def _check_size(size: int) -> None:
    if size > limits.BODY_BYTES:
        raise Failure(Reasons.BODY_TOO_LARGE, kib=limits.BODY_BYTES // 1024)
