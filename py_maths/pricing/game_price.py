"""A whole game's exact price, from the odds of its paid spin and the prices of its bonuses."""

from collections.abc import Mapping, Sequence
from math import fsum
from typing import NamedTuple

from py_maths.model.base_game import PAY_MODE_WORDING, PayMode
from py_maths.odds.budget import PRICING_STEPS, Budget
from py_maths.odds.prices import NEVER, Distribution, Price, distribution_of, mixture, moments_of, no_win
from py_maths.odds.signals import Watch
from py_maths.odds.spin_odds import Pricing
from py_maths.round.bonus import Bonus, BonusPrice
from py_maths.round.game import Game


class PricedBonus(NamedTuple):
    probability: float
    price: BonusPrice
    mean_win: float
    """In total bets."""

    @property
    def rtp(self) -> float:
        return self.probability * self.mean_win


def pricing_of(game: Game, lines: int | None = None) -> Pricing:
    return Pricing(game.machine(lines), Budget(PRICING_STEPS))


def priced(bonus: Bonus, pricing: Pricing) -> PricedBonus:
    entries = bonus.trigger.entries(pricing)
    probability = fsum(entries.values())
    if not probability:
        return PricedBonus(0.0, BonusPrice(no_win()), 0.0)
    price = bonus.price(pricing, {count: share / probability for count, share in entries.items()})
    return PricedBonus(probability, price, price.overall.win / pricing.machine.units)


def base_rtp_by_mode(pricing: Pricing) -> Mapping[PayMode, float]:
    return {
        mode: fsum(share.win for share in pricing.paid.yields if share.combination.mode == mode)
        / pricing.machine.units
        for mode in PAY_MODE_WORDING
    }


def paid_spin_price(bonuses: Sequence[Bonus], pricing: Pricing) -> Distribution:
    """Without its bonuses. Their triggers are watched all the same, so that `round_price` shares the work."""
    by_signal = pricing.paid.wins[_triggers_of(bonuses)]
    return distribution_of(outcome for wins in by_signal.values() for outcome in wins.items())


def round_price(bonuses: Sequence[Bonus], pricing: Pricing) -> Price:
    """Given the trigger counts, the paid spin's win and each bonus are independent."""
    watch = _triggers_of(bonuses)
    prices = [(bonus.trigger, priced(bonus, pricing).price.by_count) for bonus in bonuses]
    whole: Price = NEVER
    for signal, wins in pricing.paid.wins[watch].items():
        counts: dict[str | None, int] = dict(zip(watch.symbols, signal.counts, strict=True))
        given: Price = moments_of(wins.items())
        for trigger, by_count in prices:
            count = counts.get(trigger.symbol, 0)
            if chance := trigger.probability_at(count):
                given *= mixture([(1 - chance, no_win()), (chance, by_count[count])])
        whole += given
    return whole


def _triggers_of(bonuses: Sequence[Bonus]) -> Watch:
    return Watch(tuple(dict.fromkeys(name for bonus in bonuses for name in bonus.trigger.watched)))
