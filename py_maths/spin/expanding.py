"""The expanding symbol of free spins, which pays on every line for the reels that show it anywhere."""

from fractions import Fraction
from typing import NamedTuple

from py_maths.core.money import Rational
from py_maths.spin.evaluator import Evaluator
from py_maths.spin.gauges import Gauge


class ExpandingSymbol(NamedTuple):
    symbol: str
    gauge: Gauge
    line_wins: tuple[Rational, ...]
    """What one line pays for each number of reels, in units."""
    lines: int

    @staticmethod
    def on(evaluator: Evaluator, symbol: str) -> "ExpandingSymbol":
        game, lines = evaluator.game, len(evaluator.paylines)
        credit = Fraction(evaluator.units, game.credits_at(lines))
        pay = game.line_pay(symbol, evaluator.mode)
        wins = tuple(pay.table.at(reels) * credit if pay else 0 for reels in range(len(game.rows) + 1))
        gauge = Gauge(game.forms_of(symbol), counts_reels=True, as_shown=True)
        return ExpandingSymbol(symbol, gauge, wins, lines)

    def win(self, reels: int) -> int:
        return int(self.line_wins[reels] * self.lines)
