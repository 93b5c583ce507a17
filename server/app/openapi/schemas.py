"""The bodies' JSON Schemas: msgspec's, with what the protocol adds to the types themselves."""

from collections.abc import Sequence
from copy import deepcopy
from functools import reduce
from operator import or_
from typing import Any, get_type_hints

import msgspec

from ...engine.punball.map_format import FORMAT_2_FIELDS, MapFile
from ...engine.registry import GAMES
from ...engine.state import Event, State
from ...protocol.http import NewRoom
from ...protocol.parties import NewParty
from .bounds import ASKED_OPTIONS, BOUNDS

Schema = dict[str, Any]

_REFERENCE = "#/components/schemas/{name}"
_NULL = {"type": "null"}
_SMALL_MAP = {
    "format": 2,
    "name": "One tree",
    "size": [20, 20],
    "terrain": [{"kind": "tree", "circle": [10, 10, 1]}],
    "bases": [[10, 18], [10, 2]],
    "units": [
        {"id": "blue", "kind": "tank", "side": 0, "at": [6, 17]},
        {"id": "red", "kind": "tank", "side": 1, "at": [14, 3]},
    ],
}


def reference(kind: type) -> Schema:
    """For a struct, or for `dict`, which stands for any object."""
    return {"type": "object"} if kind is dict else _named(kind.__name__)


def components(bodies: Sequence[type], answers: Sequence[type]) -> dict[str, Schema]:
    """By name, the schemas of these structs and of all that they hold."""
    states = [game.state_type for game in GAMES.values()]
    kinds = {State: reduce(or_, states), Event: reduce(or_, Event.__subclasses__())}
    unions, schemas = _generate([*kinds.values(), *bodies, *answers])
    # A field that is declared as a `State` or an `Event` holds one of its subclasses.
    schemas |= {base.__name__: union for base, union in zip(kinds, unions, strict=False)}
    del schemas["Result"], schemas["MatchOptions"]

    asked, map_parts = _generate(bodies)[1], _generate([MapFile])[1]
    for name, schema in schemas.items():
        for field, limits in BOUNDS.get(name, {}).items():
            _narrow(schema["properties"][field], limits)
        if name not in asked:
            _forbid_nulls(schema)
        elif name not in map_parts:
            _allow_nulls(schema)
    _ignore_in_format_1(schemas["MapFile"])
    schemas["MapFile"]["examples"] = [_SMALL_MAP]
    # Here null stops notices, so the field may not be left out.
    schemas["NotifyRequest"]["required"].append("subscription")
    del schemas["NotifyRequest"]["properties"]["subscription"]["default"]
    _add_options(schemas)
    return dict(sorted(schemas.items()))


def _named(name: str) -> Schema:
    return {"$ref": _REFERENCE.format(name=name)}


def _generate(kinds: Sequence[Any]) -> tuple[Sequence[Schema], dict[str, Schema]]:
    return msgspec.json.schema_components(kinds, ref_template=_REFERENCE)


def _narrow(field: Schema, limits: Schema) -> None:
    """Put the limits on the field's value, or on its alternative to null."""
    field.get("anyOf", [field])[0].update(deepcopy(limits))


def _forbid_nulls(struct: Schema) -> None:
    """An answer leaves out a field that is None."""
    for field in struct.get("properties", {}).values():
        if _NULL in field.get("anyOf", ()):
            field.pop("default", None)
            field["anyOf"].remove(_NULL)
            if len(field["anyOf"]) == 1:
                field.update(field.pop("anyOf")[0])


def _allow_nulls(struct: Schema) -> None:
    """In a request, null is the same as leaving a field out."""
    for name, field in struct["properties"].items():
        if "additionalProperties" in field:
            _allow_null_entries(field)
        if name in struct["required"] or _NULL in field.get("anyOf", ()):
            continue
        if "anyOf" in field:
            field["anyOf"].append(_NULL)
        elif "enum" in field:
            field["enum"].append(None)
        elif "type" in field:
            field["type"] = [field["type"], "null"]


def _allow_null_entries(table: Schema) -> None:
    """They do not count toward its size, so a schema can bound only a table that has none."""
    entry = table["additionalProperties"]
    table["additionalProperties"] = {"anyOf": [entry, _NULL]}
    bound = {"maxProperties": table.pop("maxProperties")}
    table["anyOf"] = [bound, {"not": {"additionalProperties": entry}}]


def _ignore_in_format_1(map_file: Schema) -> None:
    added = {name: map_file["properties"].pop(name) for name in FORMAT_2_FIELDS}
    map_file["anyOf"] = [
        {"properties": {"format": {"const": 1}}},
        {"properties": {"format": {"const": 2}, **added}},
    ]


def _add_options(schemas: dict[str, Schema]) -> None:
    """A new room's `options` are those of its game's state, and each may be left out."""
    games = []
    for game in GAMES.values():
        stated = schemas[get_type_hints(game.state_type)["options"].__name__]
        name = f"New{game.name.title()}Options"
        fields = deepcopy(stated["properties"] | ASKED_OPTIONS.get(game.name, {}))
        schemas[name] = {"title": name, "type": "object", "properties": fields, "required": []}
        _allow_nulls(schemas[name])
        options = {"anyOf": [_named(name), _NULL]}
        games.append({"properties": {"game": {"const": game.name}, "options": options}})
    for request in (NewRoom, NewParty):
        schemas[request.__name__]["anyOf"] = games
