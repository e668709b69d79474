"""The figures of hold-and-win that the PAR sheet shows besides its price."""

from collections.abc import Callable, Mapping
from math import fsum

from py_maths.bonuses.hold_and_win.exact.price import HoldPrices
from py_maths.bonuses.hold_and_win.settings import HoldSettings
from py_maths.core.json_data import Json
from py_maths.core.money import plain
from py_maths.round.bonus import Entry


def hold_details(
    settings: HoldSettings,
    prices: HoldPrices,
    shares: Mapping[Entry, float],
    chance_of: Callable[[str], float],
) -> Json:
    """`chance_of` a jackpot is that one bonus wins it at least once."""
    endings = prices.endings(shares)
    counts = {coins for ending in endings.values() for coins in ending.final_coins}
    final_coins = {
        coins: fsum(share * endings[entry].final_coins.get(coins, 0.0) for entry, share in shares.items())
        for coins in range(min(counts), max(counts) + 1)
    }
    details: Json = {
        "final_coins": [{"coins": coins, "probability": share} for coins, share in final_coins.items()],
        "full_grid_probability": fsum(share for coins, share in final_coins.items() if prices.is_full(coins)),
        "jackpots": [
            {"name": name, "value": plain(value), "probability": chance_of(name)}
            for name, value in settings.ladder.items()
        ],
    }
    if unlock := settings.rules.unlock:
        details["unlocks"] = [
            {
                "coins": least,
                "probability": fsum(share for coins, share in final_coins.items() if coins >= least),
            }
            for least in unlock
        ]
    return details
