"""Parsing a map file. It forgives what editors do to a file, and says where any fault is."""

import json
import re
from typing import Any, get_args

import msgspec

from .figures import Kind
from .map_check import check_layout
from .map_format import (
    FARTHEST_COORDINATE,
    FORMAT_2_FIELDS,
    LARGEST_FILE,
    MAP_FORMAT,
    BadMap,
    MapFile,
    TerrainKind,
)
from .reasons import MapFaults
from .sheet import Sheet

_DEEPEST_NESTING = 16
_TYPES = {
    "float": ("a number", MapFaults.EXPECTED_NUMBER),
    "int": ("a whole number", MapFaults.EXPECTED_INTEGER),
    "bool": ("true or false", MapFaults.EXPECTED_BOOLEAN),
    "str": ("text", MapFaults.EXPECTED_TEXT),
    "array": ("a list", MapFaults.EXPECTED_LIST),
    "object": ("an object", MapFaults.EXPECTED_OBJECT),
}
"""By msgspec's name for a type: its plain name, and the fault of a field that should have it."""


def read_map(raw: bytes) -> Sheet:
    """Check a file in any Unicode encoding, and open it for play. Raises `BadMap`."""
    if len(raw) > LARGEST_FILE:
        raise BadMap(MapFaults.FILE_TOO_LARGE, kib=LARGEST_FILE // 1024)
    return check_map(_parse(_decode(raw)))


def check_map(document: object) -> Sheet:
    """Like `read_map`, for a document that is already parsed."""
    if not isinstance(document, dict):
        raise BadMap(MapFaults.NOT_AN_OBJECT)
    fields = _normalize(document, "", 0)
    if len(json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()) > LARGEST_FILE:
        raise BadMap(MapFaults.FILE_TOO_LARGE, kib=LARGEST_FILE // 1024)
    # Checked first, since another format may have any structure.
    if isinstance(fields.get("format"), int) and not 1 <= fields["format"] <= MAP_FORMAT:
        raise BadMap(MapFaults.MAP_FORMAT, path="format", format=MAP_FORMAT)
    if fields.get("format") == 1:
        fields = {name: value for name, value in fields.items() if name not in FORMAT_2_FIELDS}
    try:
        game_map = msgspec.convert(fields, MapFile)
    except msgspec.ValidationError as error:
        raise _structure_fault(str(error)) from None
    check_layout(game_map)
    return Sheet(msgspec.json.encode(game_map))


def _decode(raw: bytes) -> str:
    encoding = json.detect_encoding(raw)
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw[: error.start].count(b"\n") + 1
        raise BadMap(MapFaults.NOT_TEXT, line=line) from None


def _parse(text: str) -> object:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise BadMap(MapFaults.FILE_EMPTY)
    try:
        return json.loads(text, object_pairs_hook=_JsonObject, parse_int=_parse_int)
    except RecursionError:
        raise BadMap(MapFaults.FILE_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise _syntax_fault(text, error) from None


class _JsonObject(dict[str, Any]):
    """An object that remembers its fields as they were written, so that a repeat can be named."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def _parse_int(digits: str) -> float:
    # `int` raises on thousands of digits, without saying where in the file they are. As a float,
    # the number reaches the later checks, which name its field.
    return int(digits) if len(digits) < 18 else float(digits)


def _syntax_fault(text: str, error: json.JSONDecodeError) -> BadMap:
    """The error's line and column, with the common mistakes named plainly."""

    def fault(reason: MapFaults, at: int = error.pos, **params: str) -> BadMap:
        line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
        return BadMap(reason, line=line, column=column, **params)

    before, here = text[: error.pos].rstrip(), text[error.pos : error.pos + 1]
    if error.pos >= len(text.rstrip()):
        return fault(MapFaults.JSON_UNCLOSED)
    if here == ",":
        return fault(MapFaults.JSON_COMMA)
    if here in "]}" and before.endswith(","):
        return fault(MapFaults.JSON_COMMA, len(before) - 1)
    if here in "/#":
        return fault(MapFaults.JSON_COMMENT)
    if here in "'“”‘’":  # noqa: RUF001
        return fault(MapFaults.JSON_QUOTES)
    return fault(MapFaults.JSON_SYNTAX, detail=error.msg.removesuffix(" at").lower())


def _normalize(value: Any, place: str, depth: int) -> Any:
    """A copy with field names and kinds in lower case, and 1.0 as 1. `place` is the JSON path."""
    if depth > _DEEPEST_NESTING:
        raise BadMap(MapFaults.FILE_TOO_DEEP)
    if isinstance(value, (list, tuple)):
        return [_normalize(item, f"{place}[{n}]", depth + 1) for n, item in enumerate(value)]
    if isinstance(value, dict):
        fields = {}
        for written, item in value.pairs if isinstance(value, _JsonObject) else value.items():
            name = written.lower()
            inner = f"{place}.{ascii(name[:24])[1:-1]}".removeprefix(".")
            if _valid_unicode(name, inner) in fields:
                raise BadMap(MapFaults.FIELD_REPEATED, path=inner)
            fields[name] = _normalize(item, inner, depth + 1)
        return fields
    if isinstance(value, str):
        return _valid_unicode(value.lower() if place.endswith(".kind") else value, place)
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return int(value)
    return value


def _valid_unicode(text: str, place: str) -> str:
    if re.search("[\ud800-\udfff]", text):
        raise BadMap(MapFaults.BROKEN_UNICODE, path=place)
    return text


def _structure_fault(error: str) -> BadMap:
    """Read the fault and its place out of one of msgspec's messages."""
    cause, found, path = error.rpartition(" - at `$.")
    cause, path = (cause, path.removesuffix("`")) if found else (error, "")
    if missing := re.match(r"Object missing required field `(\w+)`", cause):
        return BadMap(MapFaults.FIELD_MISSING, path=f"{path}.{missing[1]}".removeprefix("."))
    if cause.startswith("Invalid enum value"):
        value = cause.removeprefix("Invalid enum value ")[:40]
        if path.endswith("side"):
            return BadMap(MapFaults.UNKNOWN_SIDE, path=path, value=value)
        allowed = ", ".join(get_args(TerrainKind if path.startswith("terrain") else Kind))
        return BadMap(MapFaults.UNKNOWN_KIND, path=path, value=value, allowed=allowed)
    if length := re.match(r"Expected `array` of length (\d+)", cause):
        return BadMap(MapFaults.EXPECTED_LENGTH, path=path, length=int(length[1]))
    if types := re.match(r"Expected `(\w+).*`, got `(\w+)`", cause):
        expected, given = types.groups()
        detail = _TYPES[given][0] if given in _TYPES else given
        return BadMap(_TYPES[expected][1], path=path, detail=detail)
    # All that is left is an integer too large for a float.
    return BadMap(MapFaults.NUMBER_RANGE, path=path, most=FARTHEST_COORDINATE)
