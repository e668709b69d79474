"""Prices, and their algebra. A price's type says how much is known of the win.

A `Price` knows the mean, `Moments` the variance and the largest win too, and a `Distribution` every win.
A `Spectrum` knows every win in a form that is quick to combine. An `Estimate` is a mean that was measured.
A `Once` knows only whether something is won at all.
Two prices combine into one that knows only what both do.

None is changed once made. They are not frozen only because that would slow every operation.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import repeat
from math import comb, fsum, inf, sqrt
from operator import add, mul

from py_maths.odds.budget import Budget
from py_maths.odds.fourier import Points

_POINTS_A_STEP = 2


@dataclass(slots=True)
class Price:
    """An event's probability, and sums over that event alone of the win and of the spins played.

    `a + b` is either of two events that exclude each other. `a * b` is one after the other, independently.
    """

    probability: float
    win: float = 0.0
    spins: float = 0.0

    def __add__(self, other: "Price") -> "Price":
        if isinstance(other, (Estimate, Once)):
            return other + self
        return Price(self.probability + other.probability, self.win + other.win, self.spins + other.spins)

    def __mul__(self, other: "Price") -> "Price":
        if isinstance(other, (Estimate, Once)):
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
    largest: float = 0.0
    """The most that the event can win. Infinite if there is no bound."""

    def __add__(self, other: Price) -> Price:
        if not isinstance(other, Moments):
            return Price.__add__(self, other)
        return Moments(
            self.probability + other.probability,
            self.win + other.win,
            self.spins + other.spins,
            self.win_squared + other.win_squared,
            max(self.largest, other.largest),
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
            self.largest + other.largest if mine and theirs else 0.0,
        )

    def repeated(self) -> Price:
        times, win, spins = Price.repeated(self).sums()
        win_squared = self.win_squared * times**2 + 2 * self.win**2 * times**3
        return Moments(times, win, spins, win_squared, inf if self.largest else 0.0)

    def sums(self) -> tuple[float, ...]:
        return self.probability, self.win, self.spins, self.win_squared, self.largest

    @property
    def sigma(self) -> float:
        return sqrt(max(0.0, self.win_squared - self.win**2))


@dataclass(slots=True, kw_only=True)
class Distribution(Moments):
    chances: Mapping[int, float]
    """The probability of each win together with the event."""

    def __add__(self, other: Price) -> Price:
        if isinstance(other, Spectrum):
            return other + self
        both = Moments.__add__(self, other)
        if not isinstance(other, Distribution):
            return both
        return Distribution(*both.sums(), chances=_merged([*self.chances.items(), *other.chances.items()]))

    def __mul__(self, other: Price) -> Price:
        if isinstance(other, Spectrum):
            return other * self
        both = Moments.__mul__(self, other)
        if not isinstance(other, Distribution):
            return both
        pairs = (
            (win + more, chance * other_chance)
            for win, chance in self.chances.items()
            for more, other_chance in other.chances.items()
        )
        return Distribution(*both.sums(), chances=_merged(pairs))

    def repeated(self) -> Price:
        moments = Moments.repeated(self)
        return moments if self.largest else Distribution(*moments.sums(), chances={0: moments.probability})


@dataclass(slots=True, kw_only=True)
class Spectrum(Moments):
    values: Points
    """The sum of probability × z^win, for each z of one arc."""
    budget: Budget

    def __add__(self, other: Price) -> Price:
        return self._combined(add, Moments.__add__(self, other), other, changing_nothing=0.0)

    def __mul__(self, other: Price) -> Price:
        if not other.probability:
            return NEVER
        return self._combined(mul, Moments.__mul__(self, other), other, changing_nothing=1.0)

    def repeated(self) -> Price:
        return self._with(Moments.repeated(self), (1 / (1 - value) for value in self.values))

    def _combined(
        self,
        combine: Callable[[complex, complex], complex],
        both: Price,
        other: Price,
        changing_nothing: float,
    ) -> Price:
        if isinstance(other, Spectrum):
            return self._with(both, map(combine, self.values, other.values))
        if not isinstance(other, Moments) or other.largest:
            return both
        # An event that wins nothing has the same value at every point.
        if other.probability == changing_nothing:
            return Spectrum(*both.sums(), values=self.values, budget=self.budget)
        return self._with(both, map(combine, self.values, repeat(complex(other.probability))))

    def _with(self, moments: Price, values: Iterable[complex]) -> "Spectrum":
        self.budget.spend(len(self.values) // _POINTS_A_STEP)
        return Spectrum(*moments.sums(), values=list(values), budget=self.budget)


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


@dataclass(slots=True)
class Once(Price):
    """`win` is the probability of the event together with a jackpot, won once or more."""

    def __add__(self, other: Price) -> Price:
        return Once(self.probability + other.probability, self.win + other.win)

    def __mul__(self, other: Price) -> Price:
        mine, theirs = self.probability, other.probability
        return Once(mine * theirs, self.win * theirs + (mine - self.win) * other.win)

    def repeated(self) -> Price:
        ends = 1 - self.probability
        return Once(1 / ends, self.win / (ends * (ends + self.win)))


def moments_of(outcomes: Iterable[tuple[float, float]]) -> Moments:
    """From `(win, probability)` pairs. It is far cheaper to combine than their distribution."""
    pairs = list(outcomes)
    return Moments(
        probability=fsum(probability for _, probability in pairs),
        win=fsum(probability * win for win, probability in pairs),
        win_squared=fsum(probability * win * win for win, probability in pairs),
        largest=max((win for win, probability in pairs if probability), default=0.0),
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


def either(pairs: Iterable[tuple[Price, Price]]) -> Price:
    """The sum of each pair's product. Spectra are combined in one pass, with no lists between."""
    total: Price = NEVER
    moments: Price = NEVER
    points: Iterable[complex] | None = None
    for first, second in pairs:
        if isinstance(first, Spectrum) and isinstance(second, Spectrum):
            last, products = first, map(mul, first.values, second.values)
            last.budget.spend(len(last.values) // _POINTS_A_STEP)
            moments += Moments.__mul__(first, second)
            points = products if points is None else map(add, points, products)
        else:
            total += first * second
    return (
        total
        if points is None
        else total + Spectrum(*moments.sums(), values=list(points), budget=last.budget)
    )


def binomial(trials: int, chance: float) -> list[float]:
    """The chance of each number of hits."""
    return [comb(trials, hits) * chance**hits * (1 - chance) ** (trials - hits) for hits in range(trials + 1)]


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
