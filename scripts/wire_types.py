"""Write the protocol's types and the rules' figures as TypeScript, for the page to import.

This runs inside the wheel's build too, so the modules that it reads may import only msgspec.
"""

import importlib
import json
import sys
from enum import IntEnum
from pathlib import Path
from string import Formatter
from types import ModuleType, UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints

import msgspec
from msgspec import inspect

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / "client/src/generated/wire.ts"
SHARED_MODULES = [
    "engine.state",
    "engine.errors",
    "engine.names",
    "protocol.messages",
    "protocol.close_codes",
    "protocol.http",
    "protocol.limits",
    "protocol.queue",
    "protocol.parties",
    "protocol.made_up_names",
    "protocol.reasons",
]
GAME_FILES = [
    "engine/*/figures.py",
    "engine/*/state.py",
    "engine/*/map_format.py",
    "engine/*/map_ids.py",
    "engine/*/reasons.py",
    "bot_worker/*/ladder.py",
    "bot_worker/*/news.py",
]

SCALARS: dict[type[inspect.Type], str] = {
    inspect.AnyType: "unknown",
    inspect.BoolType: "boolean",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.StrType: "string",
}


def spell(kind: inspect.Type) -> str:
    match kind:
        case inspect.Metadata():
            return spell(kind.type)
        case inspect.StructType():
            return kind.cls.__name__
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, kind.values))
        case inspect.UnionType():
            return " | ".join(spell(t) for t in kind.types if not isinstance(t, inspect.NoneType))
        case inspect.TupleType():
            return f"readonly [{', '.join(map(spell, kind.item_types))}]"
        case inspect.VarTupleType():
            return f"readonly ({spell(kind.item_type)})[]"
        case inspect.DictType():
            return f"Readonly<Record<string, {spell(kind.value_type)}>>"
    return SCALARS[type(kind)]


def interface(struct: inspect.StructType) -> str:
    lines = [f"export interface {struct.cls.__name__} {{"]
    if struct.tag_field:
        tag = "string" if struct.cls.__subclasses__() else json.dumps(struct.tag)
        lines.append(f"  readonly {struct.tag_field}: {tag};")
    for field in struct.fields:
        optional = "" if field.required else "?"
        lines.append(f"  readonly {field.encode_name}{optional}: {spell(field.type)};")
    return "\n".join([*lines, "}"])


def constant(name: str, value: Any) -> str:
    return f"export const {name} = {json.dumps(value)} as const;"


def declaration(module: ModuleType, name: str, value: Any) -> str | None:
    if name.startswith("_"):
        return None
    if isinstance(value, type) and issubclass(value, msgspec.Struct):
        struct = inspect.type_info(value)
        assert isinstance(struct, inspect.StructType)
        own = value.__module__ == module.__name__
        return interface(struct) if own and (struct.fields or struct.tag_field) else None
    if isinstance(value, type) and issubclass(value, IntEnum) and value is not IntEnum:
        return constant(name, dict(value.__members__))
    if isinstance(value, UnionType) or get_origin(value) in (Literal, tuple, dict):
        return f"export type {name} = {spell(inspect.type_info(value))};"
    if name.isupper() and isinstance(value, int | float | str | dict | tuple):
        return constant(name, msgspec.to_builtins(value))
    return None


def reason_params() -> str:
    """An interface whose keys are all the reasons. See `Reason` in engine/errors.py."""
    lines = ["export interface ReasonParams {"]
    for table in importlib.import_module("server.engine.errors").Reason.__subclasses__():
        for reason in table:
            fields = "; ".join(
                f"{name}: {'number' if spec else 'string'}"
                for _, name, spec, _ in Formatter().parse(reason.template)
                if name
            )
            lines.append(f"  readonly {reason.name.lower()}: {{ {fields} }};")
    return "\n".join([*lines, "}"])


def known_values() -> dict[str, tuple[str, ...]]:
    """The lists that a later release may add to, so that the page can tell a value that is new."""
    state = importlib.import_module("server.engine.state")
    endings = (get_type_hints(result)["reason"] for result in state.Result.__subclasses__())
    return {
        "MODES": get_args(state.Mode),
        "STATUSES": get_args(state.Status),
        "END_REASONS": tuple(sorted({reason for each in endings for reason in get_args(each)})),
        "EVENT_NAMES": tuple(each.__struct_config__.tag for each in state.Event.__subclasses__()),
    }


def main() -> None:
    sys.path.insert(0, str(ROOT))
    server = ROOT / "server"
    games = sorted(path for pattern in GAME_FILES for path in server.glob(pattern))
    names = SHARED_MODULES + [".".join(p.relative_to(server).with_suffix("").parts) for p in games]
    declared: dict[str, str] = {}
    for module in [importlib.import_module(f"server.{name}") for name in names]:
        for name, value in vars(module).items():
            text = declaration(module, name, value)
            if text and declared.setdefault(name, text) != text:
                sys.exit(f"{module.__name__}.{name}: another module gives that name a meaning")
    declared["ReasonParams"] = reason_params()
    declared |= {name: constant(name, values) for name, values in known_values().items()}
    header = "// Generated by scripts/wire_types.py from the server's definitions. Do not edit."
    TARGET.parent.mkdir(exist_ok=True)
    TARGET.write_text("\n\n".join([header, *declared.values()]) + "\n")


if __name__ == "__main__":
    main()
