"""The questions that pricing asks of a spin, answered from a census of its stops."""

from collections import defaultdict
from collections.abc import Iterator
from math import fsum

from py_maths.core.memo import Memo
from py_maths.core.money import Rational
from py_maths.model.cascade import multiplier_on
from py_maths.odds.budget import Budget, TooLargeError
from py_maths.odds.census.taker import CensusTaker, Taken
from py_maths.odds.means import collect_yields
from py_maths.odds.reels import Reels
from py_maths.odds.signals import InView, Signal, Watch
from py_maths.odds.spin_odds import Mixture, SpinOdds, marginals_of
from py_maths.odds.yields import Yield
from py_maths.spin.gauges import Gauge
from py_maths.spin.spinner import Spinner

_STEPS_AN_ENDING = 6


def needs_census(spinner: Spinner) -> bool:
    evaluator = spinner.evaluator
    return evaluator.game.cascade is not None or any(pay.mode == "cluster" for pay in evaluator.pays)


class CensusOdds(SpinOdds):
    """Without cascades, a signal and often a mean still need no census."""

    def __init__(self, spinner: Spinner, known: Reels, budget: Budget, taker: CensusTaker) -> None:
        super().__init__(spinner, known, budget)
        self._taker, self._game = taker, spinner.evaluator.game
        self._bombs = {Gauge((name,), as_shown=True): factors for name, factors in self._game.bombs.items()}
        self._bomb_sums: Memo[tuple[int, ...], dict[Rational, float]] = Memo(self._sums_of_bombs)

    def yields_of(self, cases: Mixture, given: InView | None = None) -> list[Yield]:
        try:
            taken = self._census(Watch((given.gauge,) if given else ()))
        except TooLargeError:
            if self._game.cascade:
                raise
            return super().yields_of(cases)
        collected = list(collect_yields(self._evaluator, marginals_of(cases), self._budget))
        return [*self._counted_yields(taken, given), *collected]

    def board_results(self, watch: Watch) -> dict[tuple[Signal, bool], float]:
        odds: defaultdict[tuple[Signal, bool], float] = defaultdict(float)
        for signal, wins in self.wins[watch].items():
            for win, probability in wins.items():
                odds[signal, win > 0] += probability
        return odds

    def _signals(self, watch: Watch) -> dict[Signal, float]:
        if not self._game.cascade:
            return super()._signals(watch)
        return {signal: fsum(wins.values()) for signal, wins in self.wins[watch].items()}

    def _wins(self, watch: Watch) -> dict[Signal, dict[int, float]]:
        odds: defaultdict[Signal, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        (wider, censuses), multipliers = self._census(watch), self._spinner.multipliers
        signals = Memo[int, Signal](lambda packed: watch.seen_in(wider, wider.unpacked(packed)))
        bombs = Memo[int, dict[Rational, float]](lambda packed: self._bombs_in(wider, packed))
        for share, census in censuses:
            for (packed, wins, scatter_win), weight in census.endings.items():
                self._budget.spend(_STEPS_AN_ENDING + len(bombs[packed]))
                own = odds[signals[packed]._replace(cascades=min(len(wins), watch.cascades))]
                win = sum(each * multiplier_on(multipliers, place) for place, each in enumerate(wins))
                for factor, chance in bombs[packed].items():
                    own[int(win * factor) + scatter_win] += weight * share * chance
        return odds

    def _census(self, watch: Watch) -> Taken:
        own = Watch(tuple(self._bombs), cascades=len(self._spinner.multipliers) - 1)
        return self._taker.take(self._spinner, self.mixture, watch.joined(own), self._budget)

    def _counted_yields(self, taken: Taken, given: InView | None) -> Iterator[Yield]:
        watch, censuses = taken
        counts = Memo[int, bool](
            lambda packed: not given or watch.readings(watch.unpacked(packed))[given.gauge] >= given.least
        )
        factors = Memo[int, float](
            lambda packed: fsum(factor * chance for factor, chance in self._bombs_in(watch, packed).items())
        )
        chance = fsum(
            share * weight
            for share, census in censuses
            for end, weight in census.endings.items()
            if counts[end.signal]
        )
        for share, census in censuses:
            for (packed, place, combination), hits in census.hits.items():
                factor = multiplier_on(self._spinner.multipliers, place) * factors[packed]
                win = census.wins[packed, place, combination] * (
                    1 if combination.mode == "scatter" else factor
                )
                if counts[packed]:
                    yield Yield(combination, hits, win).scaled(share / chance)

    def _bombs_in(self, watch: Watch, packed: int) -> dict[Rational, float]:
        """The odds of the factor that a last board's bombs give."""
        readings = watch.readings(watch.unpacked(packed))
        counts = tuple(map(readings.__getitem__, self._bombs))
        return self._bomb_sums[counts] if any(counts) else {1: 1.0}

    def _sums_of_bombs(self, counts: tuple[int, ...]) -> dict[Rational, float]:
        if not any(counts):
            return {0: 1.0}
        kind = next(index for index, count in enumerate(counts) if count)
        fewer = self._bomb_sums[tuple(count - (index == kind) for index, count in enumerate(counts))]
        factors, sums = list(self._bombs.values())[kind], defaultdict[Rational, float](float)
        self._budget.spend(len(fewer) * len(factors.options))
        for factor, weight in factors.possible():
            for total, chance in fewer.items():
                sums[total + factor] += chance * weight / factors.total
        return sums
