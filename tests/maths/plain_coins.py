"""Hold-and-win with every coin's own value in the state, and none of the engine's code."""

from collections import defaultdict
from functools import cache
from itertools import combinations, product
from math import prod
from typing import NamedTuple

from tests.maths.plain_chains import Chain, drawn, looked_up, merged, named

NEGLIGIBLE = 1e-16


class Coin(NamedTuple):
    reel: int
    symbol: str
    """Empty for a plain coin."""
    value: float
    amount: float = 0


class CoinByCoin(Chain):
    """A grid is `(coins, rows unlocked, respins left)`."""

    def __init__(self, game, bonus):
        super().__init__(game, bonus)
        self.symbol, self.specials = (
            bonus["trigger"]["symbol"],
            {each["symbol"]: each for each in bonus.get("specials", [])},
        )
        self.own_values = game.table_of(self.symbol)
        self.respin_values = drawn(bonus["respin_values"]) if "respin_values" in bonus else self.own_values
        self._respun = cache(lambda grid: merged(self._respins(grid)))
        self._acted = cache(lambda coins, new: merged(self._all_acting(coins, new)))

    def start(self, counted, coins):
        cells = [
            (reel, row, self.game.identity(name))
            for reel, column in enumerate(counted)
            for row, name in enumerate(column)
        ]
        return tuple(
            (reel, name, dict(coins).get((reel, row)))
            for reel, row, name in cells
            if name in (self.symbol, *self.specials)
        )

    def moves(self, landed):
        """The whole bonus is one move, since the coins of a collector can grow without bound."""
        ended, going, respins = [], defaultdict(float), 0
        for chance, coins, extra in self._landing((), landed, self.own_values):
            going[self._settled(coins, 0, self.file.get("respins", 3) + extra)] += chance
        while going:
            before, going = going, defaultdict(float)
            for grid, chance in before.items():
                coins, unlocked, left = grid
                is_full = len(coins) == sum(self.game.rows) + unlocked * len(self.game.rows)
                if is_full or not left:
                    prizes = looked_up(
                        self.file.get("prizes_by_coins", {}), len(coins)
                    ) + is_full * self.file.get("full_grid_prize", 0)
                    ended.append((chance, sum(coin.value for coin in coins) + prizes, respins, None))
                elif chance > NEGLIGIBLE:
                    for share, after in self._respun(grid):
                        going[after] += chance * share
            respins += 1
        return merged(ended)

    def _respins(self, grid):
        coins, unlocked, left = grid
        weights = looked_up(self.file.get("weights_by_coins", {}), len(coins)) or self.file["symbol_weights"]
        free = [
            reel
            for reel, rows in enumerate(self.game.rows)
            for _ in range(rows + unlocked - sum(coin.reel == reel for coin in coins))
        ]
        cells = [named(weights[reel] if isinstance(weights, list) else weights) for reel in free]
        landings = merged(
            (
                prod(chance for chance, _ in symbols),
                tuple(
                    (reel, name, None)
                    for reel, (_, each) in zip(free, symbols, strict=True)
                    if (name := self.game.identity(each)) in (self.symbol, *self.specials)
                ),
            )
            for symbols in product(*cells)
        )
        for chance, landed in landings:
            for share, after, extra in self._landing(coins, landed, self.respin_values):
                lives = sum(
                    self.specials[coin.symbol]["effect"] == "extra_respin" for coin in after if coin.symbol
                )
                refills = landed and self.file.get("reset_respins", True)
                yield (
                    chance * share,
                    self._settled(
                        after, unlocked, self.file.get("respins", 3) + lives if refills else left + extra - 1
                    ),
                )

    def _landing(self, coins, landed, values):
        """`(chance, coins once the specials have acted, respins added)`."""
        plain, new = [], []
        for reel, name, value in landed:
            held = sum(coin.symbol == name for coin in coins) + sum(each == name for _, each in new)
            if name == self.symbol:
                plain.append(
                    [
                        (chance, Coin(reel, "", each))
                        for chance, each in (values if value is None else [(1, value)])
                    ]
                )
            elif held == self.specials[name].get("most"):
                plain.append([(chance, Coin(reel, "", each)) for chance, each in self.respin_values])
            else:
                new.append((reel, name))
        extra = sum(self.specials[name]["effect"] == "extra_respin" for _, name in new)
        for valued in product(*plain):
            for share, after in self._acted(
                tuple(sorted([*coins, *(coin for _, coin in valued)])), tuple(new)
            ):
                yield share * prod(chance for chance, _ in valued), after, extra

    def _all_acting(self, coins, new):
        cases = [(1, coins)]
        for name, special in self.specials.items():
            for place in range(len(coins)) if special.get("persistent") else ():
                if coins[place].symbol == name:
                    cases = [
                        (chance * share, after)
                        for chance, held in cases
                        for share, after in _acting(special, held, place)
                    ]
            values = drawn(special["values"]) if "values" in special else self.respin_values
            for reel in (reel for reel, each in new if each == name):
                cases = [
                    (chance * odds * share, after)
                    for (chance, held), (odds, value) in product(cases, values)
                    for share, after in _acting(special, (*held, Coin(reel, name, value, value)), len(held))
                ]
        return [(chance, tuple(sorted(held))) for chance, held in cases]

    def _settled(self, coins, unlocked, left):
        coins = tuple(coin for coin in coins if coin.symbol or self.file.get("coins_stay", True))
        return coins, max(unlocked, sum(len(coins) >= least for least in self.file.get("unlock", []))), left


def _acting(special, coins, place):
    actor, effect = coins[place], special["effect"]
    others = [other for other in range(len(coins)) if other != place]
    if effect == "collect":
        gathered = sum(
            coins[other].value
            for other in others
            if not special.get("persistent") or coins[other].symbol != actor.symbol
        )
        return [(1, (*coins[:place], actor._replace(value=actor.value + gathered), *coins[place + 1 :]))]

    def changed(coin):
        return coin._replace(value=coin.value * special.get("factor", 1) + actor.amount * (effect == "pay"))

    choices = list(combinations(others, min(len(others), special.get("targets", len(others)))))
    return [
        (
            1 / len(choices),
            tuple(changed(coin) if other in targets else coin for other, coin in enumerate(coins)),
        )
        for targets in choices
    ]
