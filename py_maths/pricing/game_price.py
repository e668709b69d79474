"""A whole game's exact price, from the odds of its paid spin and the prices of its bonuses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from math import fsum, prod
from typing import NamedTuple

from py_maths.model.base_game import PAY_MODE_WORDING, PayMode
from py_maths.odds.budget import PRICING_STEPS, Budget, TooLargeError
from py_maths.odds.prices import NEVER, Distribution, Moments, Price, distribution_of, moments_of, no_win
from py_maths.odds.pricing import Pricing
from py_maths.odds.signals import Watch
from py_maths.round.bonus import Bonus, BonusPrice
from py_maths.round.game import Game


class PricedBonus(NamedTuple):
    probability: float
    price: BonusPrice
    mean_win: float
    """In total bets."""
    rtp: float


class Start(NamedTuple):
    """A bonus that a paid spin may start, with the trigger count."""

    bonus: str
    trigger_count: int
    chance: float


Openings = Mapping[tuple[Start, ...], Mapping[int, float]]
"""Paid spins by what they may start: the probability of each win together with that."""
BonusPrices = Mapping[str, Mapping[int, Price]]
"""By the bonus's name and the trigger count."""


def pricing_of(game: Game, lines: int | None = None) -> Pricing:
    return Pricing(game.machine(lines), Budget(PRICING_STEPS))


def in_mode(game: Game, pricing: Pricing, mode: str | None) -> Pricing:
    machine = game.machine(pricing.machine.lines, mode)
    bought = game.bought(machine.mode)
    return pricing.on(machine, bought.trigger.in_view if bought else None)


def entries_of(bonus: Bonus, pricing: Pricing) -> dict[int, float]:
    """The probability that the mode's paid spin starts the bonus with each count in view."""
    entries = bonus.trigger.entries(pricing)
    scale = fsum(entries.values()) if _is_bought(bonus, pricing) else 1
    return {count: probability / scale for count, probability in entries.items()}


def chance_of(bonus: Bonus, pricing: Pricing) -> float:
    return 1.0 if _is_bought(bonus, pricing) else fsum(entries_of(bonus, pricing).values())


def priced(bonus: Bonus, pricing: Pricing) -> PricedBonus:
    entries, probability = entries_of(bonus, pricing), chance_of(bonus, pricing)
    if not probability:
        return PricedBonus(0.0, BonusPrice(no_win()), 0.0, 0.0)
    price = bonus.price(pricing, {count: share / probability for count, share in entries.items()})
    if pricing.given and not price.by_count and not _is_bought(bonus, pricing):
        # Its win depends on the whole board, whose odds the other bonus's purchase has changed.
        raise TooLargeError
    mean_win = price.overall.win / pricing.machine.units
    return PricedBonus(probability, price, mean_win, probability * mean_win / pricing.machine.mode.cost)


def base_rtp_by_pay_mode(pricing: Pricing) -> Mapping[PayMode, float]:
    return {
        mode: fsum(share.win for share in pricing.paid.yields if share.combination.mode == mode)
        / pricing.machine.stake
        for mode in PAY_MODE_WORDING
    }


def openings_of(game: Game, pricing: Pricing) -> Openings:
    watch = Watch(tuple(dict.fromkeys(name for bonus in game.bonuses for name in bonus.trigger.watched)))
    openings: defaultdict[tuple[Start, ...], Counter[int]] = defaultdict(Counter)
    for signal, wins in pricing.paid.wins[watch].items():
        counts: dict[str | None, int] = dict(zip(watch.symbols, signal.counts, strict=True))
        starts = (_start(bonus, counts.get(bonus.trigger.symbol, 0), pricing) for bonus in game.bonuses)
        openings[tuple(start for start in starts if start.chance)].update(wins)
    return openings


def paid_spin_price(openings: Openings) -> Distribution:
    """Without its bonuses."""
    return distribution_of(outcome for wins in openings.values() for outcome in wins.items())


def bonus_prices(game: Game, pricing: Pricing, modes: Iterable[Openings]) -> BonusPrices | None:
    """For every count that these modes can start them with. None if a win depends on more than that."""
    starts = {start for openings in modes for opening in openings for start in opening}
    prices = {}
    for bonus in game.bonuses:
        if counts := sorted({start.trigger_count for start in starts if start.bonus == bonus.name}):
            prices[bonus.name] = bonus.price(pricing, dict.fromkeys(counts, 1 / len(counts))).by_count
    return prices if all(prices.values()) else None


def without_bonus(openings: Openings) -> Distribution:
    """The rounds in which no bonus starts."""
    return distribution_of(
        (win, probability * none)
        for starts, wins in openings.items()
        if (none := prod(1 - start.chance for start in starts))
        for win, probability in wins.items()
    )


def with_bonus(openings: Openings, prices: BonusPrices, pricing: Pricing) -> Price:
    """The other rounds. Given the trigger counts, the paid spin's win and each bonus are independent."""
    whole: Price = NEVER
    for starts, wins in openings.items():
        none: Price = no_win()
        some: Price = NEVER
        for name, count, chance in starts:
            started, missed = prices[name][count] * no_win(chance), no_win(1 - chance)
            none, some = none * missed, some * missed + (none + some) * started
        if starts:
            whole += pricing.price_of(wins.items()) * some
    return whole


def round_moments(game: Game, pricing: Pricing, openings: Openings) -> Moments | None:
    """Before the cap."""
    prices = bonus_prices(game, pricing, [openings])
    if prices is None:
        return None
    whole = moments_of(without_bonus(openings).chances.items()) + with_bonus(openings, prices, pricing)
    return whole if isinstance(whole, Moments) else None


def _start(bonus: Bonus, count: int, pricing: Pricing) -> Start:
    return Start(
        bonus.name, count, 1.0 if _is_bought(bonus, pricing) else bonus.trigger.probability_at(count)
    )


def _is_bought(bonus: Bonus, pricing: Pricing) -> bool:
    return bonus.name == pricing.machine.mode.bonus
