"""The steps of a game file: changes to the drawn board, built on `symbols`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from py_maths.core.draws import Choice, Draws
from py_maths.symbols import Board, Grid, reveal_by, transform, upgrade_ladder


@dataclass(frozen=True)
class Step(ABC):
    kind: ClassVar[str]
    happens: Choice[bool] | None
    """None for a step that always happens, and so takes no draw."""

    @property
    @abstractmethod
    def sources(self) -> tuple[str, ...]:
        """The symbols that it looks for, to turn into others."""

    @abstractmethod
    def apply(self, board: Board, draws: Draws) -> Grid: ...

    @abstractmethod
    def results(self, symbol: str) -> list[tuple[str, int]]:
        """What one tile can become when the step happens, with weights."""

    def touches(self, reel: int) -> bool:
        del reel
        return True


@dataclass(frozen=True)
class RevealStep(Step):
    kind = "reveal"
    mystery: str
    choice: Choice[str]
    shared: bool

    @property
    def sources(self) -> tuple[str, ...]:
        return (self.mystery,)

    def apply(self, board: Board, draws: Draws) -> Grid:
        return reveal_by(board, self.mystery, lambda: self.choice.draw(draws), shared=self.shared).grid

    def results(self, symbol: str) -> list[tuple[str, int]]:
        return self.choice.possible() if symbol == self.mystery else [(symbol, self.choice.total)]


@dataclass(frozen=True)
class GiantStep(Step):
    """Fills some adjacent reels with one drawn symbol."""

    kind = "giant"
    reels: tuple[int, ...]
    choice: Choice[str]

    @property
    def sources(self) -> tuple[str, ...]:
        return ()

    def apply(self, board: Board, draws: Draws) -> Grid:
        giant = self.choice.draw(draws)
        return [[giant if self.touches(reel) else name for name in view] for reel, view in enumerate(board)]

    def results(self, _symbol: str) -> list[tuple[str, int]]:
        return self.choice.possible()

    def touches(self, reel: int) -> bool:
        return reel in self.reels


@dataclass(frozen=True)
class _FixedStep(Step):
    """A step that draws nothing."""

    @abstractmethod
    def changed(self, board: Board) -> Grid: ...

    def apply(self, board: Board, draws: Draws) -> Grid:
        del draws
        return self.changed(board)

    def results(self, symbol: str) -> list[tuple[str, int]]:
        return [(self.changed([[symbol]])[0][0], 1)]


@dataclass(frozen=True)
class TransformStep(_FixedStep):
    kind = "transform"
    source: str
    target: str

    @property
    def sources(self) -> tuple[str, ...]:
        return () if self.source == self.target else (self.source,)

    def changed(self, board: Board) -> Grid:
        return transform(board, self.source, self.target).grid


@dataclass(frozen=True)
class UpgradeStep(_FixedStep):
    kind = "upgrade"
    ladder: tuple[str, ...]

    @property
    def sources(self) -> tuple[str, ...]:
        return self.ladder[:-1]

    def changed(self, board: Board) -> Grid:
        return upgrade_ladder(board, self.ladder)


def can_become(steps: tuple[Step, ...], symbol: str, reel: int) -> frozenset[str]:
    """Every symbol that a tile drawn on a reel can be once the steps have run."""
    possible = frozenset([symbol])
    for step in filter(lambda step: step.touches(reel), steps):
        odds = (0, 1) if step.happens is None else step.happens.weights
        kept = possible if odds[0] else frozenset()
        made = [result for tile in possible for result, _ in step.results(tile)] if odds[1] else []
        possible = kept.union(made)
    return possible
