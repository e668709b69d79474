"""The odds of each jackpot, by every way in which a round can win it."""

from collections import Counter

from py_maths.core.json_data import Json
from py_maths.core.money import plain
from py_maths.model.coins import jackpots_in
from py_maths.odds.pricing import Pricing
from py_maths.pricing.game_price import openings_of
from py_maths.round.game import Game


def round_jackpots(game: Game, pricing: Pricing) -> list[Json]:
    """Those with more than one way in. For any other, the odds of its bonus say all."""
    collected = jackpots_in(collect.of.coins for collect in game.base.collects)
    nested = [each.jackpot_ladder for bonus in game.bonuses for each in bonus.nested_bonuses]
    coins = Counter(bonus.valued_symbol.symbol for bonus in game.bonuses if bonus.valued_symbol)
    sharing = [
        each.jackpot_ladder
        for each in game.bonuses
        if each.valued_symbol and coins[each.valued_symbol.symbol] > 1
    ]
    ladder = {name: value for each in [*nested, *sharing, collected] for name, value in each.items()}
    return [
        {"name": name, "value": plain(ladder[name]), "probability": _chance(game, pricing.seeking(name))}
        for name in sorted(ladder, key=ladder.__getitem__)
    ]


def _chance(game: Game, seeking: Pricing) -> float:
    return openings_of(game, seeking).price(seeking).win
