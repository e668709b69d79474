"""The largest single prize of free spins: one spin's win, or a closing prize."""

from collections.abc import Hashable, Iterable
from fractions import Fraction
from typing import Any

from py_maths.bonuses.free_spins.chain import ByState, Chain, after_excursions, excursions
from py_maths.bonuses.free_spins.price import StateSpins
from py_maths.bonuses.free_spins.states import SpinStates, end_prize_choice
from py_maths.core.money import Rational, exact
from py_maths.odds.budget import Budget
from py_maths.odds.prices import no_win
from py_maths.odds.pricing import Pricing
from py_maths.round.bonus import TopAward
from py_maths.spin.machine import Machine


def exact_top_award(bonus: SpinStates[Any], pricing: Pricing, grants: Iterable[int]) -> TopAward:
    """`grants` are the numbers of spins with which the bonus can start."""
    spins, grants = StateSpins(bonus, pricing), set(grants)
    chain, entry = spins.chain(spins.odds_only), bonus.entry_state()
    prizes: list[Rational] = [
        Fraction(spins.top_win(state), pricing.machine.units) * exact(bonus.rules(state).multiplier)
        for state in _states_played(chain, entry, max(grants))
    ]
    if any(bonus.end_prizes(state) for state in chain):
        prizes += [
            _top_closing(bonus, state) for state in _states_ended(chain, entry, grants, pricing.budget)
        ]
    return TopAward(max(prizes), max(prizes))


def bounded_top_award(bonus: SpinStates[Any], machine: Machine, states: Iterable[Hashable]) -> TopAward:
    """For a game whose wins are too many to list."""
    closing = {state: _top_closing(bonus, state) for state in states}
    ceilings = [
        Fraction(machine.spinner(rules).evaluator.ceiling(), machine.units) * exact(rules.multiplier)
        for rules in map(bonus.rules, closing)
    ]
    return TopAward(min(closing.values()), max(*closing.values(), *ceilings))


def _top_closing(bonus: SpinStates[Any], state: Hashable) -> Rational:
    choice = end_prize_choice(bonus, state)
    return max(prize for prize, _ in choice.possible()) if choice else 0


def _states_played(chain: Chain, entry: Hashable, granted: int) -> Iterable[Hashable]:
    """The chain also has states that the bonus reaches only when it has no spin left."""
    most_left, waiting = {entry: granted}, [entry]
    for state in waiting:
        for target, added in chain[state]:
            # With a spin for each state, every state is within reach.
            left = min(most_left[state] - 1 + added, len(chain))
            if left > most_left.get(target, 0):
                most_left[target] = left
                waiting.append(target)
    return most_left


def _states_ended(chain: Chain, entry: Hashable, grants: Iterable[int], budget: Budget) -> set[Hashable]:
    matrix = excursions(chain, budget)
    start: ByState = {entry: no_win()}
    ends = (after_excursions(start, matrix, granted, budget) for granted in grants)
    return {state for by_state in ends for state, price in by_state.items() if price.probability}
