"""Deciding whether a spin's stops are visited, and visiting them only once."""

from collections.abc import Iterator, MutableMapping, Sequence
from functools import partial
from math import prod
from typing import NamedTuple
from weakref import WeakKeyDictionary

from py_maths.core.blocks import Runner, in_turn
from py_maths.core.errors import InputError
from py_maths.odds.budget import Budget, TooLargeError
from py_maths.odds.census.visit import Census, Landing, Plan, visit_block
from py_maths.odds.signals import Watch
from py_maths.odds.spin_odds import Case
from py_maths.spin.spinner import Spinner

MOST_STOPS_VISITED = 120_000
"""Unless the full cycle is asked for."""
_LONGEST_FULL_CYCLE = 10**12
_STOPS_A_BLOCK = 2_500_000
_STEPS_A_STOP = 15


class Taken(NamedTuple):
    watch: Watch
    censuses: list[tuple[float, Census]]
    """One for each variant, with the probability of a weight of 1."""


_small_cycles: MutableMapping[Spinner, Taken] = WeakKeyDictionary()


class CensusTaker:
    def __init__(
        self, expected: Watch | None = None, full_cycle: Runner | None = None, most_stops: int | None = None
    ) -> None:
        """`expected` is all that will probably be asked, which saves a second visit."""
        self._expected = expected or Watch()
        self._full_cycle = full_cycle
        self._most_stops = min(MOST_STOPS_VISITED, most_stops or MOST_STOPS_VISITED)
        self._large_cycles: dict[Spinner, Taken] = {}
        self._paid_for: set[Spinner] = set()

    def take(self, spinner: Spinner, mixture: Sequence[Case], watch: Watch, budget: Budget) -> Taken:
        """With a watch that covers this one."""
        variants = list(_landings(spinner, mixture))
        stops = sum(prod(map(len, reels)) for _, reels in variants)
        runner, known = self._full_cycle, self._large_cycles
        if stops <= self._most_stops:
            budget.spend(0 if spinner.origin in self._paid_for else stops * _STEPS_A_STOP)
            self._paid_for.add(spinner.origin)
            runner, known = in_turn, _small_cycles  # type: ignore[assignment]
        if runner is None:
            raise TooLargeError
        if stops > _LONGEST_FULL_CYCLE:
            raise InputError(
                f"A full cycle is at most {_LONGEST_FULL_CYCLE:,} stops, and these strips have {stops:,}. "
                "Estimate the price instead, with more effort if need be."
            )
        before = known.get(spinner.origin)
        wider = (before.watch if before else self._expected).joined(watch)
        if before is None or wider != before.watch:
            censuses = [(share, _visited(spinner, reels, wider, runner)) for share, reels in variants]
            known[spinner.origin] = Taken(wider, censuses)
        return known[spinner.origin]


def _landings(spinner: Spinner, mixture: Sequence[Case]) -> Iterator[tuple[float, list[list[Landing]]]]:
    """For each variant, the probability of a weight of 1 and what each reel can land."""
    for probability, own in mixture:
        if spinner.evaluator.game.cascade:
            reels = [_strip_landings(spinner, reel) for reel in range(len(own))]
        else:
            reels = [
                [(column.settled, 0, weight) for column, weight in reel.odds_for(None).items()]
                for reel in own
            ]
        yield probability / prod(sum(weight for *_, weight in reel) for reel in reels), reels


def _strip_landings(spinner: Spinner, reel: int) -> list[Landing]:
    choice, length = spinner.reels[reel], len(spinner.strips[reel].symbols)
    drawn = enumerate(zip(choice.options, choice.weights, strict=True))
    return [(view, index % length, weight) for index, (view, weight) in drawn if weight]


def _visited(spinner: Spinner, reels: list[list[Landing]], watch: Watch, runner: Runner) -> Census:
    evaluator, whole = spinner.evaluator, Census()
    plan = Plan(
        evaluator.game,
        len(evaluator.paylines),
        evaluator.units,
        evaluator.mode,
        spinner.strips,
        reels,
        watch,
        _STOPS_A_BLOCK,
    )
    for census in runner(partial(visit_block, plan), plan.blocks()):
        whole.add(census)
    return whole
