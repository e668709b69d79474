"""A whole game's exact price, from the odds of its paid spin and the prices of its bonuses."""

from collections.abc import Mapping
from math import fsum
from typing import NamedTuple, get_args

from py_maths.core.blocks import Runner
from py_maths.model.base_game import WinMode
from py_maths.odds.budget import PRICING_STEPS, Budget, TooLargeError
from py_maths.odds.census.taker import CensusTaker
from py_maths.odds.hauls import collected
from py_maths.odds.pricing import Pricing
from py_maths.odds.signals import Watch
from py_maths.round.bonus import Bonus, Entry
from py_maths.round.game import Game
from py_maths.round.openings import Opening, Openings, opening_watch, starts_at


class PricedBonus(NamedTuple):
    probability: float
    mean_win: float
    """In total bets."""
    mean_spins: float
    rtp: float


def pricing_of(game: Game, lines: int | None = None, full_cycle: Runner | None = None) -> Pricing:
    return Pricing(game.machine(lines), Budget(PRICING_STEPS), CensusTaker(game.watch, full_cycle))


def in_mode(game: Game, pricing: Pricing, mode: str | None) -> Pricing:
    machine = game.machine(pricing.machine.lines, mode)
    bought = game.bought(machine.mode)
    return pricing.on(machine, bought.trigger.in_view if bought else None)


def entries_of(bonus: Bonus, pricing: Pricing) -> dict[Entry, float]:
    """The probability that the mode's paid spin starts the bonus with each entry."""
    entries = bonus.entry_odds(pricing.paid.signals)
    return shares_of(entries) if _is_bought(bonus, pricing) else entries


def shares_of(entries: Mapping[Entry, float]) -> dict[Entry, float]:
    total = fsum(entries.values())
    return {entry: probability / total for entry, probability in entries.items()}


def chance_of(bonus: Bonus, pricing: Pricing) -> float:
    return 1.0 if _is_bought(bonus, pricing) else fsum(entries_of(bonus, pricing).values())


def priced(bonus: Bonus, pricing: Pricing) -> PricedBonus:
    probability = chance_of(bonus, pricing)
    if not probability:
        return PricedBonus(0.0, 0.0, 0.0, 0.0)
    if pricing.given and bonus.reads_the_board and not _is_bought(bonus, pricing):
        # The other bonus's purchase has changed the odds of the board.
        raise TooLargeError
    price = bonus.mean_price(pricing, shares_of(entries_of(bonus, pricing)))
    mean_win = price.win / pricing.machine.units
    return PricedBonus(probability, mean_win, price.spins, probability * mean_win / pricing.machine.mode.cost)


def base_rtp_by_pay_mode(pricing: Pricing) -> Mapping[WinMode, float]:
    return {
        mode: fsum(share.win for share in pricing.paid.yields if share.combination.mode == mode)
        / pricing.machine.stake
        for mode in get_args(WinMode)
    }


def openings_of(game: Game, pricing: Pricing) -> Openings:
    """Of the mode's paid spin. A search for a jackpot has no need of the board's wins."""
    watch, openings = opening_watch(Watch(), game.bonuses, pricing), Openings(game.bonuses)
    by_signal = (
        {signal: {0: chance} for signal, chance in pricing.paid.signals[watch].items()}
        if pricing.jackpot
        else pricing.paid.wins[watch]
    )
    for signal, wins in by_signal.items():
        readings = watch.readings(signal)
        starts = starts_at(game.bonuses, readings, pricing.machine.mode.bonus)
        openings.add(Opening(starts, collected(game.base.collects, readings)), wins)
    return openings


def _is_bought(bonus: Bonus, pricing: Pricing) -> bool:
    return bonus.name == pricing.machine.mode.bonus
