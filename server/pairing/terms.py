"""What paired players play, and the making of their room."""

import random
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct

from ..maps import catalog
from ..rooms import lobby, sheets
from ..rooms.room import RoomConfig
from ..rooms.store import RoomStore
from .pool import Pairing


class Terms(Struct, frozen=True, gc=False):
    """A game and its options. Unless they name a map, each match is on a skirmish at random."""

    game: str
    options: dict[str, Any]
    deflated_map: bytes = b""
    """A copy of the named map, since a shared map or a daily sheet may expire."""
    custom: bool = False

    @classmethod
    def check(cls, game: str, options: Mapping[str, Any], maps: Mapping[str, Any]) -> "Terms":
        """Slow for a large map of the user's own. Raises `BadOptions`."""
        config, state = lobby.lay_out(game, "paired", options, maps)
        checked = msgspec.to_builtins(state)["options"]
        if options.get("map") is None:
            checked.pop("map", None)
            return cls(game, checked)
        return cls(game, checked, config.deflated_map, config.custom)

    async def make_room(
        self, store: RoomStore, pairing: Pairing, now: int, party: str | None = None
    ) -> None:
        """Harmless to repeat."""
        options, maps = self.options, catalog.catalog_for(self.game)
        if self.deflated_map:
            config = RoomConfig(self.game, b"", self.deflated_map, self.custom, None)
            maps = {options["map"]: (await sheets.open_room(pairing.room, config)).sheet}
        elif maps:
            options = options | {"map": random.choice(list(catalog.skirmishes()))}
        layout = lobby.lay_out(self.game, "paired", options, maps)
        names, players = pairing.names, pairing.players
        await lobby.create_paired(store, pairing.room, layout, names, players, now, party)
