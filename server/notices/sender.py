"""Sending one Web Push message: RFC 8030, encrypted by RFC 8291.

httpcore follows no redirect, keeps no cookies and reads no proxy variable, so the endpoint's own
origin is the only one contacted. Each message has a connection to itself. A pooled one may have
been closed by the other end, and a message that was perhaps delivered cannot be sent again.
"""

import asyncio
import ssl
from functools import cache
from typing import NamedTuple

import http_ece
import httpcore
from cryptography.hazmat.primitives.asymmetric import ec

from .origins import Endpoint
from .recipient import Recipient
from .site_key import KeyPair

_RECONNECTS = 2
"""Only a failure to connect is tried again, since nothing has been sent by then."""


class PushMessage(NamedTuple):
    payload: bytes
    topic: str
    """A message that is still waiting for its browser is replaced by one with the same topic."""
    life_seconds: int


class NoAnswer(Exception):
    """The push service could not be reached, or did not answer in HTTP, or not in time."""


class Sender:
    def __init__(self, timeout_seconds: float) -> None:
        self._timeout_seconds = timeout_seconds
        self._loading_certificates = asyncio.Lock()

    async def send(
        self, endpoint: Endpoint, recipient: Recipient, key: KeyPair, message: PushMessage
    ) -> int:
        """Returns the answer's status. Its body is never read. Raises `NoAnswer`."""
        origin = endpoint.origin
        headers = {
            "Host": origin.authority,
            "Authorization": key.authorization(str(origin), f"https://{recipient.site_host}"),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(message.life_seconds),
            "Topic": message.topic,
            "Urgency": "high",
            "User-Agent": "Punball",
        }
        body = http_ece.encrypt(
            message.payload,
            private_key=ec.generate_private_key(ec.SECP256R1()),
            dh=recipient.public_key,
            auth_secret=recipient.auth_secret,
        )
        host = origin.host.strip("[]")
        url = httpcore.URL(
            scheme=origin.scheme, host=host, port=origin.port, target=endpoint.target
        )
        tls = await self._tls_context() if origin.scheme == "https" else None
        try:
            async with (
                asyncio.timeout(self._timeout_seconds),
                httpcore.AsyncHTTPConnection(url.origin, tls, retries=_RECONNECTS) as connection,
                connection.stream("POST", url, headers=[*headers.items()], content=body) as answer,
            ):
                return answer.status
        except (httpcore.NetworkError, httpcore.ProtocolError, OSError) as error:
            raise NoAnswer(f"{type(error).__name__} {error}"[:200].strip()) from error

    async def _tls_context(self) -> ssl.SSLContext:
        """Reading the trusted certificates takes a tenth of a second, so a thread does it, once."""
        async with self._loading_certificates:
            return await asyncio.to_thread(_default_tls_context)


_default_tls_context = cache(httpcore.default_ssl_context)
