"""Long jobs go in blocks, so that they can be shared out and their progress shown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

Block = tuple[int, int]
"""Its index, and its size."""

Runner = Callable[[Callable[[int, int], Any], Sequence[Block]], Iterable[Any]]
"""Given a job and its blocks, gives their results."""


def in_turn(job: Callable[[int, int], Any], blocks: Sequence[Block]) -> Iterator[Any]:
    return (job(*block) for block in blocks)
