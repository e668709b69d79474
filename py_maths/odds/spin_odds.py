"""The questions that pricing asks of a spin, answered across its variants."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from math import fsum, prod

from py_maths.core.memo import Memo
from py_maths.odds.budget import Budget
from py_maths.odds.hauls import collect_gauges, collected, empty_handed
from py_maths.odds.means import yields
from py_maths.odds.reels import Focus, ReelByFocus, ReelOdds, reel_in
from py_maths.odds.signals import InView, Signal, Watch
from py_maths.odds.totals import Totals, signal_totals, win_totals
from py_maths.odds.variants import Variant
from py_maths.odds.yields import Yield
from py_maths.spin.gauges import count_of
from py_maths.spin.spinner import Spinner

_STEPS_A_REEL = 200

Case = tuple[float, list[ReelByFocus]]
"""A probability, and reels that are independent within it."""


class SpinOdds:
    """Wins are in units, before any bonus's multiplier."""

    def __init__(self, spinner: Spinner, variants: list[Variant], budget: Budget) -> None:
        self._evaluator = spinner.evaluator
        self._budget = budget
        reels = range(len(spinner.reels))
        self._budget.spend(len(variants) * len(reels) * _STEPS_A_REEL)
        self.mixture: list[Case] = [
            (variant.probability, [reel_in(spinner, variant, reel, self._budget) for reel in reels])
            for variant in variants
        ]
        self.signals: Memo[Watch, dict[Signal, float]] = Memo(self._signals)
        self.wins: Memo[Watch, dict[Signal, dict[int, float]]] = Memo(self._wins)
        """For each signal, the probability of each win together with it. What is collected is left out."""

    @cached_property
    def yields(self) -> list[Yield]:
        return self.yields_of(self.mixture)

    def yields_of(self, cases: Iterable[Case], given: InView | None = None) -> list[Yield]:
        """`given` is what the cases have been narrowed to."""
        del given
        return [
            share.scaled(probability)
            for probability, reels in cases
            for share in yields(self._evaluator, reels, self._budget)
        ]

    def mean_win(self, collect_multiplier: float) -> float:
        return fsum(
            share.win * (collect_multiplier if share.combination.mode == "collect" else 1)
            for share in self.yields
        )

    def _signals(self, watch: Watch) -> dict[Signal, float]:
        odds: defaultdict[Signal, float] = defaultdict(float)
        for probability, reels in self._variants(watch.focus):
            cycle = _cycle(reels)
            for packed, weight in signal_totals(reels, watch, self._budget).items():
                odds[watch.unpacked(packed)] += probability * (weight / cycle)
        return odds

    def results(self, watch: Watch) -> dict[tuple[Signal, bool], float]:
        """The probability of each signal together with whether the spin wins."""
        collects = self._evaluator.game.collects
        wider = watch.wider(collect_gauges(collects))
        odds: defaultdict[tuple[Signal, bool], float] = defaultdict(float)
        for (signal, won), probability in self.board_results(wider).items():
            nothing = 0.0 if won else empty_handed(collected(collects, wider.readings(signal)))
            for wins, share in ((False, nothing), (True, 1 - nothing)):
                if share:
                    odds[watch.narrowed(signal), wins] += probability * share
        return odds

    def board_results(self, watch: Watch) -> dict[tuple[Signal, bool], float]:
        """The same, leaving out what is collected."""
        odds: defaultdict[tuple[Signal, bool], float] = defaultdict(float)
        for probability, reels in self._variants(None):
            # Whole weights, so that a win which cannot happen comes out as exactly zero.
            weights = {
                (watch.unpacked(packed), True): weight
                for packed, weight in signal_totals(reels, watch, self._budget).items()
            }
            for signal, win, weight in self._outcomes(reels, watch, losses_only=True):
                if not win:
                    weights[signal, True] -= weight
                    weights[signal, False] = weights.get((signal, False), 0) + weight
            cycle = _cycle(reels)
            for result, weight in weights.items():
                if weight:
                    odds[result] += probability * (weight / cycle)
        return odds

    def hit_rate(self) -> float:
        return fsum(probability for (_, won), probability in self.results(Watch()).items() if won)

    def _variants(self, focus: Focus | None) -> Iterator[tuple[float, list[ReelOdds]]]:
        return ((probability, [reel(focus) for reel in reels]) for probability, reels in self.mixture)

    def _wins(self, watch: Watch) -> dict[Signal, dict[int, float]]:
        odds: defaultdict[Signal, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for probability, reels in self._variants(None):
            cycle = _cycle(reels)
            for signal, win, weight in self._outcomes(reels, watch, losses_only=False):
                odds[signal][win] += probability * (weight / cycle)
        return odds

    def _outcomes(
        self, reels: list[ReelOdds], watch: Watch, *, losses_only: bool
    ) -> Iterator[tuple[Signal, int, int]]:
        """Each `(signal, win, weight)`, with the scatter pays added to the win."""
        scatter_pays = self._evaluator.scatter_pays
        wider = watch.wider(count_of(pay.symbol) for pay in scatter_pays)

        def read(packed: int) -> tuple[Signal, int]:
            signal = wider.unpacked(packed)
            counts = wider.readings(signal)
            scatter_win = sum(pay.table.at(counts[count_of(pay.symbol)]) for pay in scatter_pays)
            return watch.narrowed(signal), int(scatter_win)

        readings = Memo(read)
        totals: Totals = win_totals(self._evaluator, reels, wider, self._budget, losses_only=losses_only)
        self._budget.spend(len(totals) * (len(wider.gauges) + 2))
        for total, weight in totals.items():
            win, packed = divmod(total, 1 << wider.bits)
            signal, scatter_win = readings[packed]
            yield signal, win + scatter_win, weight


def _cycle(reels: list[ReelOdds]) -> int:
    return prod(sum(reel.values()) for reel in reels)
