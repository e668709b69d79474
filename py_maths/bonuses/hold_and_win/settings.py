"""A hold-and-win bonus's settings."""

from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from py_maths.bonuses.hold_and_win.rules import FreeCells, Held, HoldRules
from py_maths.core.draws import Choice
from py_maths.core.money import Rational
from py_maths.model.base_game import CountTable
from py_maths.model.coins import PrizeTable, ValuedSymbol, jackpots_in

_FULL_GRID_JACKPOT = "Grand"
PLAIN_FULL_GRID = "Full grid"

Alphabets = tuple[Choice[str], ...]
"""What a free cell of each reel can land on, with any split of a coin as the coin."""


@dataclass(frozen=True, eq=False)
class HoldSettings:
    valued: ValuedSymbol
    rules: HoldRules
    alphabets: Mapping[int, Alphabets]
    """By the coins held from which they apply, rising from 0."""
    written_alphabets: Alphabets
    """`symbol_weights` as the file gives it."""
    full_grid_prize: Rational
    prizes_by_coins: CountTable

    def alphabets_at(self, coins: int) -> Alphabets:
        return self.alphabets[self._counts[bisect(self._counts, coins) - 1]]

    def free_cells(self, held: Held) -> FreeCells:
        return held.free_cells(self.alphabets_at(len(held.coins)))

    @cached_property
    def _counts(self) -> list[int]:
        return list(self.alphabets)

    def end_prize(self, coins: int, *, is_full: bool) -> Rational:
        return self.prizes_by_coins.at(coins) + is_full * self.full_grid_prize

    @cached_property
    def every_alphabet(self) -> list[Choice[str]]:
        return list(dict.fromkeys(alphabet for own in self.alphabets.values() for alphabet in own))

    @cached_property
    def landing_symbols(self) -> list[str]:
        """Those that some respin can land."""
        return list(
            dict.fromkeys(name for alphabet in self.every_alphabet for name, _ in alphabet.possible())
        )

    @cached_property
    def coin_symbols(self) -> tuple[str, ...]:
        """The plain coin, and then each special."""
        return (self.valued.symbol, *(special.symbol for special in self.rules.specials))

    @property
    def staying_symbols(self) -> tuple[str, ...]:
        """The coins that keep their cells until the end."""
        return self.coin_symbols if self.rules.coins_stay else self.coin_symbols[1:]

    @property
    def coin_chances(self) -> list[float]:
        """That a cell lands a coin of any kind, by each alphabet."""
        return [
            alphabet.chance_that(lambda name: name in self.coin_symbols) for alphabet in self.every_alphabet
        ]

    @property
    def tables(self) -> list[PrizeTable]:
        return list(
            dict.fromkeys(
                [self.valued.coins, self.rules.coins, *(each.coins for each in self.rules.specials)]
            )
        )

    @cached_property
    def jackpots(self) -> dict[str, Rational]:
        """Those that a coin can draw."""
        return jackpots_in(self.tables)

    @property
    def full_grid_name(self) -> str:
        return PLAIN_FULL_GRID if _FULL_GRID_JACKPOT in self.jackpots else _FULL_GRID_JACKPOT

    @property
    def ladder(self) -> dict[str, Rational]:
        """The jackpots that a player sees, with the full-grid prize on top."""
        return self.jackpots | ({self.full_grid_name: self.full_grid_prize} if self.full_grid_prize else {})
