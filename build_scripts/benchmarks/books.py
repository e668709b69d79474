"""Stake Engine's books of each newer game, in CPU time on one core, against the yardstick."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.benchmarks.maths import measured, yardstick_game
from py_maths import load_game
from py_maths.books import USUAL_BOOKS
from py_maths.books.writing import checked_order, write_books

GAMES = ("link", "strike", "cash-collect", "special-coins", "tumble", "variable-ways")
BOOKS_OF_A_BUY = 8_000
"""Each is a whole bonus."""


def main() -> None:
    yardstick = yardstick_game()
    for name in GAMES:
        game = load_game(name)
        for mode in (game.checked_mode(None), *game.modes):
            rounds = BOOKS_OF_A_BUY if mode.bonus else USUAL_BOOKS
            order = checked_order(game, rounds=rounds, seed=0, modes=[mode.name])
            with TemporaryDirectory() as folder:
                seconds, spins = measured(yardstick, partial(write_books, order, Path(folder)))
                size = sum(path.stat().st_size for path in Path(folder).iterdir())
            print(
                f"{name}, {mode.name}: {rounds:,} books in {seconds:.0f} s, {size / 1e6:.1f} MB; "
                f"as long as {spins:,.0f} yardstick spins",
                flush=True,
            )
