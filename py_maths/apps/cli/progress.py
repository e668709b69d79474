"""How far a long command has come."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

import typer

_LOG_SPACING = 1.5

Show = Callable[[int, str], None]
"""It is given how much is done, and words for that."""


def progress(total: int) -> AbstractContextManager[Show]:
    return _bar(total) if sys.stderr.isatty() else _log(total)


class Stages(ExitStack):
    """The progress of several jobs in turn. Each begins by showing that none of it is done."""

    def show(self, done: int, total: int, words: str) -> None:
        if not done:
            self.close()
            self._show = self.enter_context(progress(total))
        self._show(done, words)


@contextmanager
def _bar(total: int) -> Iterator[Show]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Starting", total=total)
        yield lambda done, words: bar.update(task, completed=done, description=words)


@contextmanager
def _log(total: int) -> Iterator[Show]:
    """For a log file: often at first, then a line for each tenth of the run."""
    due = 0.0

    def show(done: int, words: str) -> None:
        nonlocal due
        if done >= due:
            due = min(done * _LOG_SPACING, done + total / 10, total)
            typer.echo(words, err=True)

    yield show
