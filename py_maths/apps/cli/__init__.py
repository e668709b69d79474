"""The `py-maths` command."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from py_maths.apps.cli.books import books
from py_maths.apps.cli.check import check
from py_maths.apps.cli.clip import clip
from py_maths.apps.cli.export import export
from py_maths.apps.cli.games import games
from py_maths.apps.cli.generate import generate
from py_maths.apps.cli.par import par
from py_maths.apps.cli.play import play
from py_maths.apps.cli.rgs import rgs
from py_maths.apps.cli.simulate import simulate
from py_maths.apps.cli.spin import spin
from py_maths.core.errors import InputError

_BAD_INPUT = 2

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(play)
app.command()(games)
app.command()(spin)
app.command()(par)
app.command()(simulate)
app.command()(generate)
app.command()(books)
app.command()(export)
app.command()(clip)
app.command()(check)
app.command()(rgs)


def _print_version(is_wanted: bool) -> None:
    if is_wanted:
        typer.echo(f"py-maths {version('py-maths')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Play, price, simulate and tune slot games. Play money only."""


def main() -> None:
    try:
        app(prog_name="py-maths")
    except InputError as error:
        typer.echo(f"Error: {error}", err=True)
        sys.exit(_BAD_INPUT)
