"""The maps that come with the game, read from their files once."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from ..engine.punball.game import Punball
from ..engine.punball.map_file import read_map
from ..engine.punball.sheet import Sheet


@cache
def battlefields() -> dict[str, Sheet]:
    """The ten battlefields by id, in the order of their files, which are named `NN-<id>.json`."""
    folder = files(__package__) / "battlefields"
    names = sorted(entry.name for entry in folder.iterdir() if entry.name.endswith(".json"))
    return {
        name.removesuffix(".json").partition("-")[2]: read_map((folder / name).read_bytes())
        for name in names
    }


def catalog_for(game: str) -> Mapping[str, Any]:
    """The `catalog` to pass to this game's `start`. It is empty for a game without maps."""
    return battlefields() if game == Punball.name else {}
