"""The questions that pricing asks of a spin, answered across its variants."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from math import fsum, lcm, prod
from typing import Any

from py_maths.core.memo import Memo
from py_maths.odds.budget import Budget
from py_maths.odds.hauls import collect_gauges, collected, empty_handed
from py_maths.odds.joint.folding import WeightedReels
from py_maths.odds.joint.totals import win_totals
from py_maths.odds.means import Cases, yields
from py_maths.odds.reels import Focus, Marginal, Reel, Reels
from py_maths.odds.signals import InView, Signal, Watch, summed
from py_maths.odds.variants import NamedFates
from py_maths.odds.yields import Yield
from py_maths.spin.gauges import count_of
from py_maths.spin.spinner import Spinner

_STEPS_A_REEL = 50

Case = tuple[float, list[Reel]]
"""A probability, and reels that are independent within it."""
Mixture = Callable[[Focus | None], Iterable[Case]]


class SpinOdds:
    """Wins are in units, before any bonus's multiplier."""

    def __init__(self, spinner: Spinner, known: Reels, budget: Budget) -> None:
        self._evaluator = spinner.evaluator
        self._budget = budget
        self._spinner, self._known = spinner, known
        self._variants = known.variants(spinner.evaluator.game, spinner.steps)
        self._reels: Memo[tuple[NamedFates, ...], list[Reel]] = Memo(self._reels_with)
        self.signals: Memo[Watch, dict[Signal, float]] = Memo(self._signals)
        self.wins: Memo[Watch, dict[Signal, dict[int, float]]] = Memo(self._wins)
        """For each signal, the probability of each win together with it. What is collected is left out."""

    def cases_for(self, focus: Focus | None) -> list[Case]:
        """As few as the focus allows."""
        variants = self._known.told_apart(self._evaluator.game, self._spinner.steps, focus)
        return [(variant.probability, self._reels[variant.fates]) for variant in variants]

    @cached_property
    def mixture(self) -> list[Case]:
        return self.cases_for(None)

    @cached_property
    def yields(self) -> list[Yield]:
        return self.yields_of(self.cases_for)

    def yields_of(self, cases: Mixture, given: InView | None = None) -> list[Yield]:
        """`given` is what the cases have been narrowed to."""
        del given
        return list(yields(self._evaluator, marginals_of(cases), self._budget))

    def mean_win(self, collect_multiplier: float) -> float:
        return fsum(
            share.win * (collect_multiplier if share.combination.mode == "collect" else 1)
            for share in self.yields
        )

    def _reels_with(self, fates: tuple[NamedFates, ...]) -> list[Reel]:
        self._budget.spend(len(fates) * _STEPS_A_REEL)
        return [self._known.of(self._spinner, own, reel) for reel, own in enumerate(fates)]

    def _signals(self, watch: Watch) -> dict[Signal, float]:
        aspect, boards = watch.aspect, defaultdict[tuple[Marginal, ...], float](float)
        for probability, reels in self.cases_for(aspect.focus):
            boards[tuple(reel.marginals[aspect] for reel in reels)] += probability
        odds: defaultdict[Signal, float] = defaultdict(float)
        for board, probability in boards.items():
            cycle = _cycle(board)
            for packed, weight in summed(board, self._budget).items():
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
        variants, cycle = self._weighted_variants
        # Whole weights, so that a win which cannot happen comes out as exactly zero.
        weights: Counter[tuple[Signal, bool]] = Counter()
        aspect = watch.aspect._replace(focus=None)
        for (scale, _), (_, reels) in zip(variants, self.mixture, strict=True):
            for packed, weight in summed([reel.marginals[aspect] for reel in reels], self._budget).items():
                weights[watch.unpacked(packed), True] += scale * weight
        for signal, win, weight in self._outcomes(watch, losses_only=True):
            if not win:
                weights[signal, True] -= weight
                weights[signal, False] += weight
        return {result: weight / cycle for result, weight in weights.items() if weight}

    def hit_rate(self) -> float:
        return fsum(probability for (_, won), probability in self.results(Watch()).items() if won)

    @cached_property
    def _weighted_variants(self) -> tuple[list[WeightedReels], int]:
        """With the weight of all their boards together."""
        boards = [[reel.odds_for(None) for reel in reels] for _, reels in self.mixture]
        shares = [
            variant.chance / _cycle(reels) for variant, reels in zip(self._variants, boards, strict=True)
        ]
        cycle = lcm(*(share.denominator for share in shares))
        return [(int(share * cycle), reels) for share, reels in zip(shares, boards, strict=True)], cycle

    def _wins(self, watch: Watch) -> dict[Signal, dict[int, float]]:
        odds: defaultdict[Signal, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        _, cycle = self._weighted_variants
        for signal, win, weight in self._outcomes(watch, losses_only=False):
            odds[signal][win] += weight / cycle
        return odds

    def _outcomes(self, watch: Watch, *, losses_only: bool) -> Iterator[tuple[Signal, int, int]]:
        """Each `(signal, win, weight)`, with the scatter pays added to the win."""
        scatter_pays = self._evaluator.scatter_pays
        wider = watch.wider(count_of(pay.symbol) for pay in scatter_pays)

        def read(packed: int) -> tuple[Signal, int]:
            signal = wider.unpacked(packed)
            counts = wider.readings(signal)
            scatter_win = sum(pay.table.at(counts[count_of(pay.symbol)]) for pay in scatter_pays)
            return watch.narrowed(signal), int(scatter_win)

        readings, signals = Memo(read), 1 << wider.bits
        variants, _ = self._weighted_variants
        totals = win_totals(self._evaluator, variants, wider, self._budget, losses_only=losses_only)
        self._budget.spend(len(totals) * (len(wider.gauges) + 2))
        for total, weight in totals.items():
            win, packed = divmod(total, signals)
            signal, scatter_win = readings[packed]
            yield signal, win + scatter_win, weight


def marginals_of(cases: Mixture) -> Cases:
    return lambda focus: ((chance, [reel.marginals for reel in reels]) for chance, reels in cases(focus))


def _cycle(reels: Iterable[Mapping[Any, int]]) -> int:
    return prod(sum(reel.values()) for reel in reels)
