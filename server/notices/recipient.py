"""A browser's push subscription, checked and as it is stored."""

import re
from base64 import urlsafe_b64decode

import msgspec
from cryptography.hazmat.primitives.asymmetric import ec

from ..engine.errors import Failure
from ..protocol import limits
from ..protocol.http import PushSubscription
from ..protocol.reasons import Reasons
from ..storage import formats
from .origins import PushOrigins, parse_endpoint

_POINT_BYTES, _AUTH_BYTES = 65, 16
_BASE64 = re.compile(r"([A-Za-z0-9_+/-]*)={0,2}")


class Recipient(msgspec.Struct, frozen=True):
    format: int
    endpoint: str
    public_key: bytes
    auth_secret: bytes
    site_host: str
    """The site's own name. A push service is told it, as the one to complain to."""


class _Header(msgspec.Struct):
    format: int


def check(subscription: PushSubscription, origins: PushOrigins, site_host: str) -> Recipient:
    """Raises `Failure`, naming what is wrong with it."""
    if len(subscription.endpoint) > limits.PUSH_ENDPOINT_LENGTH:
        raise Failure(Reasons.PUSH_ENDPOINT_TOO_LONG, most=limits.PUSH_ENDPOINT_LENGTH)
    endpoint = parse_endpoint(subscription.endpoint)
    if endpoint is None:
        raise Failure(Reasons.BAD_PUSH_ENDPOINT)
    if not origins.find(endpoint.origin):
        raise Failure(Reasons.PUSH_ORIGIN_NOT_LISTED, origin=str(endpoint.origin))
    public_key, auth_secret = _decode(subscription.keys.p256dh), _decode(subscription.keys.auth)
    if not _is_point(public_key):
        raise Failure(Reasons.BAD_PUSH_KEY)
    if len(auth_secret) != _AUTH_BYTES:
        raise Failure(Reasons.BAD_PUSH_AUTH)
    newest = formats.PUSH_SUBSCRIPTION.newest
    return Recipient(newest, subscription.endpoint, public_key, auth_secret, site_host)


def decode(stored: bytes) -> Recipient:
    """Raises `NewerFormat`."""
    formats.PUSH_SUBSCRIPTION.check(msgspec.msgpack.decode(stored, type=_Header).format)
    return msgspec.msgpack.decode(stored, type=Recipient)


def _decode(text: str) -> bytes:
    """Base64 in either alphabet, padded or not. Anything else gives no bytes."""
    found = _BASE64.fullmatch(text)
    return urlsafe_b64decode(f"{found[1]}==") if found and len(found[1]) % 4 != 1 else b""


def _is_point(encoded: bytes) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), encoded)
    except ValueError:
        return False
    return len(encoded) == _POINT_BYTES
