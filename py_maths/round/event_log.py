"""Collecting a round's events, with their amounts as money."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from py_maths.core.money import Rational, plain
from py_maths.model.coins import Coin
from py_maths.round.events import CellFactor, CellJson, CoinJson, Event, JackpotJson, PaymentJson
from py_maths.round.wager import Payment, Wager
from py_maths.spin.spinner import Spin
from py_maths.symbols import Cell


class ToldBoard(NamedTuple):
    spin: Spin
    won: int
    """In units, before any bonus's multiplier."""


class EventLog:
    """The events are in the order shown."""

    def __init__(self, wager: Wager, units: int) -> None:
        self.wager = wager
        self.events: list[Event] = []
        self.last_board: ToldBoard | None = None
        """The latest spin told. None while a bonus has started and told no spin."""
        self.units = units

    def add(self, event: Event) -> None:
        self.events.append(event)

    def from_units(self, units: Rational) -> int:
        return int(units * self.wager.bet // self.units)

    def from_bets(self, bets: Rational) -> int:
        return int(bets * self.wager.bet)

    def payment_json(self, payment: Payment) -> PaymentJson:
        paid = PaymentJson(
            amount=self.from_units(payment.amount), round_win=self.from_units(payment.round_win)
        )
        return {**paid, "uncapped_amount": self.from_units(payment.uncapped)} if payment.uncapped else paid

    def coins_json(self, coins: Mapping[Cell, Coin]) -> list[CoinJson]:
        """Column by column."""
        return [self._coin_json(cell, coins[cell]) for cell in sorted(coins)]

    def _coin_json(self, cell: Cell, coin: Coin) -> CoinJson:
        col, row = cell
        shown = CoinJson(col=col, row=row, value=self.from_bets(coin.value))
        return {**shown, "jackpot": coin.jackpot} if coin.jackpot else shown


def cell_json(cell: Cell) -> CellJson:
    col, row = cell
    return {"col": col, "row": row}


def cells_json(cells: Iterable[Cell]) -> list[CellJson]:
    return list(map(cell_json, cells))


def factors_json(factors: Mapping[Cell, Rational]) -> list[CellFactor]:
    return [{**cell_json(cell), "factor": plain(factor)} for cell, factor in factors.items()]


def jackpots_json(jackpots: Mapping[str, Rational], bet: int) -> list[JackpotJson]:
    return [{"name": name, "value": int(bets * bet)} for name, bets in jackpots.items()]
