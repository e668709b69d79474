"""The outlooks whose futures are lists of sums, each weighted by its chance."""

from collections.abc import Callable, Sequence
from math import fsum
from operator import mul

from py_maths.bonuses.hold_and_win.exact.pots import REST, Change
from py_maths.bonuses.hold_and_win.exact.solving import Outlook
from py_maths.core.memo import Memo
from py_maths.model.coins import PrizeTable, jackpot_chance
from py_maths.odds.budget import Budget
from py_maths.odds.prices import Moments

_LEAST_PIVOT = 1e-9
_SUMS_A_STEP = 2

Sums = list[float]


class DivergenceError(Exception):
    """An average is infinite."""


class _Averages(Outlook[Sums]):
    def __init__(self, at_end: Callable[[int], Sums], budget: Budget) -> None:
        self._at_end, self._budget = at_end, budget
        self._size = len(at_end(0))

    def at_end(self, coins: int) -> Sums:
        return self._at_end(coins)

    def mixed(self, cases: Sequence[tuple[float, Sums]]) -> Sums:
        self._budget.spend(len(cases) * self._size // _SUMS_A_STEP)
        if len(cases) == 1 and cases[0][0] == 1:
            return cases[0][1]
        if not cases:
            return [0.0] * self._size
        chances, futures = zip(*cases, strict=True)
        return [fsum(map(mul, chances, column)) for column in zip(*futures, strict=True)]

    def looped(self, leaving: Sums, round_again: Callable[[Sums], Sums]) -> Sums:
        """Going round is linear, so this is Gauss-Jordan elimination. Every pivot must be positive."""
        places = range(self._size)
        columns = [round_again([float(place == one) for place in places]) for one in places]
        rows = [[*((row == col) - columns[col][row] for col in places), leaving[row]] for row in places]
        for place in places:
            if (pivot := rows[place][place]) < _LEAST_PIVOT:
                raise DivergenceError
            own = [entry / pivot for entry in rows[place]]
            rows = [[entry - row[place] * each for entry, each in zip(row, own, strict=True)] for row in rows]
            rows[place] = own
        return [row[-1] for row in rows]


class Endings(_Averages):
    """The chance, the respins, and the chance of ending with each number of coins."""

    def __init__(self, most_coins: int, budget: Budget) -> None:
        super().__init__(
            lambda coins: [1.0, 0.0, *(float(coins == each) for each in range(most_coins + 1))], budget
        )

    def before(self, change: Change, after: Sums) -> Sums:
        return [after[0], after[1] + after[0], *after[2:]] if change.is_respin else after


class Jackpot(_Averages):
    """The chance; and that of winning a jackpot, without and with a coin that has drawn it on the grid."""

    def __init__(self, name: str, is_won_at_end: Callable[[int], bool], budget: Budget) -> None:
        super().__init__(lambda coins: [1.0, float(is_won_at_end(coins)), 1.0], budget)
        self._chances: Memo[PrizeTable, float] = Memo(lambda table: jackpot_chance(table, name))

    def before(self, change: Change, after: Sums) -> Sums:
        chance, without, with_one = after
        if change.collects_leavers is not None:
            return [chance, without, chance if change.collects_leavers else without]
        drawn = 1 - (1 - self._chances[change.table]) ** change.coins if change.table else 0.0
        return [chance, drawn * with_one + (1 - drawn) * without, with_one]


class Means(_Averages):
    """The pots' worth, then the chance and the respins."""

    def __init__(
        self, worth_at_end: Callable[[int], Sums], coin: Callable[[PrizeTable], Moments], budget: Budget
    ) -> None:
        super().__init__(lambda coins: [*worth_at_end(coins), 1.0, 0.0], budget)
        self._coins = Memo(coin)

    def before(self, change: Change, after: Sums) -> Sums:
        before = change.worth_before(after)
        if change.table:
            before[REST] += change.coins * self._coins[change.table].win * change.drawn_worth(after)
        if change.is_respin:
            before[-1] += after[-2]
        return before


class Products(_Averages):
    """The product of each pair of the pots' worths, row by row."""

    def __init__(
        self,
        worth_at_end: Callable[[int], Sums],
        means: Means,
        coin: Callable[[PrizeTable], Moments],
        budget: Budget,
    ) -> None:
        super().__init__(
            lambda coins: [one * other for one in worth_at_end(coins) for other in worth_at_end(coins)],
            budget,
        )
        self._means, self._coins, self._pots = means, Memo(coin), len(worth_at_end(0))

    def before(self, change: Change, after: Sums) -> Sums:
        """The change acts on each of the pair as it does on a mean, and a draw adds its own variance."""
        self._budget.spend(self._size * 2)
        change, pots = change._replace(is_respin=False), self._pots
        rows = [after[start : start + pots] for start in range(0, self._size, pots)]
        halfway = [self._means.before(change, row) for row in rows]
        before = [
            each for column in zip(*halfway, strict=True) for each in self._means.before(change, list(column))
        ]
        if change.table:
            worth_squared = change.drawn_worth([change.drawn_worth(row) for row in rows])
            before[REST] += change.coins * self._coins[change.table].sigma ** 2 * worth_squared
        return before
