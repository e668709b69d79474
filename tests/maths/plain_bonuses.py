"""Each kind of bonus as an explicit chain of moves, with none of the engine's code."""

from collections import defaultdict
from functools import cache
from itertools import permutations, product

MOST_SPINS_LEFT = 60


def looked_up(table, count):
    reached = [int(key) for key in table if int(key) <= count]
    return table[str(max(reached))] if reached else 0


def _solved(start, moves_from):
    """`(mean, mean square, spins)` from `start`, by sweeping an explicit chain until it settles.

    A move is `(probability, win, spins, next state)`, and the state None is the end.
    """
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


def _merged(moves):
    chances = defaultdict(float)
    for chance, *outcome in moves:
        if chance:
            chances[tuple(outcome)] += chance
    return [(chance, *outcome) for outcome, chance in chances.items()]


class _Chain:
    def __init__(self, game, bonus):
        self.game, self.file = game, bonus
        self._solved = cache(lambda start: _solved(start, cache(self.moves)))

    def value(self, counted):
        return self._solved(self.start(counted))


class _FreeSpins(_Chain):
    def __init__(self, game, bonus):
        super().__init__(game, bonus)
        self._one_spin = cache(lambda stuck: _merged(self._outcomes(stuck)))

    def spins_for(self, counted):
        spins = self.file["spins"]
        return (
            spins
            if isinstance(spins, int)
            else looked_up(spins, self.game.count(counted, self.file["trigger"]["symbol"]))
        )

    def start(self, counted):
        return frozenset(), self.spins_for(counted)

    def moves(self, state):
        stuck, left = state
        if not left:
            prizes = self.file.get("end_prize", [])
            return [
                (each["weight"] / sum(p["weight"] for p in prizes), each["prize"], 0, None) for each in prizes
            ]
        return [
            (chance, win, 1, (after, min(MOST_SPINS_LEFT, left - 1 + added)))
            for chance, win, added, after in self._one_spin(stuck)
        ]

    def _outcomes(self, stuck):
        retrigger = self.file.get("retrigger", "trigger")
        for chance, shown, counted, expanded in self.game.spins(stuck=stuck):
            win = self.game.win(shown, counted, self.file.get("pay_mode")) * self.file.get("multiplier", 1)
            after = stuck | expanded if self.file.get("sticky_wilds") else stuck
            again = self.game.trigger_chance(self.file["trigger"], counted) * (retrigger == "trigger")
            yield chance * again, win, self.spins_for(counted), after
            yield chance * (1 - again), win, int(retrigger == "any_win" and win > 0), after


class _Hold(_Chain):
    """The state is the coins held, those of them not yet priced, and the respins left."""

    def start(self, counted):
        coins = self.game.count(counted, self.file["trigger"]["symbol"])
        return coins, coins, self.file["respins"]

    def moves(self, state):
        coins, unpriced, left = state
        free, weights = sum(self.game.rows) - coins, self.file["symbol_weights"]
        if unpriced:
            values = self.file["coin_values"]
            return [(1 / len(values), value, 0, (coins, unpriced - 1, left)) for value in values]
        if not free or not left:
            return [(1, 0 if free else self.file["full_grid_prize"], 0, None)]
        hit = weights[self.file["trigger"]["symbol"]] / sum(weights.values())
        return _merged(
            (hit**new * (1 - hit) ** (free - new), 0, 1, (coins + new, new, self._left(left, new)))
            for new in map(sum, product((0, 1), repeat=free))
        )

    def _left(self, left, new):
        return self.file["respins"] if new and self.file["reset_respins"] else left - 1


class _Pick(_Chain):
    def start(self, counted):
        return "closed"

    def moves(self, state):
        orders = list(permutations(self.file["prizes"], self.file["picks"]))
        return [(1 / len(orders), sum(order), len(order), None) for order in orders]


class _Walk(_Chain):
    def start(self, counted, walkers=frozenset()):
        wild, rows, step = self.file["trigger"]["symbol"], self.game.rows, self.file["step"]
        drawn = {
            (col, row)
            for col, column in enumerate(counted)
            for row, name in enumerate(column)
            if name == wild
        }
        staying = [(col + step, row) for col, row in drawn | walkers if 0 <= col + step < len(rows)]
        return frozenset((col, min(row, rows[col] - 1)) for col, row in staying) or None

    def moves(self, walkers):
        cover = frozenset((cell, self.file["trigger"]["symbol"]) for cell in walkers)
        return _merged(
            (chance, self.game.win(shown, counted), 1, self.start(counted, walkers))
            for chance, shown, counted, _ in self.game.spins(cover)
        )


SOLVERS = {"free_spins": _FreeSpins, "hold_and_win": _Hold, "pick": _Pick, "walking_wilds": _Walk}
