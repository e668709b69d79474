"""A whole game's exact return, from the odds of its paid spin and the prices of its bonuses."""

from collections.abc import Mapping
from math import fsum
from typing import NamedTuple

from py_maths.model.base_game import PAY_MODE_WORDING, PayMode
from py_maths.odds.budget import PRICING_STEPS, Budget
from py_maths.odds.spin_odds import Pricing
from py_maths.round.bonus import Bonus, BonusPrice
from py_maths.round.game import Game


class PricedBonus(NamedTuple):
    probability: float
    price: BonusPrice

    @property
    def rtp(self) -> float:
        return self.probability * self.price.mean_win


def pricing_of(game: Game, lines: int | None = None) -> Pricing:
    return Pricing(game.machine(lines), Budget(PRICING_STEPS))


def priced(bonus: Bonus, pricing: Pricing) -> PricedBonus:
    entries = bonus.trigger.entries(pricing)
    probability = fsum(entries.values())
    if not probability:
        return PricedBonus(0.0, BonusPrice(0.0, 0.0))
    counts = {count: share / probability for count, share in entries.items()}
    return PricedBonus(probability, bonus.price(pricing, counts))


def base_rtp_by_mode(pricing: Pricing) -> Mapping[PayMode, float]:
    return {
        mode: fsum(share.win for share in pricing.paid.yields if share.combination.mode == mode)
        / pricing.machine.units
        for mode in PAY_MODE_WORDING
    }
