"""Reading a request's body, within the limits on its size and its time."""

import asyncio
import json
import logging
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
from .rate_limits import AddressLimiter, address_of

log = logging.getLogger(__name__)

T = TypeVar("T")
WithOptions = TypeVar("WithOptions", NewRoom, NewParty)

_SMALL_BYTES = 2048


@dataclass(frozen=True)
class BodyReader:
    limiter: AddressLimiter
    timeout_seconds: float

    async def parse(self, request: Request, kind: type[T]) -> T:
        """The body, which is JSON, as one of `protocol`'s types."""
        asked: T = await process_body(
            await self.read(request),
            lambda body: convert(normalize(parse_json(body)), kind, "body"),
        )
        return asked

    async def read(self, request: Request) -> bytes:
        """A large body is charged by the KiB: first as declared, or else as it arrives."""
        body = bytearray()
        paid = self._pay(request, int(request.headers.get("content-length", 0)), paid=0)
        try:
            async with asyncio.timeout(self.timeout_seconds):
                async for chunk in request.stream():
                    paid = self._pay(request, len(body) + len(chunk), paid)
                    body += chunk
        except TimeoutError:
            log.warning("A body did not arrive in time.", extra={"address": address_of(request)})
            raise Failure(Reasons.BODY_TOO_SLOW) from None
        except ClientDisconnect:
            raise Failure(Reasons.BODY_TOO_SLOW) from None
        else:
            return bytes(body)
        finally:
            body.clear()  # A traceback may keep this frame until the next garbage collection.

    def _pay(self, request: Request, size: int, paid: int) -> int:
        """Charge for a body of this size, less the bytes paid for. Returns the bytes paid for."""
        if size > limits.BODY_BYTES:
            raise Failure(Reasons.BODY_TOO_LARGE, kib=limits.BODY_BYTES // 1024)
        if size <= max(paid, _SMALL_BYTES):
            return paid
        self.limiter.charge_request(request, (size - paid) / 1024)
        return size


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
