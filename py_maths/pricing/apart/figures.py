"""A mode's figures from the sample. Every paid spin is taken with every bonus that it could have led to."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate
from math import ceil, fsum, inf, sqrt

from py_maths.core.draws import Choice, FastDraws
from py_maths.core.errors import InputError
from py_maths.core.money import Rational
from py_maths.odds.prices import distribution_of
from py_maths.pricing.apart.sample import BonusSample, Paid, Sample, Starts, sum_name
from py_maths.pricing.apart.strata import FirstBoard
from py_maths.pricing.apart.weighing import Weighed
from py_maths.pricing.bonus_rounds import Wins
from py_maths.pricing.measures import Z_95, FigurePath, Measure, share_of
from py_maths.round.game import Game
from py_maths.spin.machine import Machine

_PAIRS = 30_000

_Variance = Callable[[BonusSample], float]
"""Of one entry's part in a figure."""


class _Totals:
    """A sample of bonus wins, ready to be added to any paid spin's."""

    def __init__(self, totals: Wins) -> None:
        self._rising, self._size = sorted(totals), totals.total()
        self._sums = [
            list(accumulate((totals[win] * win**power for win in self._rising), initial=0))
            for power in range(3)
        ]

    def below(self, limit: float, win: int) -> tuple[float, float, float]:
        """Over the sums with `win` that are under the limit: their chance, and their part of two moments."""
        under = bisect_left(self._rising, limit - win)
        share, mean, square = (sums[under] / self._size for sums in self._sums)
        return share, mean + win * share, square + 2 * win * mean + win**2 * share


class ApartFigures:
    def __init__(self, game: Game, machine: Machine, sample: Sample) -> None:
        self._game, self._machine, self._cap = game, machine, game.cap(machine)
        self._paid = Weighed(sample.paid, FirstBoard.of(game, machine))
        starting = {
            starts: chance for starts, chance in self._paid.of_starts().items() if self._is_in_mode(starts)
        }
        if not (chance := fsum(starting.values())):
            raise InputError(
                f"No simulated spin started the bonus that {machine.mode.name!r} buys. Give more effort."
            )
        self._starting = {starts: share / chance for starts, share in starting.items()}
        self.spin_chances = {
            paid: own / chance for paid, own in self._paid.chances.items() if paid.starts in starting
        }
        self._bonuses = {
            starts: sample.bonuses.get(starts) or BonusSample(Counter([0])) for starts in starting
        }
        self._totals = {starts: _Totals(own.totals) for starts, own in self._bonuses.items()}

    def figures(self) -> dict[FigurePath, Measure]:
        of_bonuses = (figure for bonus in self._game.bonuses for figure in self._of_bonus(bonus.name))
        return dict([*self._of_paid_spin(), *self._of_round(), *of_bonuses])

    def round_chances(self) -> dict[int, float]:
        """Rising. To save convolving, each bonus win is added to those of a few paid spins drawn for it."""
        wins = [(paid.win, chance) for paid, chance in self.spin_chances.items() if not paid.starts]
        in_bonuses = fsum(share for starts, share in self._starting.items() if starts)
        for starts, share in self._starting.items():
            if starts and share:
                paired = self._paired(starts, pairs=_PAIRS * share / in_bonuses)
                wins += [(win, share * chance) for win, chance in paired]
        capped = distribution_of((min(win, self._cap or win), chance) for win, chance in wins if chance)
        return dict(sorted(capped.chances.items()))

    def _paired(self, starts: Starts, pairs: float) -> Iterator[tuple[int, float]]:
        own = {paid: chance for paid, chance in self.spin_chances.items() if paid.starts == starts}
        spins, draws, totals = (
            Choice("paid spin", own, own.values()),
            FastDraws("pairs"),
            self._bonuses[starts].totals,
        )
        size = totals.total()
        for win, times in sorted(totals.items()):
            partners = ceil(pairs * times / size)
            yield from ((spins.draw(draws).win + win, times / size / partners) for _ in range(partners))

    def _is_in_mode(self, starts: Starts) -> bool:
        return self._machine.mode.bonus is None or self._machine.mode.bonus in dict(starts)

    def _of_paid_spin(self) -> Iterator[tuple[FigurePath, Measure]]:
        stake = self._machine.stake
        yield ("base", "rtp"), (mean := self._mean(lambda paid: paid.win, stake))
        yield ("base", "line_rtp"), self._mean(lambda paid: paid.win - paid.scatter_win, stake)
        yield ("base", "scatter_rtp"), self._mean(lambda paid: paid.scatter_win, stake)
        yield ("base", "hit_rate"), _at_most_1(self._mean(lambda paid: paid.win > 0))
        yield ("base", "sigma"), _sigma(mean, self._mean(lambda paid: paid.win**2, stake**2))

    def _of_round(self) -> Iterator[tuple[FigurePath, Measure]]:
        stake, cap = self._machine.stake, self._cap

        def below(limit: float, paid: Paid) -> tuple[float, float, float]:
            return self._totals[paid.starts].below(limit, paid.win)

        def capped(power: int, paid: Paid) -> float:
            parts = below(cap or inf, paid)
            return parts[power] + (1 - parts[0]) * float((cap or 0) ** power)

        def mean(
            value: Callable[[Paid], float], of_total: Callable[[int], float], scale: Rational = 1
        ) -> Measure:
            return self._mean(value, scale, partial(_variance_of, of_total))

        rtp = mean(partial(capped, 1), lambda win: min(win, cap or win), stake)
        yield ("rtp",), rtp
        yield (
            ("sigma",),
            _sigma(rtp, mean(partial(capped, 2), lambda win: min(win, cap or win) ** 2, stake**2)),
        )
        yield ("round", "hit_rate"), _at_most_1(mean(lambda paid: 1 - below(1, paid)[0], bool))
        if cap:
            reached = mean(lambda paid: 1 - below(cap, paid)[0], lambda win: win >= cap)
            lost = mean(
                lambda paid: below(inf, paid)[1] - capped(1, paid), lambda win: max(0, win - cap), stake
            )
            unseen = self._chance_unseen()
            yield ("max_win", "probability"), _at_most_1(reached._replace(high=reached.high + unseen))
            yield ("max_win", "rtp_lost"), lost._replace(high=lost.high + unseen * cap / stake)

    def _of_bonus(self, name: str) -> Iterator[tuple[FigurePath, Measure]]:
        def moment(quantity: str, power: int, own: BonusSample) -> float:
            return own.sums[sum_name(name, quantity, power)] / own.totals.total()

        def mean(quantity: str, scale: Rational, *, if_started: bool) -> Measure:
            means = {starts: moment(quantity, 1, own) for starts, own in self._bonuses.items()}
            return self._mean(
                lambda paid: means[paid.starts],
                scale,
                lambda own: moment(quantity, 2, own) - moment(quantity, 1, own) ** 2,
                name if if_started else None,
            )

        chance = _at_most_1(self._mean(lambda paid: name in dict(paid.starts)))
        yield ("bonuses", name, "probability"), chance if chance.value else share_of(0, self._paid.size)
        yield ("bonuses", name, "rtp"), mean("win", self._machine.stake, if_started=False)
        if chance.value:
            yield ("bonuses", name, "mean_win"), mean("win", self._machine.units, if_started=True)
            yield ("bonuses", name, "mean_spins"), mean("spins", 1, if_started=True)

    def _mean(
        self,
        value: Callable[[Paid], float],
        scale: Rational = 1,
        in_bonus: _Variance = lambda _: 0,
        starting: str | None = None,
    ) -> Measure:
        """Over the mode's spins, or only those that start a bonus. Both samples add to its variance."""
        among = {
            starts: share
            for starts, share in self._starting.items()
            if not starting or starting in dict(starts)
        }
        mean, variance = self._paid.mean(value, among.__contains__)
        for starts, share in among.items():
            own = self._bonuses[starts]
            variance += (share / fsum(among.values())) ** 2 * max(0.0, in_bonus(own)) / own.totals.total()
        margin = Z_95 * sqrt(variance)
        return Measure(
            max(0.0, mean / scale), max(0.0, (mean - margin) / scale), max(0.0, (mean + margin) / scale)
        )

    def _chance_unseen(self) -> float:
        """How likely an event may be although the sample never met it."""
        entries = sum(own.totals.total() for starts, own in self._bonuses.items() if starts)
        quiet = self._starting.get((), 0.0)
        return quiet * share_of(0, self._paid.size).high + (1 - quiet) * share_of(0, entries).high


def _variance_of(value: Callable[[int], float], sample: BonusSample) -> float:
    size = sample.totals.total()
    mean, square = (
        fsum(value(win) ** power * times for win, times in sample.totals.items()) / size for power in (1, 2)
    )
    return square - mean**2


def _at_most_1(share: Measure) -> Measure:
    return Measure(*(min(1.0, bound) for bound in share))


def _sigma(mean: Measure, square: Measure) -> Measure:
    return Measure(*(sqrt(max(0.0, bound - mean.value**2)) for bound in square))
