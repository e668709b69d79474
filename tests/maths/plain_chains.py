"""Explicit chains of moves, solved the slow and obvious way.

A move is `(probability, win, spins, next state)`, and the state None is the end.
"""

from collections import defaultdict
from functools import cache


def looked_up(table, count):
    reached = [int(key) for key in table if int(key) <= count]
    return table[str(max(reached))] if reached else 0


def drawn(entries, key="prize"):
    """`(chance, result)` for a list of weighted entries."""
    total = sum(entry["weight"] for entry in entries)
    return [(entry["weight"] / total, entry[key]) for entry in entries if entry["weight"]]


def named(weights):
    """`(chance, name)` for a map of weights."""
    return [(weight / sum(weights.values()), name) for name, weight in weights.items() if weight]


def merged(moves):
    chances = defaultdict(float)
    for chance, *outcome in moves:
        if chance:
            chances[tuple(outcome)] += chance
    return [(chance, *outcome) for outcome, chance in chances.items()]


def capped_sum(win, more, cap):
    return min(cap, round(win + more, 9))


class Chain:
    """A bonus. Its `start` is given the counted board and the values of the coins on it."""

    def __init__(self, game, bonus):
        self.game, self.file = game, bonus
        moves = cache(self.moves)
        self._solved = cache(lambda start: _solved(start, moves))
        self.followed = cache(lambda start, cap: _followed(start, moves, cap))

    def value(self, counted, coins):
        return self._solved(self.start(counted, coins))


def _solved(start, moves_from):
    """`(mean, mean square, spins)` from `start`, by sweeping an explicit chain until it settles."""
    chain, waiting = {}, [start]
    while waiting:
        if (state := waiting.pop()) is not None and state not in chain:
            chain[state] = moves_from(state)
            waiting += [move[3] for move in chain[state]]
    values = defaultdict(lambda: (0, 0, 0))
    while True:
        change = 0
        for state, moves in reversed(chain.items()):
            mean = square = spins = 0
            for chance, win, played, target in moves:
                rest, rest_square, rest_spins = values[target]
                mean += chance * (win + rest)
                square += chance * (win**2 + 2 * win * rest + rest_square)
                spins += chance * (played + rest_spins)
            change = max(change, (square - values[state][1]) / (1 + square), spins - values[state][2])
            values[state] = (mean, square, spins)
        if change < 1e-13:
            return values[start]


def _followed(start, moves_from, cap):
    """The chance of each win."""
    ended, going = defaultdict(float), {(start, 0): 1.0}
    while going:
        before, going = going, defaultdict(float)
        for (state, win), chance in before.items():
            moves = moves_from(state) if state is not None and win < cap else []
            if not moves:
                ended[win] += chance
            for share, more, _, target in moves if chance > 1e-17 else ():
                going[target, capped_sum(win, more, cap)] += chance * share
    return ended
