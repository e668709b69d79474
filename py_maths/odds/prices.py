"""The arithmetic of means and variances."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import fsum, sqrt


@dataclass(frozen=True, slots=True)
class Moments:
    """An event's probability, and sums over that event alone of the win, its square and the spins played.

    `a + b` is either of two events that exclude each other. `a * b` is one after the other, independently.
    """

    probability: float = 0.0
    win: float = 0.0
    win_squared: float = 0.0
    spins: float = 0.0

    @staticmethod
    def of(outcomes: Iterable[tuple[float, float]]) -> "Moments":
        """From `(win, probability)` pairs."""
        pairs = list(outcomes)
        return Moments(
            fsum(probability for _, probability in pairs),
            fsum(probability * win for win, probability in pairs),
            fsum(probability * win * win for win, probability in pairs),
        )

    def __add__(self, other: "Moments") -> "Moments":
        return Moments(
            self.probability + other.probability,
            self.win + other.win,
            self.win_squared + other.win_squared,
            self.spins + other.spins,
        )

    def __mul__(self, other: "Moments") -> "Moments":
        mine, theirs = self.probability, other.probability
        return Moments(
            mine * theirs,
            self.win * theirs + mine * other.win,
            self.win_squared * theirs + 2 * self.win * other.win + mine * other.win_squared,
            self.spins * theirs + mine * other.spins,
        )

    def repeated(self) -> "Moments":
        """The event any number of times in a row: 1 + a + a² + …"""
        times = 1 / (1 - self.probability)
        squared = self.win_squared * times**2 + 2 * self.win**2 * times**3
        return Moments(times, self.win * times**2, squared, self.spins * times**2)

    def scaled(self, factor: float) -> "Moments":
        """With every win multiplied."""
        return Moments(self.probability, self.win * factor, self.win_squared * factor**2, self.spins)

    @property
    def sigma(self) -> float:
        return sqrt(max(0.0, self.win_squared - self.win**2))


NEVER = Moments()
NOTHING_WON = Moments(1.0)
