"""How the multipliers on a win's cells combine."""

from py_maths.core.money import Rational
from py_maths.model.base_game import BaseGame, Symbol

Factor = Rational | None
"""None where no factor applies. That differs from 1, which would outrank a factor of a half."""


def cell_factor(game: BaseGame, symbol: Symbol, *, standing_in: bool) -> Factor:
    counts = {"multiply": True, "once": standing_in, "add": symbol.multiplier > 1}[game.factor_rule]
    return symbol.multiplier if counts else None


def combined(game: BaseGame, first: Factor, second: Factor) -> Factor:
    if first is None or second is None:
        return second if first is None else first
    if game.factor_rule == "multiply":
        return first * second
    return first + second if game.factor_rule == "add" else max(first, second)


def applied(factor: Factor, amount: Rational) -> Rational:
    return amount if factor is None else amount * factor
