"""The options of a command that shares its work among processes or a cluster."""

import logging
import os
import sys
from typing import Annotated

import typer

WorkersOption = Annotated[int | None, typer.Option(help="Processes. Default: one a core.", metavar="N")]
SchedulerOption = Annotated[str | None, typer.Option(help="Run on a Dask cluster.", metavar="ADDRESS")]


def workers_or_cores(workers: int | None) -> int:
    """In a container, `cpu_count` also counts the cores that this process may not use."""
    if workers is not None:
        return workers
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def quieten_dask(scheduler: str | None) -> None:
    """It logs a traceback for each failure, which the command names itself."""
    if scheduler is not None:
        logging.disable(logging.ERROR)
