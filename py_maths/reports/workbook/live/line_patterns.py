"""Every way that a payline can win, whatever the amounts of the paytable, so that a formula can choose."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from py_maths.core.money import Rational
from py_maths.documents.formulas import BeyondFormulasError
from py_maths.model.base_game import BaseGame, Pay
from py_maths.spin.factors import Factor, applied, cell_factor, combined

_MOST_VISITS = 30_000

Group = tuple[str, ...]
"""Symbols, in the file's order."""


class Claim(NamedTuple):
    """A run that may be the line's best."""

    pay: Pay
    length: int
    factor: Rational


class Pattern(NamedTuple):
    """No line fits two patterns that are read from the same end."""

    groups: tuple[Group, ...]
    """What each reel shows on the line."""
    claims: tuple[Claim, ...]
    """Of two that pay the same, the earlier is paid."""
    is_covered: bool
    read_from: str = "left"


class _Run(NamedTuple):
    entry: int
    factor: Factor = None
    is_named: bool = False


def line_patterns(game: BaseGame, pays: Sequence[Pay], shortest: int) -> list[Pattern]:
    reader, anything = _Reader(game, pays, shortest), (tuple(game.symbols),) * len(game.rows)
    patterns = list(reader.from_left(anything))
    if game.pays_both_ways:
        # Where one run covers the line, the two ends compete. Otherwise each is paid.
        covered = [
            Pattern(right.groups, _ranked([*left.claims, *right.claims]), True, "both ends")
            for left in patterns
            if left.is_covered
            for right in reader.from_right(left.groups)
        ]
        patterns = [
            each for each in (*patterns, *reader.from_right(anything)) if not each.is_covered
        ] + covered
    return [pattern for pattern in patterns if pattern.claims]


def _ranked(claims: Sequence[Claim]) -> tuple[Claim, ...]:
    return tuple(sorted(dict.fromkeys(claims), key=lambda claim: -claim.length))


class _Reader:
    def __init__(self, game: BaseGame, pays: Sequence[Pay], shortest: int) -> None:
        self._game, self._shortest = game, shortest
        self._pays = sorted(pays, key=lambda pay: bool(pay.mix))
        self._matching = [game.matching(pay) for pay in self._pays]
        self._visits = 0

    def from_left(self, within: Sequence[Group]) -> Iterator[Pattern]:
        return self._read(within, (), tuple(map(_Run, range(len(self._pays)))), ())

    def from_right(self, within: Sequence[Group]) -> Iterator[Pattern]:
        for pattern in self.from_left(within[::-1]):
            yield pattern._replace(groups=pattern.groups[::-1], read_from="right")

    def _read(
        self,
        within: Sequence[Group],
        read: tuple[Group, ...],
        runs: tuple[_Run, ...],
        ended: tuple[Claim, ...],
    ) -> Iterator[Pattern]:
        self._visits += 1
        if self._visits > _MOST_VISITS:
            raise BeyondFormulasError
        length = len(read)
        if not runs or length == len(within):
            claims = _ranked([*ended, *self._claims(runs, length)])
            yield Pattern((*read, *within[length:]), claims, any(run.is_named for run in runs))
            return
        groups: dict[tuple[_Run, ...], list[str]] = {}
        for name in within[length]:
            groups.setdefault(tuple(self._longer(runs, name)), []).append(name)
        for longer, names in groups.items():
            broken = [run for run in runs if names[0] not in self._matching[run.entry]]
            yield from self._read(
                within, (*read, tuple(names)), longer, (*ended, *self._claims(broken, length))
            )

    def _longer(self, runs: Sequence[_Run], name: str) -> Iterator[_Run]:
        symbol = self._game.symbols[name]
        for entry, factor, is_named in runs:
            if name in self._matching[entry]:
                is_own = symbol.pays_as in self._pays[entry].symbols
                own_factor = cell_factor(self._game, symbol, standing_in=not is_own)
                yield _Run(entry, combined(self._game, factor, own_factor), is_named or is_own)

    def _claims(self, runs: Sequence[_Run], length: int) -> Iterator[Claim]:
        for entry, factor, is_named in runs:
            if is_named and length >= self._shortest and factor != 0:
                yield Claim(self._pays[entry], length, applied(factor, 1))
