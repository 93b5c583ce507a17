"""Messages as they cross a socket: MessagePack in binary WebSocket frames."""

from struct import pack
from typing import Any

import msgpack
import msgspec

from .messages import LONGEST_ID, FromClient, FromServer
from .untrusted import convert, malformed, tidy, too_deep

encode = msgspec.msgpack.Encoder().encode

_FINAL_BINARY = 0x82


def framed(payload: bytes) -> bytes:
    """A server's frames are not masked, so the same bytes serve every socket."""
    size = len(payload)
    if size < 126:
        return pack("!BB", _FINAL_BINARY, size) + payload
    if size < 2**16:
        return pack("!BBH", _FINAL_BINARY, 126, size) + payload
    return pack("!BBQ", _FINAL_BINARY, 127, size) + payload


def frame(message: FromServer) -> bytes:
    return framed(encode(message))


def decode(payload: bytes) -> FromClient:
    """Raises `Refusal`."""
    message: FromClient = convert(tidy(_unpack(payload)), FromClient, "The message")
    return message


def action_id(payload: bytes) -> str | None:
    """The id in a message that `decode` refused, so that its sender can stop resending it."""
    try:
        found = tidy(_unpack(payload)["id"])
    except Exception:
        return None
    return found if isinstance(found, str) and len(found) <= 4 * LONGEST_ID else None


def _unpack(payload: bytes) -> Any:
    try:
        return msgpack.unpackb(payload, unicode_errors="surrogateescape")
    except msgpack.StackError:
        raise too_deep() from None
    except (ValueError, TypeError, OverflowError):
        raise malformed("A frame must hold one MessagePack map with string keys.") from None
