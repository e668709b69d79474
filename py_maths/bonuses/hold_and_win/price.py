"""The price of hold-and-win: a random number of coins, and a prize if they fill the grid."""

from collections.abc import Mapping
from math import fsum

from py_maths.bonuses.hold_and_win.endings import Ending, endings
from py_maths.bonuses.hold_and_win.settings import HoldSettings
from py_maths.core.json_data import Json
from py_maths.core.money import plain
from py_maths.odds.prices import Price, in_a_row, mixture, no_win
from py_maths.odds.pricing import Pricing
from py_maths.round.bonus import BonusPrice


def price_hold(settings: HoldSettings, pricing: Pricing, counts: Mapping[int, float]) -> BonusPrice:
    cells, units, coins = sum(pricing.machine.game.rows), pricing.machine.units, settings.valued.coins
    by_coins = endings(settings.rules, cells, settings.coin_chance)
    one_coin = pricing.price_of(
        (int(coin.value * units), weight / coins.total) for coin, weight in coins.possible()
    )
    wins = in_a_row(one_coin, cells)
    wins[cells] *= pricing.price_of([(int(settings.full_grid_prize * units), 1.0)])

    def price_of(ending: Ending) -> Price:
        win = mixture((chance, wins[held]) for held, chance in ending.final_coins.items())
        return win * no_win(spins=ending.mean_respins)

    final_coins = {
        held: fsum(share * by_coins[count].final_coins.get(held, 0.0) for count, share in counts.items())
        for held in range(min(counts), cells + 1)
    }
    by_count = {count: price_of(by_coins[count]) for count in counts}
    return BonusPrice.of(by_count, counts, _details(settings, final_coins))


def _details(settings: HoldSettings, final_coins: Mapping[int, float]) -> Json:
    full_grid = final_coins[max(final_coins)]

    def at_least_once(jackpot: str) -> float:
        if jackpot not in settings.valued.jackpots:
            return full_grid
        miss = 1 - settings.jackpot_chance(jackpot)
        return fsum(share * (1 - miss**held) for held, share in final_coins.items())

    return {
        "final_coins": [{"coins": held, "probability": share} for held, share in final_coins.items()],
        "full_grid_probability": full_grid,
        "jackpots": [
            {"name": name, "value": plain(value), "probability": at_least_once(name)}
            for name, value in settings.ladder.items()
        ],
    }
