"""The `punball` command."""

import sys
from io import TextIOWrapper

import typer

from ..local.errors import CannotRun
from . import arena, maps, scores, services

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
app.command()(arena.arena)
app.add_typer(maps.app, name="map")
app.add_typer(scores.app, name="scores")


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # A player's name may hold characters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="replace")
    try:
        app(prog_name="punball")
    except CannotRun as error:
        sys.exit(f"punball: {error}")
