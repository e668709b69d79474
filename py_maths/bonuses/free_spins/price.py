"""The exact price of any free-spin bonus, derived from its states and the odds of a spin."""

from collections.abc import Callable, Collection, Hashable, Mapping
from itertools import pairwise
from typing import Any, cast

from py_maths.bonuses.free_spins.bounded import Position, prices_from
from py_maths.bonuses.free_spins.chain import (
    ByState,
    Chain,
    Matrix,
    after_excursions,
    excursions,
    lasting_growth,
)
from py_maths.bonuses.free_spins.extras import Standing
from py_maths.bonuses.free_spins.state_spins import SettingSpin, chain_of
from py_maths.bonuses.free_spins.states import SpinStates, end_prize_choice
from py_maths.core.memo import Memo
from py_maths.core.money import plain
from py_maths.odds.prices import NEVER, Price, mixture, no_win
from py_maths.odds.pricing import Pricing
from py_maths.round.bonus import EndlessBonusError

MOST_GROWTH = 0.9999
"""The mean spins that a spin may add. At 1 a bonus never ends, and just under it might as well not."""


class SolvedSpins:
    def __init__(self, bonus: SpinStates[Any], pricing: Pricing) -> None:
        self._bonus, self._pricing = bonus, pricing
        self.chain = chain_of(
            bonus, pricing, SettingSpin.with_wins if pricing.with_variance else SettingSpin.with_mean_win
        )
        if not pricing.with_variance:
            check_chain_ends(bonus, self.chain, pricing)
        self.excursions: Matrix = (
            {} if bonus.spin_extras.is_bounded else excursions(self.chain, pricing.budget)
        )

    @staticmethod
    def of(bonus: SpinStates[Any], pricing: Pricing) -> "SolvedSpins":
        key = (bonus.name, "solved")
        if key not in pricing.prices:
            pricing.prices[key] = SolvedSpins(bonus, pricing)
        return cast("SolvedSpins", pricing.prices[key])

    def prices(self, awards: Collection[int]) -> dict[int, Price]:
        """By the spins first awarded."""
        by_state: Memo[Hashable, Price] = Memo(self._end_prize)
        return self.closed_by(lambda standing: by_state[standing.setting.state], awards)

    def closed_by(self, closing: Callable[[Standing], Price], awards: Collection[int]) -> dict[int, Price]:
        """With another price for ending in each standing."""
        extras, budget = self._bonus.spin_extras, self._pricing.budget
        last = {standing: closing(standing) for standing in self.chain}
        firsts = extras.first_standings(self._bonus.entry_state())
        if extras.is_bounded:
            starts = {spins: first_positions(self._bonus, spins) for spins in awards}
            found = prices_from(self.chain, [start for own in starts.values() for start in own], last, budget)
            return {
                spins: mixture((chance, found[start]) for start, chance in own.items())
                for spins, own in starts.items()
            }
        ends: ByState = {standing: no_win(chance) for standing, chance in firsts.items()}
        by_spins = {}
        for before, spins in pairwise([0, *sorted(awards)]):
            ends = after_excursions(ends, self.excursions, spins - before, budget)
            by_spins[spins] = sum((price * last[standing] for standing, price in ends.items()), NEVER)
        return by_spins

    def _end_prize(self, state: Hashable) -> Price:
        choice, units = end_prize_choice(self._bonus, state), self._pricing.machine.units
        if choice is None:
            return no_win()
        return self._pricing.price_of(
            (int(prize * units), weight / choice.total) for prize, weight in choice.possible()
        )


def first_positions(bonus: SpinStates[Any], spins: int) -> Mapping[Position, float]:
    """Of a bonus whose spins have a bound, with the chance of each."""
    extras = bonus.spin_extras
    granted, firsts = extras.granted(spins), extras.first_standings(bonus.entry_state())
    spare = extras.spare_spins(granted) or 0
    return {Position(standing, granted, spare): chance for standing, chance in firsts.items()}


def check_spins_end(bonus: SpinStates[Any], pricing: Pricing) -> None:
    if not bonus.spin_extras.is_bounded:
        check_chain_ends(bonus, chain_of(bonus, pricing, SettingSpin.odds_only), pricing)


def possible_states(bonus: SpinStates[Any], pricing: Pricing) -> list[Hashable]:
    """Every state that the bonus could reach on any number of lines."""
    standings = chain_of(bonus, pricing, SettingSpin.won_or_not)
    return list(dict.fromkeys(standing.setting.state for standing in standings))


def check_chain_ends(bonus: SpinStates[Any], chain: Chain, pricing: Pricing) -> None:
    for standing, growth in () if bonus.spin_extras.is_bounded else lasting_growth(chain, pricing.budget):
        if growth > MOST_GROWTH:
            where = f"with {standing_name(bonus, standing)}, " if len(chain) > 1 else ""
            raise EndlessBonusError(
                bonus.name,
                f"{where}each free spin adds {growth:.3g} more on average. "
                "Give fewer spins, make the retrigger rarer, or set `most_spins`.",
            )


def standing_name(bonus: SpinStates[Any], standing: Standing) -> str:
    extras, (setting, metered) = bonus.spin_extras, standing
    parts = {
        bonus.state_name(setting.state): True,
        f"× {plain(setting.factor)}": extras.first_factor,
        f"{setting.expanding} expanding": extras.expanding,
        f"cascade multiplier {setting.place + 1} of {extras.last_place + 1}": extras.last_place,
        f"{metered} on the meter": extras.meter,
    }
    return ", ".join(part for part, applies in parts.items() if applies)
