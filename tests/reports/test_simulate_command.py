"""`py-maths simulate`."""

import json
import os
import pty
import signal
import subprocess
from unittest.mock import Mock

import psutil
import pytest
from distributed import LocalCluster

from py_maths import load_game, simulate
from py_maths.core.blocks import blocks_of
from py_maths.pricing.workers import on_dask, on_processes
from py_maths.reports.simulation import Trail

RUN = ("simulate", "free-spins-and-pick", "--rounds", 25_000, "--seed", 7, "--lines", 10)
ENDLESS = ("simulate", "hold-and-win", "--rounds", str(10**11))


@pytest.fixture(scope="module")
def expected():
    return simulate(load_game("free-spins-and-pick"), 25_000, seed=7, lines=10)


@pytest.mark.parametrize("workers", [[], ["--workers", 3]])
def test_a_seed_gives_one_report_on_any_number_of_workers(workers, command, expected):
    done = command(*RUN, *workers, "--json")
    assert json.loads(done.stdout) == expected
    assert "25,000 of 25,000 rounds" in done.stderr


def test_a_dask_cluster_gives_the_same_report(command, expected):
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        done = command(*RUN, "--scheduler", cluster.scheduler_address, "--json")
        assert cluster.scheduler.n_tasks == 3
    assert json.loads(done.stdout) == expected


def test_a_dask_worker_keeps_its_job_from_block_to_block_until_another_comes():
    def job_named(name):
        done = []

        def job(index, _rounds):
            done.append(index)
            return name, len(done)

        return job

    with LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        for name in ("first", "second"):
            results = on_dask(job_named(name), blocks_of(3, 1), cluster.scheduler_address)
            assert sorted(results) == [(name, 1), (name, 2), (name, 3)]


def test_the_report_as_text_and_as_a_page(inline_command, expected, tmp_path):
    inline_command(*RUN, "-o", "run.html")
    page = (tmp_path / "run.html").read_text("utf-8")
    shares = [
        expected["rtp"],
        *expected["rtp_interval"],
        expected["exact"]["rtp"],
        expected["bonuses"]["chests"]["rtp"],
        expected["win_bands"][1]["probability"],
        expected["lines_together"][2]["probability"],
    ]
    figures = [*map("{:.4%}".format, shares), f"{expected['sigma']:.4f}", f"{expected['largest_win']:,g}×"]
    for report in (inline_command(*RUN).stdout, page):
        assert [figure for figure in figures if figure not in report] == []
    assert f"Exact {expected['exact']['rtp']:.2%}" in page


@pytest.fixture
def heeding_ctrl_c():
    """A background job ignores Ctrl-C, and would hand that down to the command."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("heeding_ctrl_c")
@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_reports_the_rounds_done(workers, program):
    arguments = [program, *ENDLESS, "--seed", "3", "--workers", workers, "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(arguments, text=True, start_new_session=True, **pipes) as process:
        process.stderr.readline()
        # A terminal sends Ctrl-C to the workers too.
        os.killpg(process.pid, signal.SIGINT)
        try:
            output, errors = process.communicate(timeout=120)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise
    report = json.loads(output)
    assert (process.returncode, "Traceback" in errors) == (0, False)
    assert report == simulate(load_game("hold-and-win"), report["rounds"], seed=3) | {"interrupted": True}


def report_after(mishap, program, *options):
    arguments = [program, *ENDLESS, "--seed", "3", *options, "--json"]
    with subprocess.Popen(arguments, text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stderr.readline()
        mishap(process)
        try:
            output, errors = process.communicate(timeout=120)
        finally:
            process.kill()
    report = json.loads(output)
    failure = report.pop("failure")
    assert (process.returncode, "Traceback" in errors) == (1, False), errors
    assert f"Error: {failure} {report['rounds']:,} rounds were done." in errors
    assert report == simulate(load_game("hold-and-win"), report["rounds"], seed=3) | {"interrupted": True}
    return failure


def test_a_killed_worker_leaves_a_report_of_the_rounds_done(program):
    def kill_a_worker(process):
        psutil.Process(process.pid).children(recursive=True)[-1].kill()

    assert "A worker was killed" in report_after(kill_a_worker, program, "--workers", "2")


@pytest.mark.parametrize(
    ("mishap", "words"), [(LocalCluster.close, "Dask"), (lambda cluster: cluster.scale(0), "no workers left")]
)
def test_a_lost_cluster_leaves_a_report_of_the_rounds_done(mishap, words, program):
    with LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        assert words in report_after(
            lambda _: mishap(cluster), program, "--scheduler", cluster.scheduler_address
        )


def test_windows_gets_no_more_processes_than_it_can_wait_on(monkeypatch):
    pool = Mock()
    monkeypatch.setattr("concurrent.futures.ProcessPoolExecutor", pool)
    monkeypatch.setattr("py_maths.pricing.workers.sys", Mock(platform="win32"))
    list(on_processes(max, [], 128))
    assert pool.call_args.args == (61,)


def test_a_terminal_gets_a_progress_bar(program):
    screen, terminal = pty.openpty()
    arguments = [program, "simulate", "hold-and-win", "--rounds", "1", "--json"]
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "100"}
    output = subprocess.check_output(arguments, stderr=terminal, env=environment)
    shown = os.read(screen, 10_000).decode()
    os.close(terminal)
    os.close(screen)
    assert "━" in shown
    assert json.loads(output)["rounds"] == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([*ENDLESS, "-o", "absent/run.html"], "Cannot write absent/run.html"),
        ([*ENDLESS, "--workers", 0], "at least one worker"),
        (["simulate", "hold-and-win", "--rounds", 0], "rounds must be a whole number"),
    ],
)
def test_bad_input_is_refused_before_any_round(arguments, message, inline_command):
    (line,) = inline_command(*arguments, exits=2).stderr.splitlines()
    assert message in line


def test_the_trail_of_a_long_run_stays_short():
    trail = Trail()
    for block in range(1, 100_001):
        trail.note(block * 10_000, 0.96, (0.95, 0.97))
    assert len(trail.spans) < 500
    assert (trail.spans[0].rounds, trail.spans[-1].rounds) == (10_000, 10**9)


def test_a_bonus_that_the_run_never_met_is_named_and_given_no_mean(inline_command):
    short_run = ("simulate", "sticky-wilds", "--rounds", 20, "--seed", 1)
    report = json.loads(inline_command(*short_run, "--json").stdout)
    assert report["bonuses"]["free"] == {
        "kind": "free_spins",
        "probability": 0,
        "rtp": 0,
        "mean_win": None,
        "mean_spins": None,
    }
    assert "bonuses.free.mean_win" not in report["estimated"]
    words = " ".join(inline_command(*short_run).stdout.split())
    assert "no simulated round met the bonus “free”" in words
    assert "Mean win – – – 34.11×" in words
