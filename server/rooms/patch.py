"""The RFC 7386 merge patch from one state to the next."""

from functools import cache
from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec.structs import astuple, fields


def between(old: Struct, new: Struct) -> dict[str, Any]:
    """Parts that the two states share are skipped unread. New parts are left for the encoder."""
    patch: dict[str, Any] = {}
    for (name, default), was, now in zip(
        _fields(type(new)), astuple(old), astuple(new), strict=True
    ):
        if was is not now and was != now:
            omitted = default is not NODEFAULT and now == default
            patch[name] = None if omitted else _change(was, now)
    return patch


def _change(old: Any, new: Any) -> Any:
    if type(old) is not type(new):
        return new
    if isinstance(new, Struct):
        return between(old, new)
    if not isinstance(new, dict):
        return new
    patch = {
        key: _change(was, now)
        for key, now in new.items()
        if (was := old.get(key)) is not now and was != now
    }
    if old.keys() != new.keys():
        patch.update(dict.fromkeys(old.keys() - new.keys()))
    return patch


@cache
def _fields(kind: type[Struct]) -> tuple[tuple[str, Any], ...]:
    return tuple((field.encode_name, field.default) for field in fields(kind))
