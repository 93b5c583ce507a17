"""`punball` as a later release with one more format would run: `next_release.py CHANGE ARGS…`.

With `adds`, a room needs that format only while a side is named "New", which stands for any new
field or value. With `deflates`, the format stores a room's records compressed, so it has a
migration, and every write needs it.
"""

import sys
import zlib

from punball.cli import main
from punball.rooms import store
from punball.rooms.room import PositionEncoder
from punball.storage import formats

NEXT = formats.ROOM.newest + 1


def program(change):
    return [sys.executable, "-P", __file__, change]


def adds():
    needed = store._format_for
    store._format_for = lambda game, at: NEXT if "New" in at.state.names else needed(game, at)
    return {}


def deflates():
    encode, config, position = store.encode, store.decode_config, store.decode_position
    store.encode = lambda record: zlib.compress(encode(record))
    PositionEncoder.encode = lambda _, position, __: store.encode(position)
    store.decode_config = lambda stored: config(zlib.decompress(stored))
    store.decode_seq = lambda header: None
    store.decode_position = lambda game, stored: position(game, zlib.decompress(stored))
    return {NEXT: lambda fields: {name: zlib.compress(value) for name, value in fields.items()}}


if __name__ == "__main__":
    migrations = {"adds": adds, "deflates": deflates}[sys.argv.pop(1)]()
    formats.ROOM = formats.Formats(formats.ROOM.what, NEXT, formats.ROOM.migrations | migrations)
    main()
