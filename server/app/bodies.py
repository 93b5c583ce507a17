"""Reading what a request sends, within the limits."""

import asyncio
import json
from collections.abc import Callable
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, Request

from ..rooms import limits, sheets
from ..rooms.untrusted import malformed, too_deep
from .addresses import address_of
from .failures import Failure

T = TypeVar("T")

_SMALL_BYTES = 2048


async def digest(request: Request, work: Callable[[bytes], T]) -> T:
    """Pass the body to `work`: off the event loop, and charged by the KiB, if it is large."""
    body = await _read(request)
    if len(body) <= _SMALL_BYTES:
        return work(body)
    request.state.addresses.charge_request(address_of(request), len(body) / 1024)
    return await sheets.aside(work, body)


def parse(body: bytes) -> Any:
    """Raises `Refusal`."""
    try:
        return json.loads(body)
    except RecursionError:
        raise too_deep() from None
    except ValueError as error:
        raise malformed(f"The body is not JSON: {str(error)[:200]}.") from None


async def _read(request: Request) -> bytes:
    body = bytearray()
    try:
        _check_size(int(request.headers.get("content-length", 0)))
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                _check_size(len(body))
    except (TimeoutError, ClientDisconnect):
        raise Failure(408, "too_slow", "The body did not arrive in time.") from None
    return bytes(body)


def _check_size(size: int) -> None:
    if size > limits.BODY_BYTES:
        raise Failure(413, "too_large", f"A body is at most {limits.BODY_BYTES // 1024} KiB.")
