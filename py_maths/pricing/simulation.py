"""Simulation: the same round code as the page, played in fixed blocks and added up."""

from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from math import ceil

from py_maths.core.blocks import blocks_of
from py_maths.core.errors import InputError, quoted
from py_maths.core.json_data import Json
from py_maths.core.money import plain
from py_maths.core.seeds import checked_seed
from py_maths.pricing.measures import mean_of, measured_bands, measures, put, unmeasured_bonuses
from py_maths.pricing.sheet import exact_split
from py_maths.pricing.tally import Tally, play_block
from py_maths.pricing.workers import WorkersLostError, shared_out
from py_maths.round.game import Game
from py_maths.spin.machine import Machine

MOST_ROUNDS = 10**12
_BLOCK_ROUNDS = 10_000


def simulate(
    game: Game,
    rounds: int,
    *,
    seed: int | str | None = None,
    lines: int | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    on_progress: Callable[[int, float, tuple[float, float]], object] | None = None,
    mode: str | None = None,
) -> Json:
    """The report is the same for a seed however the work is shared out.

    `on_progress` gets the rounds done, the RTP so far and its interval. Ctrl-C ends the run early, and the
    report then covers the rounds done. So does the loss of a worker or the scheduler, which `failure` names.
    """
    if type(rounds) is not int or not 0 < rounds <= MOST_ROUNDS:
        raise InputError(
            f"The rounds must be a whole number from 1 to {MOST_ROUNDS:,}, not {quoted(rounds)}."
        )
    machine, seed = game.machine(lines, mode), checked_seed(seed)
    exact = exact_split(game, lines=lines, mode=mode)
    job = partial(play_block, game, machine.lines, machine.mode.name, seed)
    blocks, most_workers = blocks_of(rounds, _BLOCK_ROUNDS), ceil(rounds / _BLOCK_ROUNDS)

    tally, run = Tally(), {"seed": str(seed)}
    results = shared_out(job, blocks, min(workers, most_workers), scheduler)
    try:
        with suppress(KeyboardInterrupt), closing(results):
            for result in results:
                tally += result
                if on_progress:
                    rtp, low, high = mean_of(tally, "round", tally.rounds, machine.stake)
                    on_progress(tally.rounds, rtp, (low, high))
    except WorkersLostError as error:
        run["failure"] = str(error)
    return _report(game, machine, tally, exact) | run | {"interrupted": tally.rounds < rounds}


def _report(game: Game, machine: Machine, tally: Tally, exact: Json) -> Json:
    report: Json = {
        key: exact[key]
        for key in ("game", "game_hash", "lines", "forfeited_lines", "pay_modes", "mode", "cost")
    }
    report.update(rounds=tally.rounds, bonuses=unmeasured_bonuses(game))
    if game.max_win:
        report["max_win"] = {"win": plain(game.max_win)}
    figures = measures(game, machine, tally)
    for path, estimate in figures.items():
        put(report, path, estimate.value)
    return report | {
        "rtp_interval": [figures["rtp",].low, figures["rtp",].high],
        "estimated": {".".join(path): [low, high] for path, (_, low, high) in figures.items()},
        "exact": _exact_json(exact) if "rtp" in exact else None,
        "largest_win": tally.largest_win / machine.units,
        "win_bands": measured_bands(tally, "round", machine.stake),
        "lines_together": [
            {"lines": count, "probability": tally.lines_together[count] / tally.rounds}
            for count in sorted(tally.lines_together)
        ],
    }


def _exact_json(sheet: Json) -> Json:
    keys = ("probability", "rtp", "mean_win", "mean_spins")
    bonuses = {name: {key: figures[key] for key in keys} for name, figures in sheet["bonuses"].items()}
    base = {key: sheet["base"][key] for key in sheet["base"] if key.endswith("rtp")}
    return {key: sheet[key] for key in ("rtp", "max_win") if key in sheet} | {
        "base": base,
        "bonuses": bonuses,
    }
