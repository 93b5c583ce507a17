"""Messages as they cross a socket: MessagePack in binary WebSocket frames."""

from collections.abc import Callable
from struct import pack
from typing import Any

import msgpack
import msgspec

from ..engine.errors import Refusal
from . import limits
from .messages import LONGEST_ID, FromClient, FromServer
from .reasons import Reasons
from .validation import UnionConverter, normalize, too_deep

encode = msgspec.msgpack.Encoder().encode

FINAL_BINARY = 0x82
"""The first byte of a frame that is a whole binary message."""
_decode_strictly: Callable[[bytes], FromClient] = msgspec.msgpack.Decoder(FromClient).decode
_MESSAGES = UnionConverter(FromClient, "message")


def frame_payload(payload: bytes) -> bytes:
    """Wrap an encoded message. A server does not mask frames, so one serves every socket."""
    size = len(payload)
    if size < 126:
        return pack("!BB", FINAL_BINARY, size) + payload
    if size < 2**16:
        return pack("!BBH", FINAL_BINARY, 126, size) + payload
    return pack("!BBQ", FINAL_BINARY, 127, size) + payload


def frame(message: FromServer) -> bytes:
    return frame_payload(encode(message))


def decode(payload: bytes) -> FromClient:
    """An `Act`'s action may still need `normalize`. Raises `Refusal`."""
    # Fast path: most payloads match the types exactly, and a short one cannot nest too deep.
    if len(payload) <= limits.NESTING:
        try:
            return _decode_strictly(payload)
        except (msgspec.DecodeError, ValueError, TypeError, OverflowError):
            pass
    message: FromClient = _MESSAGES.convert(normalize(_unpack(payload)))
    return message


def action_id(payload: bytes) -> str | None:
    """The id in a message that `decode` refused, so that its sender can stop resending it."""
    try:
        found = normalize(_unpack(payload)["id"])
    except Exception:
        return None
    return found if isinstance(found, str) and len(found) <= 4 * LONGEST_ID else None


def _unpack(payload: bytes) -> Any:
    try:
        return msgpack.unpackb(payload, unicode_errors="surrogateescape")
    except msgpack.StackError:
        raise too_deep() from None
    except (ValueError, TypeError, OverflowError):
        raise Refusal(Reasons.BAD_FRAME) from None
