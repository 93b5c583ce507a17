"""The RFC 7386 merge patch from one state to the next."""

from functools import cache
from itertools import compress
from operator import is_not
from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec.structs import astuple, fields


def between(old: Struct, new: Struct) -> dict[str, Any]:
    """A part that is the same object in both is not compared. The patch may hold structs."""
    olds, news, patch = astuple(old), astuple(new), {}
    for at, name, default in compress(_fields(type(new)), map(is_not, olds, news)):
        if olds[at] != (now := news[at]):
            omitted = default is not NODEFAULT and now == default
            patch[name] = None if omitted else _change(olds[at], now)
    return patch


def _change(old: Any, new: Any) -> Any:
    kind = type(new)
    if kind is not type(old):
        return new
    if kind is not dict:
        return between(old, new) if isinstance(new, Struct) else new
    patch, kept = {}, len(new)
    for key in compress(new, map(is_not, map(old.get, new), new.values())):
        kept -= key not in old
        if old.get(key) != new[key]:
            patch[key] = _change(old.get(key), new[key])
    if kept < len(old):
        patch.update(dict.fromkeys(old.keys() - new.keys()))
    return patch


@cache
def _fields(kind: type[Struct]) -> tuple[tuple[int, str, Any], ...]:
    return tuple((at, field.encode_name, field.default) for at, field in enumerate(fields(kind)))
