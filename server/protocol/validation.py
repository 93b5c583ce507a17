"""Turns what a client sent into typed values.

The contract is more lenient than msgspec: nil means absent, and 3.0 is an integer. `normalize`
bridges the difference, and `convert` then checks the types.
"""

from math import isfinite
from typing import Any, get_args

import msgspec

from ..engine.errors import Refusal
from . import limits
from .reasons import Reasons


# `normalize` puts these in the place of bad values. They match no field's type, so a known field
# that holds one is refused by name, and an unknown field is still ignored.
class NonFiniteNumber:
    pass


class BrokenUnicode:
    pass


def normalize(value: Any, depth: int = 0) -> Any:
    """Drop the nils from maps, and make whole floats integers. Raises `Refusal`."""
    kind = type(value)
    if kind is str:
        return value if value.isascii() or _encodes(value) else BrokenUnicode()
    if kind is float:
        if not isfinite(value):
            return NonFiniteNumber()
        return int(value) if value.is_integer() and abs(value) < 2**53 else value
    if kind is not dict and kind is not list:
        return value
    if depth == limits.NESTING:
        raise too_deep()
    if kind is list:
        return [normalize(item, depth + 1) for item in value]
    return {
        key: normalize(item, depth + 1)
        for key, item in value.items()
        if item is not None and type(key) is str and (key.isascii() or _encodes(key))
    }


def too_deep() -> Refusal:
    return Refusal(Reasons.TOO_DEEP, most=limits.NESTING)


def convert(value: Any, kind: Any, what: str) -> Any:
    """Raises `Refusal`."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise Refusal(Reasons.BAD_FIELD, what=what, detail=str(error)[:200]) from None


class UnionConverter:
    """`convert` for a union of tagged structs, which picks the struct by its tag first.

    That is quicker, because msgspec analyses a union again on every call.
    """

    def __init__(self, union: Any, what: str) -> None:
        self._union, self._what = union, what
        self._kinds = {kind.__struct_config__.tag: kind for kind in get_args(union)}
        self._field = get_args(union)[0].__struct_config__.tag_field

    def convert(self, value: Any) -> Any:
        """Raises `Refusal`."""
        try:
            kind = self._kinds[value[self._field]]
        except (KeyError, TypeError):
            kind = self._union
        return convert(value, kind, self._what)


def _encodes(text: str) -> bool:
    try:
        text.encode()
    except UnicodeEncodeError:
        return False
    return True
