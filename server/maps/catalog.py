"""The maps that come with the game, read from their files once.

A file is named `NN-<id>.json` and a chapter's folder `N-<id>`, where the number gives the order.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from ..engine.punball.game import Punball
from ..engine.punball.map_file import read_map
from ..engine.punball.sheet import Sheet

_ROOT = files(__package__)


@cache
def battlefields() -> dict[str, Sheet]:
    return _read_maps(_ROOT / "battlefields")


@cache
def skirmishes() -> dict[str, Sheet]:
    return _read_maps(_ROOT / "skirmishes")


@cache
def chapters() -> dict[str, dict[str, Sheet]]:
    """The missions, by chapter."""
    return {name: _read_maps(folder) for name, folder in _numbered(_ROOT / "missions").items()}


@cache
def missions() -> dict[str, Sheet]:
    return {name: sheet for chapter in chapters().values() for name, sheet in chapter.items()}


@cache
def built_in_maps() -> dict[str, Sheet]:
    """The first is the default."""
    return battlefields() | skirmishes() | missions()


def solution(mission: str) -> bytes:
    """JSON, of the form `{"actions": [...]}`."""
    return (_ROOT / "solutions" / f"{mission}.json").read_bytes()


def catalog_for(game: str) -> Mapping[str, Any]:
    """The `catalog` to pass to this game's `start`. It is empty for a game without maps."""
    return built_in_maps() if game == Punball.name else {}


def _read_maps(folder: Traversable) -> dict[str, Sheet]:
    return {name: read_map(file.read_bytes()) for name, file in _numbered(folder).items()}


def _numbered(folder: Traversable) -> dict[str, Traversable]:
    """A folder's numbered entries by their ids, in order."""
    entries = sorted(folder.iterdir() if folder.is_dir() else [], key=lambda entry: entry.name)
    return {
        entry.name.removesuffix(".json").partition("-")[2]: entry
        for entry in entries
        if entry.name[0].isdigit()
    }
