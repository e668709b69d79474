"""Laying out a strip from symbol counts.

Games that use `reel_counts` depend on this giving the same strip for ever, so nothing here may change
what it draws or in what order.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from py_maths.core.draws import Choice, Draws, SeededDraws
from py_maths.model.base_game import Symbol

_TRIES = 12

Run = tuple[str, ...]


def laid_out(
    counts: Mapping[str, int], symbols: Mapping[str, Symbol], special: Collection[str], rows: int, seed: int
) -> tuple[str, ...]:
    """Stacks stay whole, like runs stay apart, and special runs stay out of each other's view if they can."""
    runs = {name: _runs(name, counts[name], symbols[name].stack) for name in sorted(counts) if counts[name]}
    draws = SeededDraws(seed)
    attempts = []
    for _ in range(_TRIES):
        spaced = _mixed({name: runs[name] for name in runs if name in special}, draws)
        filling = _mixed({name: runs[name] for name in runs if name not in special}, draws)
        strip = _interleaved(spaced, filling)
        crowded = crowding(strip, special, rows)
        attempts.append((crowded, tuple(name for run in strip for name in run)))
        if not crowded:
            break
    return min(attempts, key=lambda attempt: attempt[0])[1]


def crowding(runs: Sequence[Run], special: Collection[str], rows: int) -> int:
    """How many more stops it would take to keep each special run out of view of the next."""
    starts = [index for index, run in enumerate(runs) if run[0] in special]
    if len(starts) < 2:
        return 0
    shortfall = gap = 0
    for run in [*runs[starts[0] + 1 :], *runs[: starts[0] + 1]]:
        if run[0] in special:
            shortfall, gap = shortfall + max(0, rows - 1 - gap), 0
        else:
            gap += len(run)
    return shortfall


def _runs(name: str, count: int, stack: int) -> list[Run]:
    whole, rest = divmod(count, stack)
    return [(name,) * length for length in [stack] * whole + [rest] if length]


def _mixed(runs: Mapping[str, list[Run]], draws: Draws) -> list[Run]:
    """A shuffle in which no symbol follows itself, around the ring, unless it has over half the runs."""
    left = Counter({name: len(own) for name, own in runs.items()})
    order: list[Run] = []
    while total := left.total():
        last = order[-1][0] if order else None
        allowed = [name for name in runs if left[name] and name != last] or [
            name for name in runs if left[name]
        ]
        # The first symbol must also keep clear of the end, where the ring closes.
        need = {name: left[name] + (bool(order) and name == order[0][0]) for name in allowed}
        urgent = [name for name in allowed if 2 * need[name] > total] or allowed
        name = Choice("stop", urgent, [left[name] for name in urgent]).draw(draws)
        order.append(runs[name][-left[name]])
        left[name] -= 1
    return order


def _interleaved(spaced: list[Run], filling: list[Run]) -> list[Run]:
    """Share the filling's stops evenly among the gaps after the special runs."""
    strip: list[Run] = []
    waiting, stops_left = filling[::-1], sum(map(len, filling))
    for index, run in enumerate(spaced):
        strip.append(run)
        share = stops_left // (len(spaced) - index)
        while share > 0:
            strip.append(waiting.pop())
            share -= len(strip[-1])
            stops_left -= len(strip[-1])
    return strip + waiting[::-1]
