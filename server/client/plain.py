"""Plain data, as it crosses between the caller and the client: dicts, lists, text and numbers."""

from collections.abc import Mapping
from typing import Any

import msgspec

from ..engine.errors import Refusal
from ..protocol.reasons import Reasons
from .errors import Refused

Json = dict[str, Any]


def _simplify(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):  # One of numpy's numbers or arrays.
        return value.tolist()
    raise TypeError(f"it holds a {type(value).__name__}, which is not plain data")


_encode = msgspec.msgpack.Encoder(enc_hook=_simplify).encode
unpack = msgspec.msgpack.decode


def pack(value: object, what: str = "message") -> bytes:
    """As MessagePack. Raises `Refused`, which names the value as `what`."""
    try:
        return _encode(value)
    except (TypeError, ValueError, OverflowError, RecursionError) as error:
        failure = Refusal(Reasons.BAD_FIELD, what=what, detail=str(error))
        raise Refused._from_failure(failure) from None


def copy(value: object, what: str = "message") -> Json:
    """A deep copy, in which tuples have become lists and structs dicts. Raises `Refused`."""
    copied: Json = unpack(pack(value, what))
    return copied


def patched(target: Any, patch: Any) -> Any:
    """Apply an RFC 7386 merge patch. `target` is not changed, and shares parts with the result."""
    if not isinstance(patch, dict):
        return patch
    result = dict(target) if isinstance(target, dict) else {}
    for key, change in patch.items():
        if change is None:
            result.pop(key, None)
        else:
            result[key] = patched(result.get(key), change)
    return result
