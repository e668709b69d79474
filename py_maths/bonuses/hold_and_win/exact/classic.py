"""How hold-and-win ends, in closed form, where every cell always has the same chance of a plain coin."""

from math import fsum
from typing import NamedTuple

from py_maths.bonuses.hold_and_win.rules import HoldRules
from py_maths.odds.prices import binomial


class Ending(NamedTuple):
    final_coins: dict[int, float]
    mean_respins: float


def classic_endings(rules: HoldRules, cells: int, coin_chance: float) -> dict[int, Ending]:
    """How the bonus ends from each number of coins, with all its respins left."""
    by_coins = {cells: Ending({cells: 1.0}, 0.0)}
    for coins in reversed(range(cells)):
        if rules.refills:
            by_coins[coins] = _with_refills(rules.respins, coins, cells, coin_chance, by_coins)
        else:
            by_coins[coins] = _counting_down(rules.respins, coins, cells, coin_chance)
    return by_coins


def _with_refills(respins: int, coins: int, cells: int, chance: float, later: dict[int, Ending]) -> Ending:
    miss, *hits = binomial(cells - coins, chance)
    # Each respin that is reached is one more try at every number of new coins.
    tries = fsum(miss**missed for missed in range(respins))
    final_coins, mean_respins = {coins: miss**respins}, tries
    for new_coins, hit in enumerate(hits, start=1):
        ending = later[coins + new_coins]
        mean_respins += tries * hit * ending.mean_respins
        for count, probability in ending.final_coins.items():
            final_coins[count] = final_coins.get(count, 0.0) + tries * hit * probability
    return Ending(final_coins, mean_respins)


def _counting_down(respins: int, coins: int, cells: int, chance: float) -> Ending:
    free = cells - coins
    filled_after = [1 - (1 - chance) ** played for played in range(respins + 1)]
    return Ending(
        dict(enumerate(binomial(free, filled_after[-1]), start=coins)),
        fsum(1 - filled**free for filled in filled_after[:-1]),
    )
