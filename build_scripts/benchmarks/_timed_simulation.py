"""A simulation's CPU time, and the yardstick's speed over the same moments."""

import json
import time
from statistics import harmonic_mean
from typing import NamedTuple

from build_scripts.benchmarks._yardstick import spins_per_second
from py_maths import parse_game, simulate

_SPINS_A_BLOCK = 1_000


class Timing(NamedTuple):
    seconds: float
    """Of CPU, loading included."""
    spins: float
    """The yardstick's that take as long."""


def timed_simulation(text: str, rounds: int, yardstick_text: str) -> Timing:
    """The yardstick runs after every block of rounds, so a machine whose speed drifts slows both alike."""
    document = json.loads(yardstick_text)
    rates: list[float] = []

    def time_yardstick(*_: object) -> None:
        rates.append(spins_per_second(document, _SPINS_A_BLOCK))

    started = time.process_time()
    simulate(parse_game(text), rounds, seed=1, on_progress=time_yardstick)
    seconds = time.process_time() - started - sum(_SPINS_A_BLOCK / rate for rate in rates)
    return Timing(seconds, seconds * harmonic_mean(rates))
