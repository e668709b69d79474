"""Each kind of bonus as an explicit chain of moves, with none of the engine's code."""

from functools import cache
from itertools import permutations, product
from math import inf

from tests.maths.plain_chains import Chain, capped_sum, drawn, looked_up, merged, named
from tests.maths.plain_coins import CoinByCoin

MOST_SPINS_LEFT = 60
CLASSIC_HOLD_KEYS = {
    "kind",
    "trigger",
    "symbol_weights",
    "respins",
    "reset_respins",
    "coin_values",
    "full_grid_prize",
}


class _FreeSpins(Chain):
    """The state is the spins left and awarded, the meter's count, the stuck reels, and the first draws."""

    def __init__(self, game, bonus):
        own = {"reels": bonus["reels"], "reel_weights": None} if "reels" in bonus else {}
        super().__init__(game.changed(own | {"steps": bonus.get("steps", game.file.get("steps", []))}), bonus)
        self._nested = [
            solver(game, each)
            for name, each in game.file["bonuses"].items()
            if name in bonus.get("starts", ())
        ]
        self._levels = bonus.get("meter", {}).get("levels", [])
        self._one_spin = cache(lambda *state: merged(self._outcomes(*state)))

    def spins_for(self, counted):
        spins = self.file["spins"]
        return (
            spins if isinstance(spins, int) else looked_up(spins, self.game.trigger_count(self.file, counted))
        )

    def start(self, counted, coins):
        return min(self.spins_for(counted), self.file.get("most_spins", inf))

    def moves(self, state):
        if isinstance(state, int):
            symbols = named(self.file["expanding_symbol"]) if "expanding_symbol" in self.file else [(1, None)]
            factors = [(1, None)] if self.file.get("multiplier_each_spin") else self._factors()
            awarded = state if "most_spins" in self.file else 0
            return [
                (one * other, 0, 0, (state, awarded, 0, frozenset(), factor, symbol))
                for (one, factor), (other, symbol) in product(factors, symbols)
            ]
        left, awarded, metered, stuck, *first_draws = state
        if not left:
            return [(chance, prize, 0, None) for chance, prize in drawn(self.file.get("end_prize", []))]
        moves = []
        for chance, win, retriggered, metered_after, stuck_after in self._one_spin(
            metered, stuck, *first_draws
        ):
            added = retriggered + sum(
                each["spins"] for each in self._levels if metered < each["count"] <= metered_after
            )
            added = min(added, self.file.get("most_spins", inf) - awarded)
            counts = (min(MOST_SPINS_LEFT, left - 1 + added), awarded and awarded + added, metered_after)
            moves.append((chance, win, 1, (*counts, stuck_after, *first_draws)))
        return moves

    def _factors(self):
        multiplier = self.file.get("multiplier", 1)
        return drawn(multiplier, "factor") if isinstance(multiplier, list) else [(1, multiplier)]

    def _outcomes(self, metered, stuck, first_factor, expanding):
        game, retrigger = self.game, self.file.get("retrigger", "trigger")
        level = [1, *(each["multiplier"] for each in self._levels if each["count"] <= metered)][-1]
        for chance, shown, counted, expanded, coins in game.valued_spins(stuck=stuck):
            board = (
                game.win(shown, counted, self.file.get("pay_mode")) + game.collected(counted, coins) * level
            )
            board += game.expanding_win(shown, expanding) if expanding else 0
            count = metered + game.count(counted, self.file.get("meter", {}).get("symbol"))
            after = (
                min(count, self._levels[-1]["count"]) if self._levels else 0,
                stuck | expanded if self.file.get("sticky_wilds") else stuck,
            )
            again = game.trigger_chance(self.file, counted) * (retrigger == "trigger")
            factors = self._factors() if first_factor is None else [(1, first_factor)]
            for (one, factor), (other, more) in product(factors, self._nested_wins(counted, coins)):
                added = int(retrigger == "any_win" and board * factor > 0)
                if isinstance(retrigger, dict):
                    added = looked_up(retrigger, game.trigger_count(self.file, counted))
                win = capped_sum(board * factor, more, inf)
                yield chance * one * other * again, win, self.spins_for(counted), *after
                yield chance * one * other * (1 - again), win, added, *after

    def _nested_wins(self, counted, coins):
        wins = [(1, 0)]
        for bonus in self._nested:
            if starts := self.game.trigger_chance(bonus.file, counted):
                own = [
                    (starts * chance, win)
                    for win, chance in bonus.followed(bonus.start(counted, coins), inf).items()
                ]
                pairs = product(wins, [(1 - starts, 0), *own])
                wins = merged((one * other, win + more) for (one, win), (other, more) in pairs)
        return wins


class _Hold(Chain):
    """The state is the coins held, those of them not yet priced, and the respins left."""

    def start(self, counted, coins):
        held = self.game.count(counted, self.file["trigger"]["symbol"])
        return held, held, self.file["respins"]

    def moves(self, state):
        coins, unpriced, left = state
        free, weights = sum(self.game.rows) - coins, self.file["symbol_weights"]
        if unpriced:
            values = self.file["coin_values"]
            return [(1 / len(values), value, 0, (coins, unpriced - 1, left)) for value in values]
        if not free or not left:
            return [(1, 0 if free else self.file["full_grid_prize"], 0, None)]
        hit = weights[self.file["trigger"]["symbol"]] / sum(weights.values())
        return merged(
            (hit**new * (1 - hit) ** (free - new), 0, 1, (coins + new, new, self._left(left, new)))
            for new in map(sum, product((0, 1), repeat=free))
        )

    def _left(self, left, new):
        return self.file["respins"] if new and self.file["reset_respins"] else left - 1


class _Pick(Chain):
    def start(self, counted, coins):
        return "closed"

    def moves(self, state):
        orders = list(permutations(self.file["prizes"], self.file["picks"]))
        return [(1 / len(orders), sum(order), len(order), None) for order in orders]


class _Walk(Chain):
    def start(self, counted, coins, walkers=frozenset()):
        wild, rows, step = self.file["trigger"]["symbol"], self.game.rows, self.file["step"]
        landed = {
            (col, row)
            for col, column in enumerate(counted)
            for row, name in enumerate(column)
            if name == wild
        }
        staying = [(col + step, row) for col, row in landed | walkers if 0 <= col + step < len(rows)]
        return frozenset((col, min(row, rows[col] - 1)) for col, row in staying) or None

    def moves(self, walkers):
        cover = frozenset((cell, self.file["trigger"]["symbol"]) for cell in walkers)
        return merged(
            (chance, self.game.paid(shown, counted, coins), 1, self.start(counted, coins, walkers))
            for chance, shown, counted, _, coins in self.game.valued_spins(cover)
        )


def solver(game, bonus):
    if bonus["kind"] != "hold_and_win":
        return {"free_spins": _FreeSpins, "pick": _Pick, "walking_wilds": _Walk}[bonus["kind"]](game, bonus)
    is_classic = set(bonus) == CLASSIC_HOLD_KEYS and isinstance(bonus["symbol_weights"], dict)
    return (_Hold if is_classic and not game.shared_tables else CoinByCoin)(game, bonus)
