"""The PAR sheet's long tables: the paid spin's wins, its winning combinations, and the reels."""

from bisect import bisect_left
from collections import defaultdict
from math import fsum

from py_maths.core.json_data import Json
from py_maths.core.money import plain
from py_maths.model.base_game import BaseGame
from py_maths.odds.means import Combination, Yield
from py_maths.odds.prices import Distribution
from py_maths.odds.spin_odds import Pricing
from py_maths.pricing.win_bands import band_limits, bands_json
from py_maths.round.game import Game


def distribution_json(price: Distribution, units: int) -> Json:
    wins, limits = price.chances, band_limits(units)
    shares: defaultdict[int, float] = defaultdict(float)
    returns: defaultdict[int, float] = defaultdict(float)
    for win, probability in wins.items():
        band = bisect_left(limits, win)
        shares[band] += probability
        returns[band] += probability * win / units
    return {
        "sigma": price.sigma / units,
        "hit_rate": fsum(probability for win, probability in wins.items() if win),
        "top_award": max(wins) / units,
        "top_award_probability": wins[max(wins)],
        "win_bands": bands_json(shares, returns),
        "distribution": [{"win": win / units, "probability": wins[win]} for win in sorted(wins)],
    }


def combinations_json(game: Game, pricing: Pricing) -> list[Json]:
    """In paytable order, longest first. A line combination counts once for each line that wins it."""
    shares: defaultdict[Combination, list[Yield]] = defaultdict(list)
    for share in pricing.paid.yields:
        shares[share.combination].append(share)
    rows = []
    for pay in game.base.pays:
        own = [each for each in shares if (each.symbol, each.mode) == (pay.symbol, pay.mode)]
        for combination in sorted(own, reverse=True):
            frequency = fsum(share.hits for share in shares[combination])
            hits = frequency * game.base.cycle
            rows.append(
                {
                    "mode": pay.mode,
                    "symbol": pay.symbol,
                    "count": combination.length,
                    "pay": plain(pay.table.at(combination.length)),
                    # Steps make a combination land on a fraction of a stop's spins.
                    "hits": hits if game.base.steps else round(hits),
                    "probability": frequency,
                    "odds": 1 / frequency,
                    "rtp": fsum(share.win for share in shares[combination]) / pricing.machine.units,
                }
            )
    return rows


def reels_json(game: BaseGame) -> Json:
    is_weighted = any(weight != 1 for strip in game.strips for weight in strip.weights)
    return {
        "rows": list(game.rows),
        "cycle": game.cycle,
        "lengths": [len(strip.symbols) for strip in game.strips],
        "counts": {name: [strip.symbols.count(name) for strip in game.strips] for name in game.symbols},
        "strips": [list(strip.symbols) for strip in game.strips],
        "weights": [list(strip.weights) for strip in game.strips] if is_weighted else None,
    }
