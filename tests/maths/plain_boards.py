"""The newer boards worked out the slow and obvious way, with none of the engine's code."""

from collections import defaultdict
from functools import cache
from itertools import product
from math import prod, sqrt

from tests.maths.plain_chains import drawn, looked_up, named
from tests.maths.plain_maths import PlainGame


class PlainBoards(PlainGame):
    """Adds mixes, pays from both ends, added factors, `anywhere`, clusters and variable rows."""

    def _win(self, shown, counted, mode=None):
        return sum(amount for amount, _, _ in self.wins(shown, counted, mode))

    def wins(self, shown, counted, mode=None):
        """Each as its amount in total bets, its cells, and whether it is a scatter pay."""
        pays = [pay | {"mode": mode or pay["mode"]} for pay in self.file["pays"] if "pay" in pay]
        wins = [win for line in self.file.get("paylines", []) for win in self._line_wins(shown, line, pays)]
        for pay in (pay for pay in pays if pay["mode"] != "line"):
            wins += self._other_wins(shown, counted, pay["symbol"], pay["mode"], pay["pay"])
        return [win for win in wins if win[0]]

    def _other_wins(self, shown, counted, symbol, mode, table):
        matching = {cell for cell, name in cells_of(shown) if self.matches(name, symbol)}
        if mode == "scatter":
            own = {cell for cell, name in cells_of(counted) if self.identity(name) == symbol}
            return [(looked_up(table, len(own)), own, True)]
        if mode == "anywhere":
            return [(looked_up(table, len(matching)) / self.credits, matching, False)]
        if mode == "cluster":
            return [
                (looked_up(table, len(group)) / self.credits, group, False)
                for group in joined(matching)
                if any(self.identity(shown[reel][row]) == symbol for reel, row in group)
            ]
        gap = min(set(range(len(shown) + 1)) - {reel for reel, _ in matching})
        return [
            (self._run_win(shown, symbol, mode, table), {cell for cell in matching if cell[0] < gap}, False)
        ]

    def _line_wins(self, shown, line, pays):
        path = list(enumerate(line))
        ends = [path, path[::-1]] if self.file.get("direction") == "both" else [path]
        runs = [
            [run for pay in pays if pay["mode"] == "line" and (run := self._run(shown, end, pay))]
            for end in ends
        ]
        best = [max(own, key=merit, default=(0, set(), False)) for own in runs]
        is_covered = any(len(cells) == len(path) for own in runs for _, cells, _ in own)
        return [max(best, key=merit)] if is_covered else best

    def _run(self, shown, path, pay):
        own, names = pay.get("symbols") or [pay["symbol"]], []
        for reel, row in path:
            if not any(self.matches(shown[reel][row], symbol) for symbol in own):
                break
            names.append(shown[reel][row])
        if not any(self.identity(name) in own for name in names):
            return None
        factors = [self.property_of(name, "multiplier", 1) for name in names]
        standing_in = [
            factor for name, factor in zip(names, factors, strict=True) if self.identity(name) not in own
        ]
        factor = {
            "multiply": prod(factors),
            "once": max(standing_in, default=1),
            "add": sum(factor for factor in factors if factor > 1) or 1,
        }[self.file.get("wild_multipliers", "multiply")]
        return looked_up(pay["pay"], len(names)) * factor / self.credits, set(path[: len(names)]), False

    def heights(self):
        """`(chance, a height for each reel)`."""
        by_reel = [
            [(chance, int(rows)) for chance, rows in named(own)] for own in self.file.get("row_weights", [])
        ]
        for own in product(*by_reel):
            yield prod(chance for chance, _ in own), [rows for _, rows in own] or self.rows

    def _spins(self, cover=frozenset(), stuck=frozenset()):
        return [
            (share * chance, *spin)
            for share, rows in self.heights()
            for chance, *spin in PlainGame(self.file | {"rows": rows}).spins(cover, stuck)
        ]


class PlainCascades(PlainBoards):
    """Its one bonus, if it has any, is free spins that `most_spins` bounds."""

    def boards(self, stops, heights):
        """Each board of a spin, with the wins that are paid on it."""
        strips, tops = self.file["reels"], list(stops)
        board = [
            [strip[(top + row) % len(strip)] for row in range(rows)]
            for strip, top, rows in zip(strips, tops, heights, strict=True)
        ]
        while True:
            wins = self.wins(board, board)
            going = [
                win for win in wins if not win[2] or self.file["cascade"].get("scatters") == "every_board"
            ]
            yield board, going or wins
            if not going:
                return
            gone, board = set().union(*(cells for _, cells, _ in going)), list(board)
            for reel, strip in enumerate(strips):
                board[reel] = [name for row, name in enumerate(board[reel]) if (reel, row) not in gone]
                while len(board[reel]) < heights[reel]:
                    tops[reel] -= 1
                    board[reel].insert(0, strip[tops[reel] % len(strip)])

    def outcomes(self, multipliers):
        """The chance of each win, last board's trigger count, and number of cascades."""
        weights, found = self.file["reel_weights"], defaultdict(float)
        for (share, heights), stops in product(
            self.heights(), product(*(range(len(own)) for own in weights))
        ):
            if not (
                chance := share * prod(own[stop] / sum(own) for own, stop in zip(weights, stops, strict=True))
            ):
                continue
            boards = list(self.boards(stops, heights))
            paid = [(place, *win) for place, (_, wins) in enumerate(boards) for win in wins]
            scatters = sum(amount for _, amount, _, is_scatter in paid if is_scatter)
            win = sum(
                amount * at(multipliers, place) for place, amount, _, is_scatter in paid if not is_scatter
            )
            last = boards[-1][0]
            bombs = [
                drawn(table, "factor")
                for _, name in cells_of(last)
                if (table := self.property_of(name, "bomb", None))
            ]
            for draws in product(*bombs):
                total = win * (sum(factor for _, factor in draws) or 1) + scatters
                found[total, self.count(last, "S"), len(boards) - 1] += chance * prod(
                    odds for odds, _ in draws
                )
        return found

    def rounds(self, *, bought=False):
        """The chance of each win of a whole round, after the cap, and of the bonus."""
        bonus, wins = self.file["bonuses"]["bonus0"], defaultdict(float)
        own = bonus.get("cascade_multipliers", self.file["cascade"]["multipliers"])
        outcomes = cache(lambda place: self.outcomes(own[place:]))

        @cache
        def free_spins(left, spare, place):
            after = defaultdict(float, {} if left else {0: 1})
            for (win, count, cascades), chance in outcomes(place).items() if left else ():
                added = min(spare, bonus["spins"] * (count >= bonus["trigger"]["count"]))
                onward = min(place + cascades, len(own) - 1) * bonus["keep_multiplier"]
                for more, share in free_spins(left - 1 + added, spare - added, onward).items():
                    after[round(win * bonus["multiplier"] + more, 9)] += chance * share
            return after

        started = 0
        for (win, count, _), chance in self.outcomes(self.file["cascade"]["multipliers"]).items():
            starts = count >= bonus["trigger"]["count"]
            started += chance * starts
            spins = bonus["spins"] * starts
            for more, share in (
                free_spins(spins, bonus["most_spins"] - spins, 0).items() if starts or not bought else ()
            ):
                wins[min(win + more, self.file["max_win"])] += chance * share
        return {win: chance / (started if bought else 1) for win, chance in wins.items()}, started


def mean_and_sigma(wins):
    mean, square = (sum(win**power * chance for win, chance in wins.items()) for power in (1, 2))
    return mean, sqrt(max(0, square - mean**2))


def at(multipliers, place):
    return multipliers[min(place, len(multipliers) - 1)]


def merit(win):
    return win[0], len(win[1])


def cells_of(board):
    return [((reel, row), name) for reel, column in enumerate(board) for row, name in enumerate(column)]


def joined(cells):
    groups = []
    for reel, row in cells:
        touching = [
            each
            for each in groups
            if each & {(reel - 1, row), (reel + 1, row), (reel, row - 1), (reel, row + 1)}
        ]
        groups = [each for each in groups if each not in touching] + [{(reel, row)}.union(*touching)]
    return groups
