"""The `punball` command."""

import sys
from io import TextIOWrapper
from typing import Annotated

import typer

from ..local.errors import CannotRun
from . import arena, backups, maps, rooms, scores, services
from .options import ignore_service_links

app = typer.Typer(
    help="Punball: the pencil war from the back of an exercise book, played live in a browser.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(services.serve)
app.command()(services.web)
app.command()(services.bots)
app.command()(backups.backup)
app.command()(backups.restore)
app.command()(arena.arena)
app.add_typer(maps.app, name="map")
app.add_typer(rooms.app, name="rooms")
app.add_typer(scores.app, name="scores")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"punball {version('punball')}")
        raise typer.Exit


_VERSION = typer.Option("--version", help="Show the version.", callback=_print_version)


@app.callback()
def _global_options(version: Annotated[bool, _VERSION] = False) -> None:
    pass


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # A player's name may hold characters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="replace")
    ignore_service_links()
    try:
        app(prog_name="punball")
    except CannotRun as error:
        sys.exit(f"punball: {error}")
