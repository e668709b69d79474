"""The largest single prize of free spins: one spin's win, or a closing prize."""

from collections.abc import Collection, Hashable, Iterable
from fractions import Fraction
from typing import Any

from py_maths.bonuses.free_spins.bounded import layers_from
from py_maths.bonuses.free_spins.chain import ByState, Chain, after_excursions, excursions
from py_maths.bonuses.free_spins.extras import Standing
from py_maths.bonuses.free_spins.price import first_positions
from py_maths.bonuses.free_spins.state_spins import SettingSpin, chain_of
from py_maths.bonuses.free_spins.states import SpinStates, end_prize_choice
from py_maths.core.money import Rational, exact
from py_maths.odds.budget import Budget
from py_maths.odds.prices import no_win
from py_maths.odds.pricing import Pricing
from py_maths.round.bonus import TopAward
from py_maths.spin.machine import Machine


def exact_top_award(bonus: SpinStates[Any], pricing: Pricing, awards: Collection[int]) -> TopAward:
    """`awards` are the numbers of spins with which the bonus can start."""
    chain, budget = chain_of(bonus, pricing, SettingSpin.odds_only), pricing.budget
    played: Iterable[Standing]
    ended: Iterable[Standing] = ()
    if bonus.spin_extras.is_bounded:
        starts = [start for spins in awards for start in first_positions(bonus, spins)]
        positions = [position for layer in layers_from(chain, starts, budget) for position in layer]
        played, ended = (
            [state for state, left, _ in positions if bool(left) is more] for more in (True, False)
        )
    else:
        firsts = bonus.spin_extras.first_standings(bonus.entry_state())
        played = _states_played(chain, firsts, max(awards))
        if any(bonus.end_prizes(standing.setting.state) for standing in chain):
            ended = _states_ended(chain, firsts, awards, budget)
    top = max(
        [
            *(
                Fraction(SettingSpin(bonus, pricing, setting).top_win(), pricing.machine.units)
                for setting in {standing.setting for standing in played}
            ),
            *(_top_closing(bonus, state) for state in {standing.setting.state for standing in ended}),
        ]
    )
    return TopAward(top, top)


def bounded_top_award(bonus: SpinStates[Any], machine: Machine, states: Iterable[Hashable]) -> TopAward:
    """For a game whose wins are too many to list."""
    closing, extras = {state: _top_closing(bonus, state) for state in states}, bonus.spin_extras
    # An expanding symbol's win is no more than a board could pay.
    most = max(extras.factors) * max(extras.collect_multipliers) * (2 if extras.expanding else 1)
    ceilings = [
        Fraction(machine.spinner(rules).ceiling(), machine.units) * exact(rules.multiplier) * most
        for rules in map(bonus.rules, closing)
    ]
    return TopAward(min(closing.values()), max(*closing.values(), *ceilings))


def _top_closing(bonus: SpinStates[Any], state: Hashable) -> Rational:
    choice = end_prize_choice(bonus, state)
    return max(prize for prize, _ in choice.possible()) if choice else 0


def _states_played(chain: Chain, firsts: Iterable[Standing], granted: int) -> Iterable[Standing]:
    """The chain also has states that the bonus reaches only when it has no spin left."""
    most_left, waiting = dict.fromkeys(firsts, granted), list(firsts)
    for state in waiting:
        for target, added in chain[state]:
            # With a spin for each state, every state is within reach.
            left = min(most_left[state] - 1 + added, len(chain))
            if left > most_left.get(target, 0):
                most_left[target] = left
                waiting.append(target)
    return most_left


def _states_ended(
    chain: Chain, firsts: Iterable[Standing], grants: Iterable[int], budget: Budget
) -> set[Standing]:
    matrix = excursions(chain, budget)
    start: ByState = dict.fromkeys(firsts, no_win())
    ends = (after_excursions(start, matrix, granted, budget) for granted in grants)
    return {state for by_state in ends for state, price in by_state.items() if price.probability}
