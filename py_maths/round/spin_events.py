"""A round's book of events, and the events that show one spin."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from py_maths.core.json_data import Json
from py_maths.core.money import Rational, plain
from py_maths.model.steps import RevealStep
from py_maths.spin.machine import Machine
from py_maths.spin.spinner import Spin
from py_maths.spin.wins import Win, factors_in, wins_of
from py_maths.symbols import Board, Cell


def cells_json(cells: Iterable[Cell]) -> list[Json]:
    return [{"col": col, "row": row} for col, row in cells]


def jackpots_json(jackpots: Mapping[str, Rational], bet: int) -> list[Json]:
    return [{"name": name, "value": int(bets * bet)} for name, bets in jackpots.items()]


class Book:
    """Collects events in the order shown, in minor units, and keeps the round's win so far."""

    def __init__(self, machine: Machine, bet: int) -> None:
        self.machine = machine
        self.bet = bet
        self.events: list[Json] = []
        self.round_win = 0

    def add(self, event_type: str, **fields: object) -> None:
        self.events.append({"type": event_type, **fields})

    def pay(self, event_type: str, amount: int, **fields: object) -> None:
        self.round_win += amount
        self.add(event_type, **fields, amount=amount, round_win=self.round_win)

    def from_units(self, units: Rational) -> int:
        return int(units * (self.bet // self.machine.units))

    def from_bets(self, bets: Rational) -> int:
        return int(bets * self.bet)

    def coins_json(self, coins: Mapping[Cell, Rational]) -> list[Json]:
        """Coins with values in total bets, column by column."""
        return [
            {"col": col, "row": row, "value": self.from_bets(coins[col, row])} for col, row in sorted(coins)
        ]


@dataclass(frozen=True)
class Staging:
    """What a spin's events need to know of the round around it."""

    bonus: str | None = None
    multiplier: Rational = 1
    sticking: Sequence[int] = ()
    """Reels that are stuck from the next spin on."""
    suspense: Sequence[int] = ()
    coins: Mapping[str, Mapping[Cell, Rational]] = field(default_factory=dict)
    """For each coin symbol, the value in total bets on each cell that shows it at some point."""
    jackpots: Sequence[Json] = ()


def add_spin(book: Book, spin: Spin, staging: Staging) -> None:
    board: Board = spin.landed()
    book.add(
        "spin",
        **_board_json(book, board, staging),
        bonus=staging.bonus,
        stops=spin.stops,
        stuck_reels=sorted(spin.spinner.stuck),
        walkers=cells_json((walker.col, walker.row) for walker in spin.walkers),
        suspense=list(staging.suspense),
        jackpots=list(staging.jackpots),
    )
    for step, changed in spin.changes:
        if cells := _differences(board, changed):
            sharing = {"shared": step.shared} if isinstance(step, RevealStep) else {}
            book.add(step.kind, **_board_json(book, changed, staging), cells=cells_json(cells), **sharing)
        board = changed

    if expanded := spin.expanded():
        book.add(
            "expand",
            **_board_json(book, [column.shown for column in spin.columns], staging),
            cells=cells_json((reel, board[reel].index(wild)) for reel, wild in expanded),
            sticks=all(reel in staging.sticking for reel, _ in expanded),
        )
    if amount := book.from_units(spin.win * staging.multiplier):
        book.pay(
            "wins",
            amount,
            wins=[_win_json(book, spin, win, staging.multiplier) for win in wins_of(spin)],
            multiplier=plain(staging.multiplier),
            celebrate=book.round_win + amount > book.bet,
        )


def _board_json(book: Book, board: Board, staging: Staging) -> Json:
    symbols = book.machine.game.symbols
    showing = {
        (col, row): value
        for coin, values in staging.coins.items()
        for (col, row), value in values.items()
        if symbols[board[col][row]].pays_as == coin
    }
    return {"grid": [list(column) for column in board], "coins": book.coins_json(showing)}


def _differences(before: Board, after: Board) -> list[Cell]:
    return [
        (col, row)
        for col, column in enumerate(before)
        for row, name in enumerate(column)
        if name != after[col][row]
    ]


def _win_json(book: Book, spin: Spin, win: Win, multiplier: Rational) -> Json:
    game = book.machine.game
    counts = {(col, row): game.symbols[spin.columns[col].shown[row]].split_count for col, row in win.cells}
    return {
        "mode": win.mode,
        "symbol": win.symbol,
        "count": win.length,
        "cells": cells_json(win.cells),
        "line": win.line,
        "path": None if win.line is None else list(game.paylines[win.line]),
        "ways": win.ways,
        "factors": [
            {"col": col, "row": row, "factor": plain(factor)}
            for (col, row), factor in factors_in(win, spin, game).items()
        ],
        "splits": [
            {"col": col, "row": row, "count": count}
            for (col, row), count in counts.items()
            if count > 1 and win.mode == "ways"
        ],
        "plain_amount": book.from_units(win.plain_amount),
        "amount": book.from_units(win.amount * multiplier),
    }
