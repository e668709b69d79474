"""Long jobs go in blocks, so that they can be shared out and their progress shown."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from typing import Any, TypeVar

Result = TypeVar("Result")

Block = tuple[int, int]
"""Its index, and its size."""

Runner = Callable[[Callable[[int, int], Any], Sequence[Block]], Iterable[Any]]
"""Given a job and its blocks, gives their results."""


def blocks_of(total: int, size: int) -> Iterator[Block]:
    """The last may be smaller."""
    return enumerate(min(size, total - start) for start in range(0, total, size))


def in_turn(job: Callable[[int, int], Result], blocks: Iterable[Block]) -> Generator[Result, None, None]:
    return (job(*block) for block in blocks)
