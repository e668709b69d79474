"""The grid, as far as the odds can tell: groups of reels that are alike, and how many cells each has free."""

from collections.abc import Hashable
from typing import NamedTuple

from py_maths.bonuses.hold_and_win.settings import HoldSettings
from py_maths.core.draws import Choice
from py_maths.spin.gauges import Gauge

PLAIN = 0
"""The first kind of coin. Each special is a kind after it."""


class GroupOdds(NamedTuple):
    """Of a group of reels, for one respin."""

    cells: int
    coins: tuple[float, ...]
    """The chance that a cell lands each kind of coin."""
    blank: float


class Grid:
    def __init__(self, settings: HoldSettings, rows: tuple[int, ...]) -> None:
        self._settings, self._rows = settings, rows
        rules, groups = settings.rules, dict[Hashable, list[int]]()
        for reel, alphabets in enumerate(zip(*settings.alphabets.values(), strict=True)):
            groups.setdefault(tuple(map(self._chances, alphabets)), []).append(reel)
        self.groups = [tuple(reels) for reels in groups.values()]
        # Which cells stay filled then turns on the order in which the reels are read.
        if len(groups) > 1 and not rules.coins_stay and any(special.most for special in rules.specials):
            self.groups = [(reel,) for reel in range(len(rows))]
        self.most_cells = sum(rows) + len(rows) * len(rules.unlock)

    @property
    def gauges(self) -> tuple[Gauge, ...]:
        """For each group in turn, of each kind of coin."""
        return tuple(
            Gauge((symbol,), reels=reels if len(self.groups) > 1 else None)
            for reels in self.groups
            for symbol in self._settings.coin_symbols
        )

    def open_cells(self, coins: int) -> int:
        return sum(self._rows) + len(self._rows) * self._settings.rules.rows_unlocked(coins)

    def odds_at(self, coins: int) -> tuple[GroupOdds, ...]:
        alphabets, gained = self._settings.alphabets_at(coins), self._settings.rules.rows_unlocked(coins)
        return tuple(
            GroupOdds(sum(self._rows[reel] + gained for reel in reels), *self._chances(alphabets[reels[0]]))
            for reels in self.groups
        )

    def _chances(self, alphabet: Choice[str]) -> tuple[tuple[float, ...], float]:
        symbols = self._settings.coin_symbols
        blank = alphabet.chance_that(lambda name: name not in symbols)
        return tuple(map(alphabet.probability, symbols)), blank
