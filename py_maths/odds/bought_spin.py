"""Drawing a spin given that it shows enough of a symbol, at its true odds and with no trying again.

Each choice is weighted by the chance that the rest can still do it: first how the steps go, then each
reel's count, then its stop, and last what each tile is revealed as. See docs/pricing.md.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from math import prod
from typing import NamedTuple

from py_maths.core.draws import Choice, Draws, ReplayedDraws
from py_maths.core.memo import Memo
from py_maths.model.base_game import View
from py_maths.model.steps import GiantStep, RevealStep
from py_maths.odds.budget import Budget
from py_maths.odds.signals import InView
from py_maths.odds.variants import STEPS_A_FATE, Branch, Fates, ReelFates, TileOdds, as_drawn, branches_of
from py_maths.spin.spinner import Spinner
from py_maths.symbols import Cell, cells_showing

_STEPS_AN_ENDING = 40

_Stage = tuple[int, Fates]
"""The steps that have run, and what they have made of each symbol."""


class _Landing(NamedTuple):
    stop: int
    ending: View
    """What its tiles end as, each by its likeness."""


class BoughtSpin:
    def __init__(self, spinner: Spinner, wanted: InView, budget: Budget) -> None:
        game = self._game = spinner.evaluator.game
        self._spinner = spinner
        self._wanted = wanted
        self._budget = budget
        self._branches = [list(branches_of(step, game)) for step in game.steps]
        self._likeness = [self._likeness_on(reel) for reel in range(len(game.rows))]
        self._chances: Memo[_Stage, Fraction] = Memo(self._chance)
        self._ways_on: dict[_Stage, Choice[tuple[Branch, Fates]]] = {}
        self._reels: dict[Fates, _CountedReels] = {}
        self._start = as_drawn(game)
        self.chance = self._chances[0, self._start]
        """That an ordinary spin would do it."""

    def draw(self, draws: Draws) -> list[int]:
        """The results that an ordinary spin would have drawn to go this way, in their order."""
        fates, history = self._start, []
        for done in range(len(self._branches)):
            branch, fates = self._ways_on[done, fates].draw(draws)
            history.append(branch)
        landings = self._reels[fates].draw(draws)
        stops = [landing.stop for landing in landings]
        return [*stops, *self._step_results(history, landings, draws)] if history else stops

    def _likeness_on(self, reel: int) -> dict[str, str]:
        """For each symbol, the first that makes no difference to the reel's count in its place."""
        firsts: dict[tuple[bool, str | None], str] = {}
        wanted = self._wanted.gauge.symbols
        return {
            name: firsts.setdefault(
                (symbol.pays_as in wanted, name if reel in symbol.expands_on else None), name
            )
            for name, symbol in self._game.symbols.items()
        }

    def _chance(self, stage: _Stage) -> Fraction:
        done, fates = stage
        if done == len(self._branches):
            landings = [self._landings(reel, own) for reel, own in enumerate(fates)]
            self._reels[fates] = _CountedReels(landings, self._wanted.least)
            return self._reels[fates].chance
        self._budget.spend(len(self._branches[done]) * len(self._game.symbols) * STEPS_A_FATE)
        ways = [(branch, branch.applied_to(fates)) for branch in self._branches[done]]
        chances = [branch.chance * self._chances[done + 1, after] for branch, after in ways]
        if any(chances):
            self._ways_on[stage] = Choice("steps", ways, chances)
        return sum(chances, Fraction())

    def _landings(self, reel: int, fates: ReelFates) -> dict[int, Choice[_Landing]]:
        """By the count that they give."""
        tiles = {
            name: self._by_likeness(reel, tile) for name, tile in zip(self._game.symbols, fates, strict=True)
        }
        columns, strip = self._spinner.evaluator.columns[reel], self._spinner.reels[reel]
        tile_total = sum(weight for _, weight in fates[0])
        by_count: defaultdict[int, dict[_Landing, int]] = defaultdict(dict)
        for stop, (view, weight) in enumerate(zip(strip.options, strip.weights, strict=True)):
            self._budget.spend(prod(len(tiles[name]) for name in view) * _STEPS_AN_ENDING)
            scaled = weight * tile_total ** (self._game.rows[reel] - len(view))
            for ending in product(*(tiles[name] for name in view)) if weight else ():
                names, weights = zip(*ending, strict=True)
                count = self._wanted.gauge.on_reel(reel, columns[names])
                by_count[count][_Landing(stop, names)] = scaled * prod(weights)
        return {count: Choice("landing", weights, weights.values()) for count, weights in by_count.items()}

    def _by_likeness(self, reel: int, tile: TileOdds) -> TileOdds:
        weights: defaultdict[str, int] = defaultdict(int)
        for name, weight in tile:
            weights[self._likeness[reel][name]] += weight
        return tuple(weights.items())

    def _step_results(self, history: list[Branch], landings: list[_Landing], draws: Draws) -> Iterator[int]:
        board = self._spinner.landed([landing.stop for landing in landings], ())

        def revealed(step: RevealStep, later: Sequence[Branch], cell: Cell) -> str:
            reel, row = cell
            ending, likeness = landings[reel].ending[row], self._likeness[reel]
            fitting = {name: int(like == ending) for name, like in likeness.items()}
            for results in filter(None, (branch.on_reel(reel) for branch in reversed(later))):
                fitting = {
                    name: sum(weight * fitting[result] for result, weight in own)
                    for name, own in results.items()
                }
            weights = {name: weight * fitting[name] for name, weight in step.choice.possible()}
            return Choice("tile", weights, weights.values()).draw(draws)

        for done, (step, _, changes, drawn) in enumerate(history, start=1):
            if step.happens:
                yield int(changes is not None)
            if changes is None:
                continue
            cells = cells_showing(board, step.mystery) if isinstance(step, RevealStep) else []
            results = []
            if drawn is not None and (cells or isinstance(step, GiantStep)):
                results = [drawn]
            elif isinstance(step, RevealStep):
                results = [step.choice.options.index(revealed(step, history[done:], cell)) for cell in cells]
            board = step.apply(board, ReplayedDraws(results))
            yield from results


class _CountedReels:
    """Independent reels, whose counts must add up to at least so many."""

    def __init__(self, landings: list[dict[int, Choice[_Landing]]], least: int) -> None:
        self._landings = landings
        self._least = least
        self._weights: Memo[tuple[int, int], int] = Memo(lambda key: self._weight(*key))
        self._counts: Memo[tuple[int, int], Choice[int]] = Memo(
            lambda key: Choice("count", landings[key[0]], self._weights_by_count(*key))
        )
        self.chance = Fraction(self._weights[0, least], self._weights[0, 0])

    def draw(self, draws: Draws) -> list[_Landing]:
        drawn, missing = [], self._least
        for reel, by_count in enumerate(self._landings):
            count = self._counts[reel, missing].draw(draws)
            drawn.append(by_count[count].draw(draws))
            missing = max(0, missing - count)
        return drawn

    def _weight(self, reel: int, missing: int) -> int:
        """Of the ways in which this reel and those after it make up what is missing."""
        return sum(self._weights_by_count(reel, missing)) if reel < len(self._landings) else int(not missing)

    def _weights_by_count(self, reel: int, missing: int) -> list[int]:
        return [
            choice.total * self._weights[reel + 1, max(0, missing - count)]
            for count, choice in self._landings[reel].items()
        ]
