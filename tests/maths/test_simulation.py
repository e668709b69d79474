import tracemalloc

import pytest

from py_maths import InputError, load_game, play_round, simulate
from py_maths.core.draws import SeededDraws
from py_maths.loading.text import SHIPPED_GAMES
from tests.maths.support import figures, game_of, known, shipped_sheet

# A 95% interval misses one figure in twenty, and there are dozens here. Twice its width misses next to none.
WIDENING = 2


@pytest.mark.parametrize("name", SHIPPED_GAMES)
def test_simulation_agrees_with_the_exact_figures(name):
    report = simulate(load_game(name), 60_000, seed=1)
    measured, known = figures(report), figures(report["exact"] or shipped_sheet(name))
    assert {"rtp", "base.rtp"} <= known.keys() & report["estimated"].keys()
    for path in known.keys() & report["estimated"].keys():
        exact, (low, high) = known[path], report["estimated"][path]
        assert abs(measured[path] - exact) <= WIDENING * (high - low) / 2 + 1e-9, path
    assert sum(band["probability"] for band in report["win_bands"]) == pytest.approx(1)
    assert sum(band["rtp"] for band in report["win_bands"]) == pytest.approx(report["rtp"])
    assert sum(row["probability"] for row in report["lines_together"]) == pytest.approx(1)


def test_any_number_of_workers_gives_the_same_report():
    game = load_game("free-spins-and-pick")
    assert simulate(game, 25_001, seed=7) == simulate(game, 25_001, seed=7, workers=3)
    assert simulate(game, 100, seed=7)["rtp"] != simulate(game, 100, seed=8)["rtp"]


def test_it_plays_the_round_that_a_record_shows():
    game = load_game("mystery-ways")
    for seed in range(30):
        win = game.play(game.machine(), SeededDraws(seed)).total
        assert win == play_round(game, seed=seed, bet=game.bet_step())["win"]


def test_an_interruption_reports_what_was_done():
    def interrupt(rounds, rtp, interval):
        raise KeyboardInterrupt

    game = load_game("hold-and-win")
    report = simulate(game, 10**9, seed=1, on_progress=interrupt)
    assert report == simulate(game, 10_000, seed=1) | {"interrupted": True}


def test_memory_does_not_grow_with_the_rounds(monkeypatch):
    monkeypatch.setattr("py_maths.pricing.simulation._BLOCK_ROUNDS", 500)
    game = game_of(known("spin_while_you_win"))
    simulate(game, 20_000, seed=1)

    def peak(rounds):
        tracemalloc.start()
        simulate(game, rounds, seed=1)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(20_000) < 1.5 * peak(2_000)


@pytest.mark.parametrize(("rounds", "workers"), [(0, 1), (10**13, 1), (10, 0)])
def test_bad_sizes_are_refused(rounds, workers):
    with pytest.raises(InputError):
        simulate(load_game("hold-and-win"), rounds, workers=workers)
