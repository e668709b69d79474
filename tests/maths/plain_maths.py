"""The rules worked out the slow and obvious way, from a game file, with none of the engine's code."""

from collections import defaultdict
from functools import cache
from itertools import pairwise, permutations, product
from math import prod, sqrt

MOST_SPINS_LEFT = 60


def looked_up(table, count):
    reached = [int(key) for key in table if int(key) <= count]
    return table[str(max(reached))] if reached else 0


class PlainGame:
    def __init__(self, document):
        self.file = document
        self.rows = document["rows"]
        self.once = document.get("wild_multipliers") == "once"
        self.credits = document.get("credits") or len(document["paylines"])
        self.spins = cache(self._spins)
        self.win = cache(self._win)

    def identity(self, name):
        return self.file["symbols"][name].get("split", {}).get("of", name)

    def property_of(self, name, key, default):
        symbols = self.file["symbols"]
        return symbols[name].get(key, symbols[self.identity(name)].get(key, default))

    def is_wild(self, name):
        return self.property_of(name, "wild", False)

    def stands_in(self, name, paying):
        return (
            self.is_wild(name) and not self.is_wild(paying) and self.property_of(paying, "wild_replace", True)
        )

    def matches(self, name, paying):
        return self.identity(name) == paying or self.stands_in(name, paying)

    def factor(self, names, paying):
        counted = [name for name in names if not self.once or self.stands_in(name, paying)]
        factors = [self.property_of(name, "multiplier", 1) for name in counted]
        return max(factors, default=1) if self.once else prod(factors)

    def count(self, board, symbol):
        return sum(self.identity(name) == symbol for column in board for name in column)

    def _win(self, shown, counted, mode=None):
        """In total bets."""
        pays = [(pay["symbol"], mode or pay["mode"], pay["pay"]) for pay in self.file["pays"]]
        line_tables = {symbol: table for symbol, mode, table in pays if mode == "line"}
        lines = [
            [shown[reel][row] for reel, row in enumerate(line)] for line in self.file.get("paylines", [])
        ]
        win = sum(self._line_win(line, line_tables) for line in lines) / self.credits
        for symbol, own_mode, table in pays:
            if own_mode == "scatter":
                win += looked_up(table, self.count(counted, symbol))
            elif own_mode != "line":
                win += self._run_win(shown, symbol, own_mode, table)
        return win

    def _line_win(self, line, tables):
        candidates = map(self.identity, [line[0], *[name for name in line if not self.is_wild(name)][:1]])
        wins = [0]
        for paying in candidates:
            length = next((at for at, name in enumerate(line) if not self.matches(name, paying)), len(line))
            wins.append(looked_up(tables.get(paying, {}), length) * self.factor(line[:length], paying))
        return max(wins)

    def _run_win(self, shown, symbol, mode, table):
        run = []
        for column in shown:
            matching = [name for name in column if self.matches(name, symbol)]
            if not matching:
                break
            run.append(matching)
        amount = looked_up(table, len(run))
        if mode == "consecutive":
            counting = [
                [name for name in names if not self.once or self.stands_in(name, symbol)] for names in run
            ]
            best = [
                max(names, key=lambda name: self.property_of(name, "multiplier", 1))
                for names in counting
                if names
            ]
            return amount * self.factor(best, symbol)
        splits = {
            name: symbol.get("split", {}).get("count", 1) for name, symbol in self.file["symbols"].items()
        }
        return (
            sum(amount * self.factor(way, symbol) * prod(map(splits.get, way)) for way in product(*run))
            / self.credits
        )

    def _spins(self, cover=frozenset(), stuck=frozenset()):
        """`(probability, shown, counted, expanded)` for every way that a spin can go."""
        strips = self.file["reels"]
        weights = self.file.get("reel_weights") or [[1] * len(strip) for strip in strips]
        fixed = dict(cover) | {(reel, row): wild for reel, wild in stuck for row in range(self.rows[reel])}
        boards = defaultdict(float)
        for stops in product(*(range(len(strip)) for strip in strips)):
            cells = {
                (reel, row): strips[reel][(stop + row) % len(strips[reel])]
                for reel, stop in enumerate(stops)
                for row in range(self.rows[reel])
                if (reel, row) not in fixed
            }
            if chance := prod(own[stop] / sum(own) for own, stop in zip(weights, stops, strict=True)):
                boards[tuple(cells.items())] += chance
        for step in self.file.get("steps", []):
            boards = _after_step(boards, step)
        return [(chance, *self._expanded(dict(cells) | fixed)) for cells, chance in boards.items()]

    def _expanded(self, cells):
        settled = tuple(tuple(cells[reel, row] for row in range(rows)) for reel, rows in enumerate(self.rows))
        wilds = {}
        for reel, column in enumerate(settled):
            for name in reversed(column):
                if reel in self.file["symbols"][name].get("expand", []):
                    wilds[reel] = name
        shown = tuple(
            (wilds[reel],) * len(column) if reel in wilds else column for reel, column in enumerate(settled)
        )
        counted = settled if self.file.get("scatters_counted") == "before_expansion" else shown
        return shown, counted, frozenset(wilds.items())

    def trigger_chance(self, trigger, counted):
        if "chance" in trigger:
            return trigger["chance"]
        return float(self.count(counted, trigger["symbol"]) >= trigger["count"])

    def par(self):
        bonuses = {
            name: SOLVERS[bonus["kind"]](self, bonus) for name, bonus in self.file.get("bonuses", {}).items()
        }
        sums = defaultdict(float)
        for chance, shown, counted, _ in self.spins():
            win = self.win(shown, counted)
            mean, variance = win, 0
            for name, bonus in bonuses.items():
                if starts := self.trigger_chance(bonus.file["trigger"], counted):
                    bonus_mean, bonus_square, spins = bonus.value(counted)
                    mean += starts * bonus_mean
                    variance += starts * bonus_square - (starts * bonus_mean) ** 2
                    sums[f"bonuses.{name}.probability"] += chance * starts
                    sums[f"bonuses.{name}.rtp"] += chance * starts * bonus_mean
                    sums[f"bonuses.{name}.mean_spins"] += chance * starts * spins
            sums["base.hit_rate"] += chance * (win > 0)
            for prefix, first, second in (("", mean, variance + mean**2), ("base.", win, win**2)):
                sums[f"{prefix}rtp"] += chance * first
                sums[f"{prefix}sigma"] += chance * second
        for prefix in ("", "base."):
            sums[f"{prefix}sigma"] = sqrt(max(0, sums[f"{prefix}sigma"] - sums[f"{prefix}rtp"] ** 2))
        for name in bonuses:
            sums[f"bonuses.{name}.mean_spins"] /= sums[f"bonuses.{name}.probability"]
        return dict(sums)


def _after_step(boards, step):
    after, happens = defaultdict(float), step.get("chance", 1)
    for cells, chance in boards.items():
        if happens < 1:
            after[cells] += chance * (1 - happens)
        for changes, share in _changes(dict(cells), step):
            after[tuple((dict(cells) | changes).items())] += chance * happens * share
    return after


def _changes(cells, step):
    if step["kind"] != "reveal":
        moves = dict(pairwise(step.get("ladder") or [step["from"], step["to"]]))
        return [({cell: moves.get(name, name) for cell, name in cells.items()}, 1)]
    tiles = [cell for cell, name in cells.items() if name == step["symbol"]]
    odds = {name: weight / sum(step["weights"].values()) for name, weight in step["weights"].items()}
    if step.get("shared", True):
        return [(dict.fromkeys(tiles, name), share) for name, share in odds.items()]
    draws = product(odds, repeat=len(tiles))
    return [(dict(zip(tiles, names, strict=True)), prod(map(odds.get, names))) for names in draws]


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
