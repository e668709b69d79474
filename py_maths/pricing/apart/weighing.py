"""A sample of paid spins, weighted so that it agrees with all that is exact of the first board."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from math import fsum

from py_maths.pricing.apart.sample import Paid, PaidSample, Starts
from py_maths.pricing.apart.strata import FirstBoard


class Weighed:
    """Each stratum has its exact chance, and a regression gives the first board its exact mean win."""

    def __init__(self, sample: PaidSample, first: FirstBoard) -> None:
        self._spins = dict(sorted(sample.spins.items()))
        self._sizes: Counter[str] = Counter()
        first_wins: Counter[str] = Counter()
        for paid, spins in self._spins.items():
            self._sizes[paid.stratum] += spins
            first_wins[paid.stratum] += sample.first_wins[paid]
        self.size = self._sizes.total()
        met = fsum(first.strata[stratum] for stratum in self._sizes)
        self._shares = {stratum: first.strata[stratum] / met / size for stratum, size in self._sizes.items()}
        """Of one spin."""
        self._surplus = {
            paid: sample.first_wins[paid] - spins * first_wins[paid.stratum] / self._sizes[paid.stratum]
            for paid, spins in self._spins.items()
        }
        """What their first boards won above their stratum's mean."""
        self._first_variance = error = 0.0
        if first.mean_win is not None:
            error = (
                fsum(share * first_wins[stratum] for stratum, share in self._shares.items()) - first.mean_win
            )
            self._first_variance = fsum(
                share**2 * (sample.first_squares[stratum] - first_wins[stratum] ** 2 / self._sizes[stratum])
                for stratum, share in self._shares.items()
            )
        pull = error / self._first_variance if self._first_variance else 0.0
        self._ways_on = {
            paid: {
                paid._replace(starts=paid.starts + more): chance for more, chance in first.by_chance.items()
            }
            for paid in self._spins
        }
        self.chances: dict[Paid, float] = {}
        """With the bonuses that start by chance, at their exact odds."""
        for paid, spins in self._spins.items():
            share = self._shares[paid.stratum]
            weight = max(0.0, share * (spins - pull * share * self._surplus[paid]))
            self.chances |= {way: weight * chance for way, chance in self._ways_on[paid].items()}

    def of_starts(self) -> dict[Starts, float]:
        chances: defaultdict[Starts, float] = defaultdict(float)
        for paid, chance in self.chances.items():
            chances[paid.starts] += chance
        return dict(sorted(chances.items()))

    def mean(self, value: Callable[[Paid], float], among: Callable[[Starts], bool]) -> tuple[float, float]:
        """Over the spins with some starts. Also gives that mean's variance."""
        values = {paid: value(paid) for paid in self.chances if among(paid.starts)}
        chance = fsum(map(self.chances.__getitem__, values))
        mean = fsum(self.chances[paid] * each for paid, each in values.items()) / chance
        errors = {
            paid: fsum(share * (values[way] - mean) for way, share in ways.items() if way in values) / chance
            for paid, ways in self._ways_on.items()
        }
        return mean, self._variance(errors)

    def _variance(self, values: Mapping[Paid, float]) -> float:
        sums, squares = defaultdict[str, float](float), defaultdict[str, float](float)
        with_first = 0.0
        for paid, value in values.items():
            sums[paid.stratum] += self._spins[paid] * value
            squares[paid.stratum] += self._spins[paid] * value**2
            with_first += self._shares[paid.stratum] ** 2 * self._surplus[paid] * value
        plain = fsum(
            self._shares[stratum] ** 2 * (squares[stratum] - total**2 / self._sizes[stratum])
            for stratum, total in sums.items()
        )
        return max(0.0, plain - (with_first**2 / self._first_variance if self._first_variance else 0))
