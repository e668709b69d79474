"""The outlooks that keep apart the futures in which the pots are worth different amounts."""

from collections.abc import Callable, Sequence
from operator import ge

from py_maths.bonuses.hold_and_win.exact.pots import REST, Change
from py_maths.bonuses.hold_and_win.exact.solving import Outlook
from py_maths.core.memo import Memo
from py_maths.model.coins import PrizeTable
from py_maths.odds.budget import Budget, TooLargeError, check_room
from py_maths.odds.prices import NEVER, Moments, Price, no_win
from py_maths.odds.pricing import Pricing

_BYTES_A_POINT = 40
_FUTURES_AT_ONCE = 40

_Worth = tuple[float, ...]
PriceByWorth = dict[_Worth, Price]
"""The price of the rest, together with each worth that the pots can have."""


class Spectra(Outlook[PriceByWorth]):
    def __init__(self, worth_at_end: Callable[[int], list[float]], pricing: Pricing, terms: Budget) -> None:
        """`terms` bounds how many prices are combined, so that a hopeless job is given up early."""
        self._worth_at_end, self._pricing, self._terms = worth_at_end, pricing, terms

    def at_end(self, coins: int) -> PriceByWorth:
        prize, *worth = self._worth_at_end(coins)
        return {(0.0, *worth): self._pricing.price_of([(round(prize), 1.0)])}

    def before(self, change: Change, after: PriceByWorth) -> PriceByWorth:
        before: PriceByWorth = {}
        for worth, price in after.items():
            earlier = tuple(change.worth_before(worth))
            drawn = (
                self._pricing.coins(change.table, change.coins, change.drawn_worth(worth))
                if change.table
                else no_win()
            )
            before[earlier] = before.get(earlier, NEVER) + price * drawn
        return before

    def mixed(self, cases: Sequence[tuple[float, PriceByWorth]]) -> PriceByWorth:
        mixed: PriceByWorth = {}
        for chance, future in cases:
            self._terms.spend(len(future))
            for worth, price in future.items():
                mixed[worth] = mixed.get(worth, NEVER) + price * no_win(chance)
        points = self._pricing.arc.size if self._pricing.arc else 0
        check_room((len(mixed) * _FUTURES_AT_ONCE + len(self._pricing.prices)) * points * _BYTES_A_POINT)
        return mixed

    def looped(
        self, leaving: PriceByWorth, round_again: Callable[[PriceByWorth], PriceByWorth]
    ) -> PriceByWorth:
        looped = {}
        for worth, price in leaving.items():
            once = round_again({worth: no_win()})
            if once.keys() - {worth}:
                raise TooLargeError
            looped[worth] = once.get(worth, NEVER).repeated() * price
        return looped


class Best(Outlook[list[_Worth]]):
    """The luckiest futures: each worth, with its largest rest, that no other matches in every place."""

    def __init__(
        self,
        worth_at_end: Callable[[int], list[float]],
        coin: Callable[[PrizeTable], Moments],
        budget: Budget,
    ) -> None:
        self._worth_at_end, self._coins, self._budget = worth_at_end, Memo(coin), budget

    def at_end(self, coins: int) -> list[_Worth]:
        return [tuple(self._worth_at_end(coins))]

    def before(self, change: Change, after: list[_Worth]) -> list[_Worth]:
        drawn = change.coins * self._coins[change.table].largest if change.table else 0.0
        before = list(map(change.worth_before, after))
        for earlier, worth in zip(before, after, strict=True):
            earlier[REST] += drawn * change.drawn_worth(worth)
        return list(map(tuple, before))

    def mixed(self, cases: Sequence[tuple[float, list[_Worth]]]) -> list[_Worth]:
        best: list[_Worth] = []
        for worth in sorted({worth for _, future in cases for worth in future}, reverse=True):
            self._budget.spend(len(best) + len(worth))
            if not any(all(map(ge, other, worth)) for other in best):
                best.append(worth)
        return best

    def looped(
        self, leaving: list[_Worth], round_again: Callable[[list[_Worth]], list[_Worth]]
    ) -> list[_Worth]:
        """If going round once adds anything, it has no bound."""
        if self.mixed([(1.0, leaving), (1.0, round_again(leaving))]) != leaving:
            raise TooLargeError
        return leaving
