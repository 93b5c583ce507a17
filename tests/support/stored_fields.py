"""Lists every field of a stored room, queue or party. Run it as a script to record a new format's."""

from msgspec import inspect

from punball.engine.registry import GAMES
from punball.matchmaking.queue import Queue
from punball.notices.recipient import Recipient
from punball.pairing.terms import Terms
from punball.parties.party import PartyPool
from punball.rooms.room import Position, RoomConfig


def stored_fields(path, kind):
    """A line for each field, with its type or the values that it can have. `?` marks optional."""
    match kind:
        case inspect.StructType():
            for at, field in enumerate(kind.fields):
                name = f"{at}:{field.name}" if kind.array_like else field.encode_name
                optional = "" if field.required else "?"
                yield from stored_fields(f"{path}.{name}{optional}", field.type)
        case inspect.UnionType():
            for member in kind.types:
                yield from stored_fields(path, member)
        case inspect.TupleType():
            for at, item in enumerate(kind.item_types):
                yield from stored_fields(f"{path}[{at}]", item)
        case inspect.VarTupleType():
            yield from stored_fields(f"{path}[]", kind.item_type)
        case inspect.DictType():
            yield from stored_fields(f"{path}{{}}", kind.value_type)
        case inspect.LiteralType():
            yield f"{path} {' '.join(map(repr, kind.values))}"
        case _:
            yield f"{path} {type(kind).__name__.removesuffix('Type').lower()}"


def all_stored_fields():
    kinds = {"config": RoomConfig, "position": Position, "recipient": Recipient}
    kinds |= {"queue": Queue, "party": PartyPool, "terms": Terms}
    kinds |= {name: game.state_type for name, game in GAMES.items()}
    return [line for name in kinds for line in stored_fields(name, inspect.type_info(kinds[name]))]


if __name__ == "__main__":
    print(*all_stored_fields(), sep="\n")
