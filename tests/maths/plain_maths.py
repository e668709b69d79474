"""The rules worked out the slow and obvious way, from a game file, with none of the engine's code."""

from collections import defaultdict
from functools import cache
from itertools import pairwise, product
from math import prod, sqrt

from tests.maths.plain_bonuses import solver
from tests.maths.plain_chains import drawn, looked_up, named


class PlainGame:
    def __init__(self, document):
        self.file = document
        self.rows = document["rows"]
        self.once = document.get("wild_multipliers") == "once"
        self.credits = document.get("credits") or len(document["paylines"])
        self.spins = cache(self._spins)
        self.win = cache(self._win)
        self.collects = [(pay["symbol"], pay["of"]) for pay in document["pays"] if pay["mode"] == "collect"]
        self.holds = [each for each in document.get("bonuses", {}).values() if each["kind"] == "hold_and_win"]
        readers = [*(of for _, of in self.collects), *(hold["trigger"]["symbol"] for hold in self.holds)]
        self.shared_tables = {
            name: self.table_of(name)
            for name in readers
            if readers.count(name) > 1 or any(name == of for _, of in self.collects)
        }

    def changed(self, keys):
        return self if self.file | keys == self.file else type(self)(self.file | keys)

    def table_of(self, name):
        if "values" in self.file["symbols"][name]:
            return drawn(self.file["symbols"][name]["values"])
        values = next(hold["coin_values"] for hold in self.holds if hold["trigger"]["symbol"] == name)
        return [(1 / len(values), value) for value in values]

    def valued_spins(self, cover=frozenset(), stuck=frozenset()):
        """With the value of each coin that more than a single bonus can win, as `(cell, value)` pairs."""
        for chance, shown, counted, expanded in self.spins(cover, stuck):
            tables = {
                (reel, row): self.shared_tables[self.identity(name)]
                for reel, column in enumerate(counted)
                for row, name in enumerate(column)
                if self.identity(name) in self.shared_tables
            }
            for values in product(*tables.values()):
                coins = tuple(zip(tables, (value for _, value in values), strict=True))
                yield chance * prod(share for share, _ in values), shown, counted, expanded, coins

    def collected(self, counted, coins):
        return sum(
            self.count(counted, symbol) * value
            for symbol, of in self.collects
            for (reel, row), value in coins
            if self.identity(counted[reel][row]) == of
        )

    def paid(self, shown, counted, coins):
        return self.win(shown, counted) + self.collected(counted, coins)

    def expanding_win(self, shown, symbol):
        reels = sum(symbol in map(self.identity, column) for column in shown)
        tables = [pay["pay"] for pay in self.file["pays"] if (pay["symbol"], pay["mode"]) == (symbol, "line")]
        return sum(looked_up(table, reels) for table in tables) * len(self.file["paylines"]) / self.credits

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
        pays = [(pay["symbol"], mode or pay["mode"], pay["pay"]) for pay in self.file["pays"] if "pay" in pay]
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

    def trigger_count(self, bonus, counted):
        symbols = [bonus["trigger"]["symbol"], *(each["symbol"] for each in bonus.get("specials", []))]
        by_reel = [sum(self.identity(name) in symbols for name in column) for column in counted]
        return sum(map(bool, by_reel) if "reels" in bonus["trigger"] else by_reel)

    def trigger_chance(self, bonus, counted):
        trigger = bonus["trigger"]
        if "chance" in trigger:
            return trigger["chance"]
        return float(self.trigger_count(bonus, counted) >= trigger.get("count", trigger.get("reels")))

    def par(self):
        bonuses = {name: solver(self, bonus) for name, bonus in self.file.get("bonuses", {}).items()}
        sums = defaultdict(float)
        for chance, shown, counted, _, coins in self.valued_spins():
            win = self.paid(shown, counted, coins)
            mean, variance = win, 0
            for name, bonus in bonuses.items():
                if starts := self.trigger_chance(bonus.file, counted):
                    bonus_mean, bonus_square, spins = bonus.value(counted, coins)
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
        for name in (name for name in bonuses if sums[f"bonuses.{name}.probability"]):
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
    if step["kind"] == "giant":
        covered = [cell for cell in cells if cell[0] in step["reels"]]
        return [(dict.fromkeys(covered, name), share) for share, name in named(step["weights"])]
    if step["kind"] != "reveal":
        moves = dict(pairwise(step.get("ladder") or [step["from"], step["to"]]))
        return [({cell: moves.get(name, name) for cell, name in cells.items()}, 1)]
    tiles = [cell for cell, name in cells.items() if name == step["symbol"]]
    odds = {name: weight / sum(step["weights"].values()) for name, weight in step["weights"].items()}
    if step.get("shared", True):
        return [(dict.fromkeys(tiles, name), share) for name, share in odds.items()]
    draws = product(odds, repeat=len(tiles))
    return [(dict(zip(tiles, names, strict=True)), prod(map(odds.get, names))) for names in draws]
