"""The odds of a paid spin, given that it shows enough of a symbol."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from math import fsum
from sys import maxsize
from typing import TypeVar

from py_maths.core.memo import Memo
from py_maths.odds.reels import Focus, Reel, ReelOdds
from py_maths.odds.signals import InView, Signal, Watch
from py_maths.odds.spin_odds import Case, SpinOdds
from py_maths.odds.yields import Yield

Value = TypeVar("Value")


class BoughtOdds:
    """It answers what `SpinOdds` does of a paid spin."""

    def __init__(self, odds: SpinOdds, given: InView) -> None:
        self._odds = odds
        self._given = given
        self._own = Watch((given.gauge,))
        self._chance = fsum(chance for _, chance in self._meeting(odds.signals, self._own))
        self.signals: Memo[Watch, dict[Signal, float]] = Memo(self._signals)
        self.wins: Memo[Watch, dict[Signal, dict[int, float]]] = Memo(self._wins)

    @cached_property
    def yields(self) -> list[Yield]:
        cases = [
            (probability * share / self._chance, narrowed)
            for probability, reels in self._odds.mixture
            for share, narrowed in self._ways_to_show(self._given.least, reels)
        ]
        return self._odds.yields_of(lambda _: cases, self._given)

    def hit_rate(self) -> float:
        results = self._odds.results(self._own).items()
        hits = (chance for (signal, won), chance in results if won and signal.counts[0] >= self._given.least)
        return fsum(hits) / self._chance

    def _signals(self, watch: Watch) -> dict[Signal, float]:
        odds: defaultdict[Signal, float] = defaultdict(float)
        for signal, chance in self._meeting(self._odds.signals, watch):
            odds[signal] += chance / self._chance
        return odds

    def _wins(self, watch: Watch) -> dict[Signal, dict[int, float]]:
        odds: defaultdict[Signal, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for signal, wins in self._meeting(self._odds.wins, watch):
            for win, chance in wins.items():
                odds[signal][win] += chance / self._chance
        return odds

    def _meeting(
        self, by_watch: Mapping[Watch, Mapping[Signal, Value]], watch: Watch
    ) -> Iterator[tuple[Signal, Value]]:
        gauge, least = self._given
        wider = watch.wider([gauge])
        for signal, value in by_watch[wider].items():
            if wider.readings(signal)[gauge] >= least:
                yield watch.narrowed(signal), value

    def _ways_to_show(self, missing: int, reels: Sequence[Reel]) -> Iterator[Case]:
        """By the count on each reel until enough are in view. In each, the reels are still independent."""
        if not reels:
            return
        first, *rest = reels
        total = sum(self._showing(first, range(maxsize), Focus()).values())
        for counts in [range(missing, maxsize), *(range(count, count + 1) for count in range(missing))]:
            narrowed = first.with_odds(partial(self._showing, first, counts))
            if weight := sum(narrowed.odds_for(Focus()).values()):
                onward: Iterable[Case] = (
                    self._ways_to_show(missing - counts.start, rest)
                    if counts.start < missing
                    else [(1.0, rest)]
                )
                yield from ((weight / total * share, [narrowed, *others]) for share, others in onward)

    def _showing(self, reel: Reel, counts: Container[int], focus: Focus | None) -> ReelOdds:
        gauge = self._given.gauge
        odds = reel.odds_for(focus and focus._replace(symbols=focus.symbols.union(gauge.symbols)))
        return {
            column: weight for column, weight in odds.items() if gauge.on_reel(reel.index, column) in counts
        }
