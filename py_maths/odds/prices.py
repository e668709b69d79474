"""Prices, and their algebra. A price's type says how much is known of the win.

A `Price` knows the mean, `Moments` the variance too, and a `Distribution` every win. An `Estimate` is a
mean that was measured. Two prices combine into one that knows only what both do.

None is changed once made. They are not frozen only because that would slow every operation.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate, repeat
from math import fsum, sqrt
from operator import add, mul


@dataclass(slots=True)
class Price:
    """An event's probability, and sums over that event alone of the win and of the spins played.

    `a + b` is either of two events that exclude each other. `a * b` is one after the other, independently.
    """

    probability: float
    win: float = 0.0
    spins: float = 0.0

    def __add__(self, other: "Price") -> "Price":
        if isinstance(other, Estimate):
            return other + self
        return Price(self.probability + other.probability, self.win + other.win, self.spins + other.spins)

    def __mul__(self, other: "Price") -> "Price":
        if isinstance(other, Estimate):
            return other * self
        mine, theirs = self.probability, other.probability
        return Price(
            mine * theirs, self.win * theirs + mine * other.win, self.spins * theirs + mine * other.spins
        )

    def repeated(self) -> "Price":
        """The event any number of times in a row: 1 + a + a² + …"""
        times = 1 / (1 - self.probability)
        return Price(times, self.win * times**2, self.spins * times**2)

    def sums(self) -> tuple[float, ...]:
        return self.probability, self.win, self.spins

    @property
    def interval(self) -> tuple[float, float]:
        """Where `win` truly lies."""
        return self.win, self.win


@dataclass(slots=True)
class Moments(Price):
    win_squared: float = 0.0

    def __add__(self, other: Price) -> Price:
        if not isinstance(other, Moments):
            return Price.__add__(self, other)
        return Moments(
            self.probability + other.probability,
            self.win + other.win,
            self.spins + other.spins,
            self.win_squared + other.win_squared,
        )

    def __mul__(self, other: Price) -> Price:
        if not isinstance(other, Moments):
            return Price.__mul__(self, other)
        mine, theirs = self.probability, other.probability
        return Moments(
            mine * theirs,
            self.win * theirs + mine * other.win,
            self.spins * theirs + mine * other.spins,
            self.win_squared * theirs + 2 * self.win * other.win + mine * other.win_squared,
        )

    def repeated(self) -> Price:
        times, win, spins = Price.repeated(self).sums()
        return Moments(times, win, spins, self.win_squared * times**2 + 2 * self.win**2 * times**3)

    def sums(self) -> tuple[float, ...]:
        return self.probability, self.win, self.spins, self.win_squared

    @property
    def sigma(self) -> float:
        return sqrt(max(0.0, self.win_squared - self.win**2))


@dataclass(slots=True, kw_only=True)
class Distribution(Moments):
    chances: Mapping[int, float]
    """The probability of each win together with the event."""

    def __add__(self, other: Price) -> Price:
        both = Moments.__add__(self, other)
        if not isinstance(other, Distribution):
            return both
        return Distribution(*both.sums(), chances=_merged([*self.chances.items(), *other.chances.items()]))

    def __mul__(self, other: Price) -> Price:
        both = Moments.__mul__(self, other)
        if not isinstance(other, Distribution):
            return both
        pairs = (
            (win + more, chance * other_chance)
            for win, chance in self.chances.items()
            for more, other_chance in other.chances.items()
        )
        return Distribution(*both.sums(), chances=_merged(pairs))


@dataclass(slots=True, kw_only=True)
class Estimate(Price):
    """`win` lies from `low` to `high`. Bounds combine as they are, which errs on the wide side."""

    low: float
    high: float

    def __add__(self, other: Price) -> Price:
        return _estimated(add, self, other)

    def __mul__(self, other: Price) -> Price:
        return _estimated(mul, self, other)

    def repeated(self) -> Price:
        return _estimated(Price.repeated, self)

    @property
    def interval(self) -> tuple[float, float]:
        return self.low, self.high


def moments_of(outcomes: Iterable[tuple[float, float]]) -> Moments:
    """From `(win, probability)` pairs. It is far cheaper to combine than their distribution."""
    pairs = list(outcomes)
    return Moments(
        probability=fsum(probability for _, probability in pairs),
        win=fsum(probability * win for win, probability in pairs),
        win_squared=fsum(probability * win * win for win, probability in pairs),
    )


def distribution_of(outcomes: Iterable[tuple[int, float]]) -> Distribution:
    """From `(win, probability)` pairs."""
    chances = _merged(outcomes)
    return Distribution(*moments_of(chances.items()).sums(), chances=chances)


def no_win(probability: float = 1.0, *, spins: float = 0.0) -> Distribution:
    """An event that wins nothing, in so many spins on average."""
    return Distribution(probability, spins=probability * spins, chances={0: probability})


NEVER = Distribution(0.0, chances={})


def mixture(cases: Iterable[tuple[float, Price]]) -> Price:
    """One of several prices, each with its chance."""
    return sum((price * no_win(chance) for chance, price in cases), NEVER)


def random_number_of(price: Price, chances: Mapping[int, float]) -> Price:
    """So many events in a row, given the chance of each number."""
    by_number: list[Price] = list(accumulate(repeat(price, max(chances, default=0)), mul, initial=no_win()))
    return mixture((chance, by_number[number]) for number, chance in chances.items())


def _merged(outcomes: Iterable[tuple[int, float]]) -> dict[int, float]:
    chances: dict[int, float] = {}
    for win, probability in outcomes:
        chances[win] = chances.get(win, 0.0) + probability
    return chances


def _estimated(combine: Callable[..., Price], *prices: Price) -> Estimate:
    """No operation lowers a win, so the bounds of the result come from the bounds of its parts."""
    middle, low, high = (combine(*means) for means in zip(*map(_with_bounds, prices), strict=True))
    return Estimate(*middle.sums(), low=low.win, high=high.win)


def _with_bounds(price: Price) -> list[Price]:
    return [Price(price.probability, win, price.spins) for win in (price.win, *price.interval)]
