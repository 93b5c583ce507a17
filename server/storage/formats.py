"""Format numbers and migrations, which let two releases share one Redis.

Every stored record carries a format number. A process refuses a record whose number is above the
newest that it knows, because it would drop the fields that it does not know at its next write.
An older record is migrated in memory each time that it is read. Its stored number rises only
when a write needs it, by holding something new or being in a migrated layout. Until then both
releases can use the record.

docs/architecture.md gives the steps for adding a format.
"""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from .errors import NewerFormat

Record = TypeVar("Record")


class Formats(Generic[Record]):
    """The formats, from 1 to `newest`, of one kind of record."""

    def __init__(
        self, what: str, newest: int, migrations: Mapping[int, Callable[[Record], Record]]
    ) -> None:
        """`migrations[n]` turns a record of format n - 1 into one of format n.

        A format that only adds optional fields or new values needs no migration.
        """
        self.what, self.newest = what, newest
        self.migrations = dict(sorted(migrations.items()))
        self.oldest_written = max(migrations, default=1)
        """The lowest format that this release can write: that of its last migration."""

    def check(self, found: int) -> None:
        """Raises `NewerFormat`."""
        if found > self.newest:
            raise NewerFormat(self.what, found, self.newest)

    def migrate(self, found: int, record: Record) -> Record:
        """A record of format `found`, laid out as this release reads it. Raises `NewerFormat`."""
        self.check(found)
        for target, migration in self.migrations.items():
            if found < target:
                record = migration(record)
        return record


ROOM: Formats[dict[str, bytes]] = Formats("This room", newest=2, migrations={})
"""Covers `RoomConfig`, `Position` and every game's state.

Format 2 adds optional fields and values, for small sheets, shared maps, clocks, paired rooms and
abandoned ones.

A migration gets whichever of the hash's fields `founding`, `position` and `first` were read. It
may change how they are laid out, but not the state that clients see: the stored diffs, and the
copies that connected clients hold, must still apply to it.
"""

ROW: Formats[bytes] = Formats("A leaderboard row", newest=1, migrations={})
"""Rows are only checked, never migrated: the leaderboard's Lua reads them as they are stored."""

POOL: Formats[bytes] = Formats("This party or queue", newest=2, migrations={})
"""Covers the record, the archive and a party's terms."""

SHARED_MAP: Formats[bytes] = Formats("This map", newest=2, migrations={})
DAILY_SHEET: Formats[bytes] = Formats("This day's sheet", newest=2, migrations={})
"""Both hold a map file, and so their format rises with that of map files."""

PUSH_KEY: Formats[bytes] = Formats("The site's push key", newest=2, migrations={})
PUSH_SUBSCRIPTION: Formats[bytes] = Formats("This push subscription", newest=2, migrations={})
