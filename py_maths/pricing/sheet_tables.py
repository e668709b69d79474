"""The PAR sheet's long tables: the paid spin's wins, its winning combinations, and the reels."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from itertools import accumulate, islice, takewhile
from math import fsum

from py_maths.core.draws import Choice
from py_maths.core.json_data import Json
from py_maths.core.money import plain
from py_maths.odds.prices import Distribution
from py_maths.odds.pricing import Pricing
from py_maths.odds.yields import Combination, Yield
from py_maths.pricing.whole_round import NEGLIGIBLE
from py_maths.pricing.win_bands import band_limits, bands_json
from py_maths.round.game import Game
from py_maths.spin.machine import Machine


def paid_spin_json(price: Distribution, machine: Machine) -> Json:
    wins = price.chances
    return {
        "sigma": price.sigma / machine.stake,
        "top_award": max(wins) / machine.units,
        "top_award_probability": wins[max(wins)],
        **_wins_json(wins, machine),
    }


def round_json(wins: Mapping[int, float], machine: Machine) -> Json:
    """The list stops once a negligible chance is left. `wins` are rising."""
    tail = takewhile(NEGLIGIBLE.__gt__, accumulate(map(wins.__getitem__, reversed(list(wins)))))
    return _wins_json(dict(islice(wins.items(), len(wins) - len(list(tail)))), machine)


def hit_rate(wins: Mapping[int, float]) -> float:
    return fsum(probability for win, probability in wins.items() if win) if 0 in wins else 1.0


def _wins_json(wins: Mapping[int, float], machine: Machine) -> Json:
    return {
        "hit_rate": hit_rate(wins),
        "win_bands": win_bands_json(wins, machine),
        "distribution": [{"win": win / machine.units, "probability": wins[win]} for win in sorted(wins)],
    }


def win_bands_json(wins: Mapping[int, float], machine: Machine) -> list[Json]:
    limits, stake = band_limits(machine.units), float(machine.stake)
    shares: defaultdict[int, float] = defaultdict(float)
    returns: defaultdict[int, float] = defaultdict(float)
    for win, probability in wins.items():
        band = bisect_left(limits, win)
        shares[band] += probability
        returns[band] += probability * win / stake
    return bands_json(shares, returns)


def combinations_json(game: Game, pricing: Pricing) -> list[Json]:
    """In paytable order, longest first. A line combination counts once for each line that wins it.

    A collect's count is of collectors, and its pay is their mean win.
    """
    shares: defaultdict[Combination, list[Yield]] = defaultdict(list)
    for share in pricing.paid.yields:
        shares[share.combination].append(share)
    cycle = pricing.machine.mode.paid_game(game.base).cycle
    places = {
        **{Combination.paid_by(pay, 0): pay.place for pay in game.base.pays},
        **{Combination("collect", each.symbol, 0, each.of.symbol): each.place for each in game.base.collects},
    }
    tables = {pay.place: pay.table for pay in game.base.pays}

    def row(combination: Combination) -> Json:
        mode, symbol, count, of, mix = combination
        frequency = fsum(share.hits for share in shares[combination])
        win = fsum(share.win for share in shares[combination])
        # Steps make a combination land on a fraction of a stop's spins, and a purchase rescales.
        is_whole = not (game.base.steps or pricing.given or of)
        return {
            "mode": mode,
            "symbol": symbol,
            **({"of": of} if of else {}),
            **({"symbols": list(mix)} if mix else {}),
            "count": count,
            "pay": win / frequency / pricing.machine.units
            if of
            else plain(tables[place_of(combination)].at(count)),
            "hits": round(frequency * cycle) if is_whole else frequency * cycle,
            "probability": frequency,
            "odds": 1 / frequency,
            "rtp": win / pricing.machine.stake,
        }

    def place_of(combination: Combination) -> int:
        return places[combination._replace(length=0)]

    return list(map(row, sorted(shares, key=lambda each: (place_of(each), -each.length))))


def reels_json(machine: Machine) -> Json:
    game = machine.mode.paid_game(machine.game)
    is_weighted = any(weight != 1 for strip in game.strips for weight in strip.weights)
    return {
        "rows": list(game.rows),
        **({"row_weights": [_by_height(heights) for heights in game.heights]} if game.heights else {}),
        "cycle": game.cycle,
        "lengths": [len(strip.symbols) for strip in game.strips],
        "counts": {name: [strip.symbols.count(name) for strip in game.strips] for name in game.symbols},
        "strips": [list(strip.symbols) for strip in game.strips],
        "weights": [list(strip.weights) for strip in game.strips] if is_weighted else None,
    }


def _by_height(heights: Choice[int]) -> dict[str, int]:
    return {str(height): weight for height, weight in heights.possible()}
