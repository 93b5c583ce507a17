"""`punball map`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..engine.errors import BadOptions
from ..local.errors import CannotRun

if TYPE_CHECKING:
    from ..engine.punball.sheet import Sheet

app = typer.Typer(help="Work with map files.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def check(file: Annotated[str, typer.Argument(help="A map file.")]) -> None:
    """Draw a map if it can be played on; else name each fault and its place."""
    from ..engine.punball.map_drawing import LEGEND, draw_map

    sheet = open_map(file)
    print(draw_map(sheet), LEGEND, sep="\n")
    for side in (0, 1):
        army = Counter(unit.kind for unit in sheet.armies.values() if unit.side == side)
        print(f"Side {side}:", ", ".join(f"{kind} × {count}" for kind, count in army.items()))
    print(f"{sheet.name}, {sheet.size[0]:g} × {sheet.size[1]:g} squares, can be played on.")


def open_map(file: str) -> "Sheet":
    """Read and check the map at this path. Raises `CannotRun`."""
    from ..engine.punball.map_file import read_map
    from ..engine.punball.map_format import LARGEST_FILE

    try:
        with Path(file).open("rb") as stream:
            return read_map(stream.read(LARGEST_FILE + 1))
    except OSError as error:
        raise CannotRun(f"{file}: {error.strerror}") from error
    except BadOptions as error:
        faults = [fault.failure for fault in error.faults] or [error]
        raise CannotRun("\n".join(f"{file}: {fault}" for fault in faults)) from error
