"""Visiting every stop of a large game, on several processes or a Dask cluster."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

from py_maths.core.blocks import Block
from py_maths.core.errors import InputError
from py_maths.odds.census.visit import Census
from py_maths.pricing.workers import WorkersLostError, shared_out


@dataclass(frozen=True)
class FullCycle:
    """How `par_sheet` shares out a full cycle. The sheet is the same however it does."""

    workers: int = 1
    scheduler: str | None = None
    on_progress: Callable[[int, int], object] | None = None
    """It gets the stops visited and their total. Each set of strips has a count of its own."""

    def __call__(self, job: Callable[[int, int], Census], blocks: Sequence[Block]) -> Iterator[Census]:
        done, total = 0, sum(stops for _, stops in blocks)
        tell = self.on_progress or (lambda *_: None)
        tell(done, total)
        try:
            with closing(shared_out(job, blocks, min(self.workers, len(blocks)), self.scheduler)) as censuses:
                for census, (_, stops) in zip(censuses, blocks, strict=True):
                    yield census
                    tell(done := done + stops, total)
        except WorkersLostError as error:
            raise InputError(f"{error} {done:,} of {total:,} stops had been visited.") from None
