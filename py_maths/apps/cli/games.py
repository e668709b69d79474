"""`py-maths games`."""

import typer

from py_maths.apps.cli.common import JsonOption, print_json
from py_maths.loading.games import load_game
from py_maths.loading.text import SHIPPED_GAMES
from py_maths.presentation.view import view_of


def games(*, as_json: JsonOption = False) -> None:
    """List the shipped games."""
    if as_json:
        print_json(SHIPPED_GAMES)
        return
    for name in SHIPPED_GAMES:
        view = view_of(load_game(name))
        typer.echo(f"{name:<21} {view['name']:<18} {', '.join(view['features'])}")
