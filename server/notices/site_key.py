"""The key pair by which push services know this site (VAPID, RFC 8292).

The first node that needs it makes it, and Redis keeps it for ever. Every use reads it from there,
so that nodes cannot drift apart. If Redis has lost it, a node puts back the one that it last read,
and browsers' subscriptions go on working.
"""

import asyncio
from base64 import urlsafe_b64encode
from contextlib import suppress
from time import time

import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import jwt

from ..storage import formats, keys
from ..storage.errors import StorageError
from ..storage.redis_client import RedisClient

_TOKEN_SECONDS = 12 * 3600
"""Half of the most that a push service accepts, so that either clock may be hours out."""
_PATIENCE_SECONDS = 1.0


class _Stored(msgspec.Struct):
    format: int
    secret: bytes = b""


class KeyPair:
    def __init__(self, stored: bytes) -> None:
        """Raises `NewerFormat`."""
        record = msgspec.msgpack.decode(stored, type=_Stored)
        formats.PUSH_KEY.check(record.format)
        self.stored = stored
        self._private = ec.derive_private_key(int.from_bytes(record.secret), ec.SECP256R1())
        point = self._private.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.public = urlsafe_b64encode(point).decode().rstrip("=")

    def authorization(self, audience: str, contact: str) -> str:
        """The `Authorization` header of a message to the push service at the origin `audience`."""
        claims = {"aud": audience, "exp": int(time()) + _TOKEN_SECONDS, "sub": contact}
        return f"vapid t={jwt.sign(claims, self._private)}, k={self.public}"


class SiteKey:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._last: KeyPair | None = None

    async def load(self) -> KeyPair:
        """Raises `StorageError`."""
        stored = await self._redis.call("GET", keys.PUSH_KEY)
        if stored is None:
            offered = self._last.stored if self._last else _generate()
            stored = await self._redis.call("SET", keys.PUSH_KEY, offered, "NX", "GET") or offered
        if self._last is None or self._last.stored != stored:
            self._last = KeyPair(stored)
        return self._last

    async def public(self) -> str | None:
        """While Redis is away or slow, it is the key last read, if there is one."""
        with suppress(StorageError, TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS if self._last else None):
                await self.load()
        return self._last.public if self._last else None


def _generate() -> bytes:
    secret = ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value
    return msgspec.msgpack.encode(_Stored(formats.PUSH_KEY.newest, secret.to_bytes(32)))
