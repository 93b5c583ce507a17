"""The maps that come with the game."""

from functools import cache
from importlib.resources import files

from .map_file import read_map
from .sheet import Sheet


@cache
def built_in() -> dict[str, Sheet]:
    """Each map by its id, in the order of the files, which are named `NN-<id>.json`."""
    folder = files(__package__) / "maps"
    names = sorted(entry.name for entry in folder.iterdir() if entry.name.endswith(".json"))
    return {
        name.removesuffix(".json").partition("-")[2]: read_map((folder / name).read_bytes())
        for name in names
    }
