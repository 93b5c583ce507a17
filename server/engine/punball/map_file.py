"""Parsing a map file. It forgives what editors do to a file, and says where any fault is."""

import json
import re
from typing import Any, get_args

import msgspec

from .figures import Kind
from .map_check import check_layout
from .map_format import LARGEST_FILE, MAP_FORMAT, BadMap, MapFile, TerrainKind
from .sheet import Sheet

_DEEPEST_NESTING = 16
_TOO_DEEP = "The file nests its brackets far deeper than a map does."
_TOO_LARGE = f"A map file is at most {LARGEST_FILE // 1024} KiB."
_PLAIN_WORDS = {
    "`float`": "a number",
    "`int`": "a whole number",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`array | null`": "a list",
    "`object`": "an object",
    "`null`": "null",
    "Object missing required field": "missing",
    "Expected": "expected",
}


def read_map(raw: bytes) -> Sheet:
    """Check a file in any Unicode encoding, and open it for play. Raises `BadMap`."""
    if len(raw) > LARGEST_FILE:
        raise BadMap(_TOO_LARGE)
    return check_map(_parse(_decode(raw)))


def check_map(document: object) -> Sheet:
    """Like `read_map`, for a document that is already parsed."""
    if not isinstance(document, dict):
        raise BadMap('A map is one JSON object, which starts {"format": 1, ...')
    fields = _normalize(document, "", 0)
    if len(json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()) > LARGEST_FILE:
        raise BadMap(_TOO_LARGE)
    # Checked first, since another format may have any structure.
    if isinstance(fields.get("format"), int) and fields["format"] != MAP_FORMAT:
        raise BadMap(f"format: this version of Punball reads only maps of format {MAP_FORMAT}.")
    try:
        game_map = msgspec.convert(fields, MapFile)
    except msgspec.ValidationError as error:
        raise BadMap(_explain_validation_error(str(error))) from None
    check_layout(game_map)
    return Sheet(msgspec.json.encode(game_map))


def _decode(raw: bytes) -> str:
    encoding = json.detect_encoding(raw)
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw[: error.start].count(b"\n") + 1
        raise BadMap(f"line {line}: this is not Unicode text. Save the file as UTF-8.") from None


def _parse(text: str) -> object:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise BadMap("The file is empty.")
    try:
        return json.loads(text, object_pairs_hook=_JsonObject, parse_int=_parse_int)
    except RecursionError:
        raise BadMap(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise BadMap(_syntax_fault(text, error)) from None


class _JsonObject(dict[str, Any]):
    """An object that remembers its fields as they were written, so that a repeat can be named."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def _parse_int(digits: str) -> float:
    # `int` raises on thousands of digits, without saying where in the file they are. As a float,
    # the number reaches the later checks, which name its field.
    return int(digits) if len(digits) < 18 else float(digits)


def _syntax_fault(text: str, error: json.JSONDecodeError) -> str:
    """The error's line and column, with the common mistakes named plainly."""
    at, cause = error.pos, f"this is not JSON ({error.msg.removesuffix(' at').lower()})"
    before, here = text[:at].rstrip(), text[at : at + 1]
    if at >= len(text.rstrip()):
        cause = "the file ends before its brackets are closed"
    elif here == ",":
        cause = "a stray comma"
    elif here in "]}" and before.endswith(","):
        at, cause = len(before) - 1, "a stray comma"
    elif here in "/#":
        cause = "JSON has no comments"
    elif here in "'“”‘’":  # noqa: RUF001
        cause = 'JSON needs straight double quotes (")'
    line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
    return f"line {line}, column {column}: {cause}."


def _normalize(value: Any, place: str, depth: int) -> Any:
    """A copy with field names and kinds in lower case, and 1.0 as 1. `place` is the JSON path."""
    if depth > _DEEPEST_NESTING:
        raise BadMap(_TOO_DEEP)
    if isinstance(value, (list, tuple)):
        return [_normalize(item, f"{place}[{n}]", depth + 1) for n, item in enumerate(value)]
    if isinstance(value, dict):
        fields = {}
        for written, item in value.pairs if isinstance(value, _JsonObject) else value.items():
            name = _valid_unicode(written, place or "The map").lower()
            inner = f"{place}.{ascii(name[:24])[1:-1]}".removeprefix(".")
            if name in fields:
                raise BadMap(f"{inner}: this field is given twice.")
            fields[name] = _normalize(item, inner, depth + 1)
        return fields
    if isinstance(value, str):
        return _valid_unicode(value.lower() if place.endswith(".kind") else value, place)
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return int(value)
    return value


def _valid_unicode(text: str, place: str) -> str:
    if re.search("[\ud800-\udfff]", text):
        raise BadMap(f"{place}: this text holds broken Unicode.")
    return text


def _explain_validation_error(error: str) -> str:
    """Put one of msgspec's messages in a map maker's words, with its place first."""
    cause, found, place = error.rpartition(" - at `$.")
    cause, place = (cause, place.removesuffix("`")) if found else (error, "The map")
    if cause.startswith("Invalid enum value"):
        kinds = get_args(TerrainKind if place.startswith("terrain") else Kind)
        allowed = "0 or 1" if place.endswith("side") else f"one of {', '.join(kinds)}"
        return f"{place}: {cause.removeprefix('Invalid enum value ')[:40]} is not {allowed}."
    for jargon, plain in _PLAIN_WORDS.items():
        cause = cause.replace(jargon, plain)
    return f"{place}: {cause}."
