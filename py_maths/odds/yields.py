"""What each winning combination adds to a spin's mean."""

from typing import NamedTuple

from py_maths.model.base_game import Pay, WinMode


class Combination(NamedTuple):
    mode: WinMode
    symbol: str
    length: int
    of: str = ""
    """What a collector collects. Its `length` is the number of collectors."""
    mix: tuple[str, ...] = ()

    @staticmethod
    def paid_by(pay: Pay, length: int) -> "Combination":
        return Combination(pay.mode, pay.symbol, length, mix=pay.mix)


class Yield(NamedTuple):
    """A share of one combination's figures. Shares of the same combination add up."""

    combination: Combination
    hits: float
    """How many times a spin wins it, on average."""
    win: float
    """What that adds to the mean win, in units."""

    def scaled(self, probability: float) -> "Yield":
        return Yield(self.combination, self.hits * probability, self.win * probability)
