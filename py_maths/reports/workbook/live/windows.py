"""Formulas that count what one reel shows, over all its stops, once the steps have run and wilds expanded."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import mode

from py_maths.core.money import Rational
from py_maths.documents.formulas import Formula, Term, compared, less, product, sum_product, total
from py_maths.odds.variants import ReelFates

Worth = Mapping[str, Rational]
"""What a cell counts for, by the symbol that it ends as."""


@dataclass(frozen=True)
class Windows:
    """Every count is a share of the same whole: the reel's part of the cycle."""

    rows: Sequence[Formula]
    """For each row, the number of the symbol that each stop puts there."""
    weights: Term
    """Of the stops: a range, or 1."""
    stops: Formula
    """The sum of those."""
    heights: Sequence[tuple[int, int]]
    tile_total: int
    symbols: Sequence[str]
    expanding: Sequence[str]
    fates: ReelFates = ()

    def in_case(self, fates: ReelFates, *, expands: bool = True) -> "Windows":
        return replace(self, fates=fates, expanding=self.expanding if expands else ())

    def whole(self) -> Term:
        return self._summed(lambda height: self.tile_total**height)

    def showing(self, name: str, row: int) -> Term:
        """The windows with this symbol on this row."""
        if name in self.expanding:
            return self._summed(lambda height: self._filled(name, height))
        return self._summed(lambda height: self._on_row({name: 1}, row, height))

    def cells(self, worth: Worth) -> Term:
        """The worth of all the cells of all the windows."""

        def of_window(height: int) -> Term:
            filled = (
                product(self._filled(wild, height), height * worth.get(wild, 0)) for wild in self.expanding
            )
            return total([*(self._on_row(worth, row, height) for row in range(height)), *filled])

        return self._summed(of_window)

    def without(self, names: Collection[str]) -> Term:
        """The windows that show none of them."""
        others = self._others(names)

        def of_window(height: int) -> Term:
            filled = (self._filled(wild, height) for wild in self.expanding if wild in others)
            return total([product(*(self._kept(others, row) for row in range(height))), *filled])

        return self._summed(of_window)

    def exactly(self, count: int, names: Collection[str]) -> Term:
        """The windows that show just so many of them."""

        def of_window(height: int) -> Term:
            wilds = [wild for wild in self.expanding if count == height * (wild in names)]
            filled = (self._filled(wild, height) for wild in wilds)
            return total([self._unfilled_with(count, names, height), *filled]) if count <= height else 0

        return self._summed(of_window)

    def _unfilled_with(self, count: int, names: Collection[str], height: int) -> Term:
        own, rows = dict.fromkeys(names, 1), range(height)
        counted = [self._kept(own, row) for row in rows]
        if set(self._by_source(self._unexpanded(own))) <= {0, self.tile_total}:
            has_count = compared(total(counted), "=", count * self.tile_total)
            return product(has_count, *map(self._clear, rows))
        # Tiles that are revealed one by one may or may not count.
        uncounted = [self._kept(self._others(names), row) for row in rows]
        return total(
            product(*(counted[row] if row in chosen else uncounted[row] for row in rows))
            for chosen in combinations(rows, count)
        )

    def _summed(self, of_window: Callable[[int], Term]) -> Term:
        def over_stops(term: Term) -> Term:
            return sum_product(self.weights, term) if isinstance(term, Formula) else product(self.stops, term)

        # Each tile multiplies the weights by its total, so a shorter window's must be made up.
        return total(
            product(over_stops(of_window(height)), weight * self.tile_total ** (len(self.rows) - height))
            for height, weight in self.heights
        )

    def _on_row(self, worth: Worth, row: int, height: int) -> Term:
        """In a window that no wild fills."""
        return product(
            self._kept(worth, row), *(self._clear(other) for other in range(height) if other != row)
        )

    def _filled(self, wild: str, height: int) -> Term:
        """Of two wilds that can expand, the upper one does."""
        return total(
            product(*map(self._clear, range(row)), self._tile({wild: 1}, row), self.tile_total**below)
            for row, below in enumerate(reversed(range(height)))
        )

    def _clear(self, row: int) -> Term:
        return self._kept(self._others(()), row)

    def _kept(self, worth: Worth, row: int) -> Term:
        return self._tile(self._unexpanded(worth), row)

    def _tile(self, worth: Worth, row: int) -> Term:
        """It names only the symbols whose worth differs from the commonest."""
        worths = self._by_source(worth)
        usual: Rational = mode([0, *worths])

        def differing(sign: int) -> Term:
            return total(
                product(compared(self.rows[row], "=", number), (own - usual) * sign)
                for number, own in enumerate(worths, start=1)
                if (own - usual) * sign > 0
            )

        return less(total([differing(1), usual]), differing(-1))

    def _by_source(self, worth: Worth) -> list[Rational]:
        return [sum(weight * worth.get(name, 0) for name, weight in tile) for tile in self.fates]

    def _unexpanded(self, worth: Worth) -> Worth:
        return {name: own for name, own in worth.items() if name not in self.expanding}

    def _others(self, names: Collection[str]) -> Worth:
        return {name: 1 for name in self.symbols if name not in names}
