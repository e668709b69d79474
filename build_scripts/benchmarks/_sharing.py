"""How a simulation divides among processes, and among the workers of a Dask cluster on this machine."""

import time
from collections.abc import Callable
from multiprocessing import active_children
from typing import Any, NamedTuple

import psutil  # type: ignore[import-untyped]
from distributed import LocalCluster

from py_maths import load_game, simulate
from py_maths.core.json_data import Json

WORKERS = 2


class Run(NamedTuple):
    report: Json
    wall_seconds: float
    own_seconds: float
    """Of CPU, in the process that shares the work out. A cluster's scheduler runs in it too."""
    worker_seconds: list[float]


def measure_sharing(name: str, rounds: int) -> None:
    alone = _run(name, rounds)
    print(f"{name}, {rounds:,} rounds in one process: {alone.wall_seconds:.1f} s")
    _compare(f"{WORKERS} processes", _run(name, rounds, workers=WORKERS), alone)
    start_cluster: Callable[..., Any] = LocalCluster
    with start_cluster(
        n_workers=WORKERS, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        _compare(f"{WORKERS} Dask workers", _run(name, rounds, scheduler=cluster.scheduler_address), alone)


def _run(name: str, rounds: int, workers: int = 1, scheduler: str | None = None) -> Run:
    before, latest = _seconds_by_worker(), {}
    started, own_started = time.perf_counter(), time.process_time()
    report = simulate(
        load_game(name),
        rounds,
        seed=1,
        workers=workers,
        scheduler=scheduler,
        # A pool's processes have gone by the time that `simulate` returns.
        on_progress=lambda *_: latest.update(_seconds_by_worker()),
    )
    by_worker = [seconds - before.get(worker, 0) for worker, seconds in latest.items()]
    return Run(report, time.perf_counter() - started, time.process_time() - own_started, by_worker)


def _seconds_by_worker() -> dict[int | None, float]:
    times = {worker.pid: psutil.Process(worker.pid).cpu_times() for worker in active_children()}
    return {worker: each.user + each.system for worker, each in times.items()}


def _compare(label: str, run: Run, alone: Run) -> None:
    if run.report != alone.report:
        raise AssertionError(f"On {label}, the report differs from that of one process.")
    shares = " and ".join(f"{seconds / alone.own_seconds:.0%}" for seconds in run.worker_seconds)
    speed_up, own_share = alone.wall_seconds / run.wall_seconds, run.own_seconds / alone.own_seconds
    print(f"  on {label}: {speed_up:.2f} times as fast, with the same report")
    print(f"    CPU time against one process's: {shares} in the workers, {own_share:.0%} in sharing out")
