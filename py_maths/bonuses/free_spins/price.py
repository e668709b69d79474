"""The exact price of any free-spin bonus, derived from its states and the odds of a spin."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import partial
from itertools import pairwise
from math import fsum
from typing import Any, cast

from py_maths.bonuses.free_spins.chain import ByState, Chain, after_excursions, excursions, lasting_growth
from py_maths.bonuses.free_spins.states import SpinStates, SpinSummary, added_spins, end_prize_choice
from py_maths.core.errors import InputError
from py_maths.core.json_data import Json
from py_maths.odds.prices import NEVER, Distribution, Price, distribution_of, moments_of, no_win
from py_maths.odds.pricing import Pricing
from py_maths.odds.signals import Signal, Watch
from py_maths.round.bonus import BonusPrice, EndlessBonusError
from py_maths.spin.spinner import Spinner

MOST_STATES = 1_024
MOST_GROWTH = 0.9999
"""The mean spins that a spin may add. At 1 a bonus never ends, and just under it might as well not."""

_ONE_SPIN = no_win(spins=1)

_Moves = dict[tuple[Hashable, int], Price]
_Results = Mapping[tuple[Signal, bool], Price]


def price_free_spins(bonus: SpinStates[Any], pricing: Pricing, counts: Mapping[int, float]) -> BonusPrice:
    chain = _priced_chain(bonus, pricing)
    matrix = excursions(chain, pricing.budget)
    closing = {state: _end_prize(bonus, state, pricing) for state in chain}
    ends: ByState = {bonus.entry_state(): no_win()}
    by_spins = {}
    for before, spins in pairwise([0, *sorted({bonus.spins_for(count) for count in counts})]):
        ends = after_excursions(ends, matrix, spins - before, pricing.budget)
        by_spins[spins] = sum((price * closing[state] for state, price in ends.items()), NEVER)

    states = [_state_json(bonus, state, chain, matrix[state], pricing.machine.units) for state in chain]
    by_count = {count: by_spins[bonus.spins_for(count)] for count in counts}
    return BonusPrice.of(by_count, counts, {"states": states})


def _priced_chain(bonus: SpinStates[Any], pricing: Pricing) -> Chain:
    spins = StateSpins(bonus, pricing)
    if pricing.arc is None:
        chain = spins.chain(
            partial(spins.with_wins, moments_of) if pricing.with_variance else spins.with_mean_win
        )
        _check_chain_ends(bonus, chain, pricing)
        return chain
    # A spectrum is costly to make, so each move's wins are gathered first.
    gathered = pricing.kept(
        (bonus.name, "wins"), lambda: spins.chain(partial(spins.with_wins, distribution_of))
    )
    return {
        state: {move: pricing.spectrum_of(cast("Distribution", wins)) for move, wins in moves.items()}
        for state, moves in gathered.items()
    }


def check_spins_end(bonus: SpinStates[Any], pricing: Pricing) -> None:
    spins = StateSpins(bonus, pricing)
    _check_chain_ends(bonus, spins.chain(spins.odds_only), pricing)


def possible_states(bonus: SpinStates[Any], pricing: Pricing) -> list[Hashable]:
    """Every state that the bonus could reach on any number of lines."""
    spins = StateSpins(bonus, pricing)
    return list(spins.chain(spins.won_or_not))


class StateSpins:
    """One spin in each state, in as much detail as a question needs."""

    def __init__(self, bonus: SpinStates[Any], pricing: Pricing) -> None:
        self._bonus = bonus
        self._pricing = pricing

    def chain(self, results_in: Callable[[Hashable], _Results]) -> Chain:
        chain: dict[Hashable, _Moves] = {self._bonus.entry_state(): {}}
        waiting = list(chain)
        for state in waiting:
            for (signal, won), price in results_in(state).items():
                for move, chance in self._moves(state, signal, won=won):
                    chain[state][move] = chain[state].get(move, NEVER) + price * no_win(chance)
                    if move[0] not in chain:
                        chain[move[0]] = {}
                        waiting.append(move[0])
            if len(chain) > MOST_STATES:
                raise InputError(
                    f"The bonus {self._bonus.name!r} has more than {MOST_STATES:,} states. "
                    "Cap whatever it counts, and keep the spins left out of the state."
                )
        return chain

    def won_or_not(self, state: Hashable) -> _Results:
        signals = self._pricing.odds[self._spinner(state)].signals[self._watch(state)]
        return {(signal, won): Price(signals[signal] / 2) for signal in signals for won in (False, True)}

    def odds_only(self, state: Hashable) -> _Results:
        odds, watch = self._pricing.odds[self._spinner(state)], self._watch(state)
        signals = odds.signals[watch]
        # The chance of winning is the costly part, and most bonuses never look at it.
        if self._bonus.rules(state).multiplier and any(
            list(self._moves(state, signal, won=True)) != list(self._moves(state, signal, won=False))
            for signal in signals
        ):
            return {result: Price(probability) for result, probability in odds.results(watch).items()}
        return {(signal, False): Price(probability) for signal, probability in signals.items()}

    def with_mean_win(self, state: Hashable) -> _Results:
        """As if the win were independent of what follows: wrong for a variance, exact for a mean."""
        mean = self._pricing.odds[self._spinner(state)].mean_win * self._multiplier(state)
        spin = Price(1.0, win=mean, spins=1.0)
        return {result: price * spin for result, price in self.odds_only(state).items()}

    def with_wins(self, price_of: Callable[[list[tuple[int, float]]], Price], state: Hashable) -> _Results:
        scale = self._multiplier(state)
        results = {}
        for signal, wins in self._pricing.odds[self._spinner(state)].wins[self._watch(state)].items():
            for won in (False, True):
                part = [
                    (round(win * scale), share) for win, share in wins.items() if bool(win * scale) == won
                ]
                if part:
                    results[signal, won] = price_of(part) * _ONE_SPIN
        return results

    def top_win(self, state: Hashable) -> int:
        """In units, before the state's multiplier."""
        by_signal = self._pricing.odds[self._spinner(state)].wins[self._watch(state)]
        return max(map(max, by_signal.values()))

    def _moves(
        self, state: Hashable, signal: Signal, *, won: bool
    ) -> Iterator[tuple[tuple[Hashable, int], float]]:
        count = sum(signal.counts)
        meets = self._bonus.trigger.probability_at(count)
        for triggered, chance in ((False, 1 - meets), (True, meets)):
            if chance:
                spin = SpinSummary(won, triggered, count, signal.expanded)
                yield (self._bonus.next_state(state, spin), added_spins(self._bonus, state, spin)), chance

    def _spinner(self, state: Hashable) -> Spinner:
        return self._pricing.machine.spinner(self._bonus.rules(state))

    def _multiplier(self, state: Hashable) -> float:
        return float(self._bonus.rules(state).multiplier)

    def _watch(self, state: Hashable) -> Watch:
        stuck = self._spinner(state).stuck
        symbols = self._pricing.machine.game.symbols.values()
        expansions = [(reel, wild.name) for wild in symbols for reel in wild.expands_on if reel not in stuck]
        return Watch(self._bonus.trigger.watched, tuple(sorted(expansions)))


def _check_chain_ends(bonus: SpinStates[Any], chain: Chain, pricing: Pricing) -> None:
    for state, growth in lasting_growth(chain, pricing.budget):
        if growth > MOST_GROWTH:
            where = f"with {bonus.state_name(state)}, " if len(chain) > 1 else ""
            raise EndlessBonusError(
                bonus.name,
                f"{where}each free spin adds {growth:.3g} more on average. "
                "Give fewer spins, or make the retrigger rarer.",
            )


def _end_prize(bonus: SpinStates[Any], state: Hashable, pricing: Pricing) -> Price:
    choice, units = end_prize_choice(bonus, state), pricing.machine.units
    if choice is None:
        return no_win()
    return pricing.price_of(
        (int(prize * units), weight / choice.total) for prize, weight in choice.possible()
    )


def _state_json(
    bonus: SpinStates[Any], state: Hashable, chain: Chain, excursion: ByState, units: int
) -> Json:
    moves = chain[state]

    def table(wanted: Callable[[int], bool]) -> list[float] | None:
        """None where the condition can never hold."""
        shares = dict.fromkeys(chain, 0.0)
        for (target, added), price in moves.items():
            shares[target] += price.probability * wanted(added)
        total = fsum(shares.values())
        return [share / total for share in shares.values()] if total else None

    return {
        "name": bonus.state_name(state),
        "spin_value": fsum(price.win for price in moves.values()) / units,
        "value": fsum(price.win for price in excursion.values()) / units,
        "retrigger_probability": fsum(price.probability for (_, added), price in moves.items() if added),
        "transitions": table(lambda _: True),
        "given_retrigger": table(lambda added: added > 0),
        "given_no_retrigger": table(lambda added: added == 0),
    }
