"""The contract between a free-spin bonus and the engine that plays and prices it."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from itertools import product
from math import inf
from typing import Any, NamedTuple, Protocol, TypeVar

from py_maths.bonuses.free_spins.extras import SpinExtras
from py_maths.core.draws import Choice, PrizeChoice
from py_maths.core.errors import InputError, quoted
from py_maths.core.money import Rational, exact
from py_maths.model.base_game import WildReels
from py_maths.round.trigger import Trigger
from py_maths.spin.spinner import SpinRules

MOST_STATES = 1_024

State = TypeVar("State", bound=Hashable)
Prizes = Sequence[tuple[float | Fraction, float | Fraction]]
"""`(prize in total bets, weight)` pairs."""


class SpinSummary(NamedTuple):
    """All that a bonus may know of a spin. That it is no more is what lets the engine price the bonus."""

    won: bool
    triggered: bool
    """The spin met the bonus's trigger."""
    trigger_count: int
    expanded: WildReels
    """The `(reel, wild)` pairs that expanded on this spin."""


class SpinStates(Protocol[State]):
    @property
    def name(self) -> str: ...
    @property
    def trigger(self) -> Trigger: ...
    @property
    def spin_extras(self) -> SpinExtras: ...
    def entry_state(self) -> State: ...
    def rules(self, state: State) -> SpinRules: ...
    def next_state(self, state: State, spin: SpinSummary) -> State: ...
    def retrigger(self, state: State, spin: SpinSummary) -> int: ...
    def end_prizes(self, state: State) -> Prizes: ...
    def state_name(self, state: State) -> str: ...
    def spins_for(self, trigger_count: int) -> int: ...


def conceivable_states(bonus: SpinStates[Any], cells: int) -> list[Hashable]:
    """Those that any count in view could lead to, for a game whose odds may be out of reach."""
    trigger = bonus.trigger
    spins = [
        SpinSummary(won, triggered, count, ())
        for count in range(cells + 1 if trigger.symbol else 1)
        for won, triggered in product((False, True), repeat=2)
        if trigger.probability_at(count) != (not triggered)
    ]
    states = [bonus.entry_state()]
    for state in states:
        states += [
            each
            for each in dict.fromkeys(bonus.next_state(state, spin) for spin in spins)
            if each not in states
        ]
        check_state_count(bonus, len(states))
    return states


def check_state_count(bonus: SpinStates[Any], states: int) -> None:
    if states > MOST_STATES:
        raise InputError(
            f"The bonus {bonus.name!r} has more than {MOST_STATES:,} states. "
            "Cap whatever it counts, and keep the spins left out of the state."
        )


def added_spins(bonus: SpinStates[Any], state: Hashable, spin: SpinSummary) -> int:
    added = bonus.retrigger(state, spin)
    if not isinstance(added, int) or added < 0:
        raise InputError(
            f"`retrigger` of the bonus {bonus.name!r} gave {added!r}. Give a whole number from 0 up."
        )
    return added


def end_prize_choice(bonus: SpinStates[Any], state: Hashable) -> Choice[Rational] | None:
    pairs = bonus.end_prizes(state)
    if not pairs:
        return None
    prizes, weights = zip(*pairs, strict=True)
    if not any(weights) or not all(0 <= number < inf for number in prizes + weights):
        raise InputError(
            f"`end_prizes` of the bonus {bonus.name!r} gave {quoted(pairs)}. "
            "Give finite numbers from 0 up, with some weight above 0."
        )
    return PrizeChoice("prize", map(exact, prizes), weights)
