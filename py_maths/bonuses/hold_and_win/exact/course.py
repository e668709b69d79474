"""Every way that the bonus can go, as a graph. No coin's value affects it.

A respin is taken in small stages, each of which lands one kind of coin on one group of reels, or has one
special act. That keeps the moves from each point few, where whole respins would have thousands.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from math import fsum, prod
from typing import NamedTuple

from py_maths.bonuses.hold_and_win.exact.grid import PLAIN, Grid, GroupOdds
from py_maths.bonuses.hold_and_win.exact.pots import Change, Pots
from py_maths.bonuses.hold_and_win.rules import HoldRules
from py_maths.core.memo import Memo
from py_maths.odds.prices import binomial
from py_maths.round.bonus import Entry

Counts = tuple[int, ...]

_BETWEEN_RESPINS = 0


class Point(NamedTuple):
    stage: int
    filled: Counts
    """The cells of each group that hold a coin."""
    held: Counts
    """The specials of each kind that have a value, where their number matters."""
    waiting: Counts
    """The specials of each kind that have landed and not yet acted."""
    left: int
    kept: Counts = ()
    """Where plain coins leave, the cells of each group that hold a special."""
    odds: int | None = None
    """Those of this respin, while it has coins still to land."""
    has_landed: bool = False
    turns: int = 0
    """Taken so far by the persistent specials of this stage."""


Move = tuple[float, Change | None, Point]
_Stage = Callable[[Point], list[Move] | None]
"""Gives None if it has nothing to do."""


class Course:
    def __init__(self, rules: HoldRules, grid: Grid) -> None:
        self._rules, self._grid = rules, grid
        self.pots = pots = Pots(rules, grid.most_cells)
        self.can_loop = rules.refills and not rules.coins_stay
        self._none = (0,) * len(rules.specials)
        self._odds: list[tuple[GroupOdds, ...]] = []
        self._odds_at: Memo[int, int] = Memo(self._odds_number)
        self._landings: Memo[tuple[int, float], list[tuple[int, float]]] = Memo(lambda key: _possible(*key))
        self._chances: dict[tuple[int, int, Counts], float] = {}
        self._plain_coins = Memo(pots.plain_coins)
        self._by_new, self._by_held, self._respin_of = (
            cache(pots.by_new),
            cache(pots.by_held),
            cache(pots.respin),
        )
        self._stages = list(self._all_stages())

    def first_move(self, entry: Entry) -> Move:
        """The entry's plain coins are in the common pot already."""
        specials, kinds = self._rules.specials, len(self._rules.specials) + 1
        groups = [entry.readings[start : start + kinds] for start in range(0, len(entry.readings), kinds)]
        waiting, kept = list(self._none), [0] * len(groups)
        for group, (_, *landed) in enumerate(groups):
            for kind, count in enumerate(landed):
                accepted = min(count, (specials[kind].most or count + waiting[kind]) - waiting[kind])
                waiting[kind] += accepted
                kept[group] += accepted
        filled = tuple(map(sum, groups))
        point = Point(1, filled, self._none, tuple(waiting), self._rules.respins, has_landed=True)
        surplus = self._plain_coins[sum(filled) - entry.coins - sum(waiting)]
        return 1.0, surplus, point if self._rules.coins_stay else point._replace(kept=tuple(kept))

    def final_coins(self, point: Point) -> int | None:
        """If the bonus is over."""
        coins = sum(point.filled)
        is_over = point.stage == _BETWEEN_RESPINS and (
            not point.left or coins == self._grid.open_cells(coins)
        )
        return coins if is_over else None

    def is_returned_to(self, point: Point) -> bool:
        """Plain coins that refill the respins and leave bring the bonus back to where it was."""
        return self.can_loop and point.stage == _BETWEEN_RESPINS and point.left == self._rules.respins

    def moves_from(self, point: Point) -> list[Move]:
        while (moves := self._stages[point.stage](point)) is None:
            point = Point(point.stage + 1, *point[1:-1])
        return moves

    def _all_stages(self) -> Iterator[_Stage]:
        """A special beyond its `most` is a plain coin, so those with one land before any special acts."""
        specials, groups = self._rules.specials, range(len(self._grid.groups))
        limited = [kind for kind, special in enumerate(specials, start=1) if special.most]
        unlimited = [kind for kind, special in enumerate(specials, start=1) if not special.most]
        order = [*limited, PLAIN, *unlimited]

        def landing(kind: int) -> Iterator[_Stage]:
            later = order[order.index(kind) + 1 :]
            return (partial(self._land, kind, group, later) for group in groups)

        yield self._respin
        for kind in [*limited, PLAIN]:
            yield from landing(kind)
        for index, special in enumerate(specials):
            if special.is_persistent:
                yield partial(self._act_again, index)
            if not special.most:
                yield from landing(index + 1)
            yield partial(self._act, index)
        yield self._settle

    def _respin(self, point: Point) -> list[Move]:
        """One that lands a coin goes the same way however many were left, if it refills them."""
        odds, change = self._odds_at[sum(point.filled)], self._respin_of(point.held)
        groups = zip(self._odds[odds], point.filled, strict=True)
        nothing = prod(group.blank ** (group.cells - filled) for group, filled in groups)
        dry = point._replace(stage=1, left=point.left - 1)
        landing = dry._replace(odds=odds, left=0 if self._rules.refills else dry.left)
        return [(1.0, change, landing), *([(nothing, change, dry)] if nothing else [])]

    def _land(self, kind: int, group: int, later: list[int], point: Point) -> list[Move] | None:
        stage, filled, held, waiting, left, kept, odds, has_landed, _ = point
        if odds is None:
            return None
        if (chance := self._chances.get((stage, odds, held))) is None:
            chance = self._chances[stage, odds, held] = self._chance(
                kind, later, self._odds[odds][group], held
            )
        is_last = not later and group == len(filled) - 1
        if not (chance or is_last):
            return None
        free = self._odds[odds][group].cells - filled[group]
        most = self._rules.specials[kind - 1].most if kind else 0
        room = free if most is None else most and most - held[kind - 1] - waiting[kind - 1]
        moves: list[Move] = []
        for count, share in self._landings[free, chance]:
            if count or has_landed or not is_last:
                specials = min(count, room)
                after = Point(
                    stage + 1,
                    _raised(filled, group, count),
                    held,
                    _raised(waiting, kind - 1, specials),
                    left,
                    kept and _raised(kept, group, specials),
                    None if is_last else odds,
                    has_landed or count > 0,
                )
                moves.append((share, self._plain_coins[count - specials], after))
        return moves

    def _chance(self, kind: int, later: list[int], odds: GroupOdds, held: Counts) -> float:
        """That a cell lands this kind, given that it did not land one of those before it."""
        spent = [
            each for each, special in enumerate(self._rules.specials, 1) if special.most == held[each - 1]
        ]
        kinds = [PLAIN, *spent] if kind == PLAIN else {kind}.difference(spent)
        to_come = {*later, *(spent if PLAIN in later else ())}
        own = fsum(odds.coins[each] for each in kinds)
        return own and own / fsum([own, odds.blank, *(odds.coins[each] for each in to_come)])

    def _act_again(self, index: int, point: Point) -> list[Move] | None:
        special = self._rules.specials[index]
        if point.turns == self.pots.turns_of(special, point.held[index]):
            return None
        after = Point(*point[:-1], point.turns + 1)
        changes = self._by_held(special, point.turns, sum(point.filled) - sum(point.waiting), point.held)
        return [(chance, change, after) for chance, change in changes]

    def _act(self, index: int, point: Point) -> list[Move] | None:
        stage, filled, held, waiting, left, kept, odds, has_landed, _ = point
        if not waiting[index]:
            return None
        special, refills = self._rules.specials[index], self._rules.refills
        adds_respin = special.effect == "extra_respin"
        is_counted = bool(special.is_persistent or special.most or (adds_respin and refills))
        left += adds_respin and not refills
        after = Point(
            stage,
            filled,
            _raised(held, index, is_counted),
            _raised(waiting, index, -1),
            left,
            kept,
            odds,
            has_landed,
        )
        changes = self._by_new(special, sum(filled) - sum(waiting), held)
        return [(chance, change, after) for chance, change in changes]

    def _settle(self, point: Point) -> list[Move]:
        rules, left = self._rules, point.left
        if rules.refills and point.has_landed:
            counts = zip(rules.specials, point.held, strict=True)
            left = rules.respins + sum(count for special, count in counts if special.effect == "extra_respin")
        after = Point(_BETWEEN_RESPINS, point.kept or point.filled, point.held, self._none, left, point.kept)
        return [(1.0, None if rules.coins_stay else self.pots.leaving(point.held), after)]

    def _odds_number(self, coins: int) -> int:
        if (odds := self._grid.odds_at(coins)) not in self._odds:
            self._odds.append(odds)
        return self._odds.index(odds)


def _possible(cells: int, chance: float) -> list[tuple[int, float]]:
    return [(count, share) for count, share in enumerate(binomial(cells, chance)) if share]


def _raised(counts: Counts, index: int, by: int) -> Counts:
    return (*counts[:index], counts[index] + by, *counts[index + 1 :]) if by else counts
