"""Sharing blocks of work among processes or a Dask cluster.

Imports are inside the functions because the browser has neither.
"""

import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from functools import partial
from typing import Any, NoReturn

from py_maths.core.blocks import Block, Result, in_turn
from py_maths.core.errors import InputError

_QUEUED_A_WORKER = 3
_CONNECT_SECONDS = 10
_ROLL_CALL_SECONDS = 5
_MOST_WINDOWS_PROCESSES = 61
"""`ProcessPoolExecutor` refuses more: Windows cannot wait on them all."""

_installed_jobs: list[Callable[[int, int], Any]] = []
"""In a worker process, its job: sent once, so that the game is compiled once."""
_jobs_by_thread: dict[int, tuple[bytes, Callable[[int, int], Any]]] = {}
"""In a Dask worker, each thread's latest job and its pickle, for the same reason."""


class WorkersLostError(Exception):
    """The blocks that are left cannot be played."""


def shared_out(
    job: Callable[[int, int], Result], blocks: Iterable[Block], workers: int, scheduler: str | None
) -> Generator[Result, None, None]:
    """The results come in the blocks' order."""
    if workers < 1:
        raise InputError(f"There must be at least one worker, not {workers}.")
    if scheduler is not None:
        return on_dask(job, blocks, scheduler)
    return on_processes(job, blocks, workers) if workers > 1 else in_turn(job, blocks)


def on_processes(
    job: Callable[[int, int], Result], blocks: Iterable[Block], workers: int
) -> Generator[Result, None, None]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    if sys.platform == "win32":
        workers = min(workers, _MOST_WINDOWS_PROCESSES)
    pool = ProcessPoolExecutor(workers, initializer=_install, initargs=(job,))
    try:
        for future in _in_order(lambda *block: pool.submit(_run_installed, *block), blocks, workers):
            yield future.result()
    except BrokenExecutor:
        raise WorkersLostError("A worker was killed. If memory ran out, use fewer workers.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def on_dask(
    job: Callable[[int, int], Result], blocks: Iterable[Block], address: str
) -> Generator[Result, None, None]:
    from concurrent.futures import CancelledError

    try:
        from distributed import Client
        from distributed.protocol.pickle import dumps
    except ImportError:
        raise InputError("A scheduler needs Dask. Install this package with its `dask` extra.") from None
    try:
        client: Any = Client(address, timeout=_CONNECT_SECONDS)  # type: ignore[no-untyped-call]
    except (OSError, ValueError):
        raise InputError(
            f"No Dask scheduler answers at {address}. Check the address, and that it runs."
        ) from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            raise InputError(
                f"The Dask scheduler at {address} has no workers. Start some with `dask worker`."
            )
        try:
            # Every block carries the job, so a worker can join or leave at any time.
            pickled = dumps(job)  # type: ignore[no-untyped-call]
            submit = partial(client.submit, _run_pickled, pickled, pure=False)
            for future in _in_order(submit, blocks, threads):
                yield _awaited(future, client)
        except WorkersLostError:
            raise
        except (CancelledError, OSError) as error:
            raise WorkersLostError(f"The Dask scheduler at {address} was lost.") from error
        except Exception as error:  # Such as a worker that lacks this package.
            reason = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
            raise WorkersLostError(f"The Dask cluster at {address} failed: {reason}.") from error


def _run_pickled(pickled: bytes, index: int, rounds: int) -> Any:  # noqa: ANN401 - whatever the job gives
    from pickle import loads
    from threading import get_ident

    kept = _jobs_by_thread.get(get_ident())
    if kept is None or kept[0] != pickled:
        kept = _jobs_by_thread[get_ident()] = pickled, loads(pickled)
    return kept[1](index, rounds)


def _awaited(future: Any, client: Any) -> Any:  # noqa: ANN401 - Dask has no types
    """Dask gives a lost worker's blocks to another, and would wait for ever if none is left."""
    while True:
        try:
            return future.result(timeout=_ROLL_CALL_SECONDS)
        except TimeoutError:
            if not client.sync(client.scheduler.ncores, callback_timeout=_CONNECT_SECONDS):
                raise WorkersLostError("The Dask scheduler has no workers left.") from None


def _in_order(
    submit: Callable[[int, int], Any], blocks: Iterable[Block], workers: int
) -> Generator[Any, None, None]:
    """Their futures. Only a few blocks are ever under way, so memory does not grow with the rounds."""
    pending: deque[Any] = deque()
    for block in blocks:
        pending.append(submit(*block))
        if len(pending) >= workers * _QUEUED_A_WORKER:
            yield pending.popleft()
    yield from pending


def _install(job: Callable[[int, int], Any]) -> None:
    import signal

    # Ctrl-C reaches the whole process group. Between blocks it would kill a worker, with a traceback.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _installed_jobs.append(job)


def _run_installed(index: int, rounds: int) -> Any:  # noqa: ANN401 - whatever the job gives
    import signal

    signal.signal(signal.SIGINT, _give_up)
    try:
        return _installed_jobs[0](index, rounds)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def _give_up(*_: object) -> NoReturn:
    """On the block in hand, and on those that are already queued, since the parent waits for them all."""
    _installed_jobs[0] = _give_up
    raise KeyboardInterrupt
