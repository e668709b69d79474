"""Exact numbers, and the bets at which every prize is a whole number of minor units."""

from collections.abc import Iterable
from fractions import Fraction
from math import floor, gcd, lcm
from typing import cast

Rational = int | Fraction

MAX_BET = 100_000_000
_USUAL_BET = 100
_ROUND_BETS = (10, 20, 40, 50, 60, 100, 200, 300, 400, 500, 1_000, 2_000, 5_000, 10_000)
_STEP_MULTIPLES = (1, 2, 3, 5, 10, 20, 50, 100, 200)
_FEWEST_ROUND_BETS = 6


def exact(number: float | Fraction) -> Rational:
    """The number as it was written in decimal: 1.005 is 201/200, not the nearest double."""
    if isinstance(number, int):
        return number
    fraction = Fraction(str(number))
    return fraction.numerator if fraction.denominator == 1 else fraction


def plain(number: Rational) -> float:
    """The number as JSON can hold it."""
    return number.numerator if number.denominator == 1 else float(number)


def round_half_up(number: Rational) -> int:
    return floor(number + Fraction(1, 2))


def whole_weights(weights: Iterable[float | Fraction]) -> tuple[int, ...]:
    """Whole numbers in exactly the same proportions."""
    given = tuple(weights)
    if set(map(type, given)) == {int}:
        return cast("tuple[int, ...]", given)
    numbers = list(map(exact, given))
    scale = lcm(*(number.denominator for number in numbers))
    return tuple(int(number * scale) for number in numbers)


def common_measure(numbers: Iterable[Rational]) -> Fraction:
    """The largest number that goes into each a whole number of times; 0 if there are none."""
    numerator, denominator = 0, 1
    for number in numbers:
        numerator, denominator = gcd(numerator, number.numerator), lcm(denominator, number.denominator)
    return Fraction(numerator, denominator)


def offered_bets(bet_step: int) -> list[int]:
    """Valid bets for a player to choose from: round ones, where enough of those are valid."""
    bets = [bet for bet in _ROUND_BETS if bet % bet_step == 0]
    if len(bets) >= _FEWEST_ROUND_BETS:
        return bets
    return [bet_step * multiple for multiple in _STEP_MULTIPLES if bet_step * multiple <= MAX_BET]


def default_bet(bet_step: int) -> int:
    return min(offered_bets(bet_step), key=lambda bet: abs(bet - _USUAL_BET))
