"""Solving a chain of free spins.

The spins left are unbounded, so they stay out of the state. What is solved for is an excursion: one
spin and all that it spawns, for each state that it starts in and each that it ends in. A bonus of n
spins is n excursions in a row.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from math import inf, isclose
from typing import cast

from py_maths.bonuses.free_spins.extras import Standing
from py_maths.odds.budget import Budget
from py_maths.odds.prices import NEVER, Moments, Price, no_win

STEPS_A_PRODUCT = 12
_SETTLED = 1e-13
_AVERAGES = 4
"""Of a price's sums, those that settle. The largest win may not."""

ByState = dict[Standing, Price]
Matrix = dict[Standing, ByState]
Chain = Mapping[Standing, Mapping[tuple[Standing, int], Price]]
"""For each state, one spin's price by the next state and the spins that it adds."""


def excursions(chain: Chain, budget: Budget) -> Matrix:
    """Groups of states that lead to each other are solved in turn, each after all that it leads on to."""
    matrix: Matrix = {}
    groups = [group for group, _ in _groups(chain, budget)]
    for group in groups:
        if len(groups) == len(chain) and _needs_guess(chain, group):
            matrix[group[0]] = _one_way(chain, group[0], matrix, budget)
        else:
            matrix |= _by_guessing(chain, group, matrix, budget)
    return matrix


def _needs_guess(chain: Chain, group: list[Standing]) -> bool:
    return any(added > 1 and target in group for state in group for target, added in chain[state])


def _by_guessing(chain: Chain, group: list[Standing], later: Matrix, budget: Budget) -> Matrix:
    guess: Matrix = {state: {state: no_win()} for state in group}
    while True:
        before, guess = guess, _next_guess(chain, group, later | guess, budget)
        if not _needs_guess(chain, group):
            return guess
        if all(_is_settled(before[state], guess[state]) for state in group):
            return {state: _unbounded_if_growing(before[state], guess[state]) for state in group}


def _one_way(chain: Chain, state: Standing, later: Matrix, budget: Budget) -> ByState:
    """Where no state is ever returned to, only the excursion that stays needs guessing.

    That to each later state occurs just once in any term of its own equation, which is therefore linear.
    """
    moves = chain[state]
    staying = {state: {move: price for move, price in moves.items() if move[0] == state}}
    row = _by_guessing(staying, [state], {}, budget)[state]
    # After the first spin, the price of being in each state with each number of excursions still to come.
    waiting = [_adding(moves, left) for left in range(max(added for _, added in moves) + 1)]
    for left in reversed(range(1, len(waiting))):
        _add_to(waiting[left - 1], _after(waiting[left].get(state, NEVER), row, budget))
    for target in filter(_reachable(chain, state, budget).__contains__, reversed(later)):
        sources = [source for source, ends in later.items() if target in ends and source != target]
        budget.spend(len(waiting) * (len(sources) + 3) * STEPS_A_PRODUCT)
        stays = later[target].get(target, NEVER)
        known, factors = [waiting[-1].get(target, NEVER)], [cast("Price", NEVER)]
        for before, after in pairwise(reversed(waiting)):
            arriving = (before[source] * later[source][target] for source in sources if source in before)
            known.append(sum(arriving, after.get(target, NEVER) + known[-1] * stays))
            factors.append(before.get(state, NEVER) + factors[-1] * stays)
        unknown = row[target] = known[-1] * factors[-1].repeated()
        for prices, fixed, factor in zip(reversed(waiting), known, factors, strict=True):
            prices[target] = fixed + factor * unknown
    return row


def _next_guess(chain: Chain, group: list[Standing], guess: Matrix, budget: Budget) -> Matrix:
    """A spin that adds k spins is followed by k excursions. Holding all but the last of them at the
    present guess leaves linear equations.
    """
    onward: Matrix = {state: {} for state in group}
    done = {state: _adding(chain[state], 0) for state in group}
    for state in group:
        row: ByState = {}
        falling = sorted({added for _, added in chain[state] if added}, reverse=True)
        for added, fewer in pairwise([*falling, 1]):
            _add_to(row, _adding(chain[state], added))
            row = after_excursions(row, guess, added - fewer, budget)
        for target, price in row.items():
            if target in onward:
                _add_to(onward[state], {target: price})
            else:
                _add_to(done[state], _after(price, guess[target], budget))
    return _solved(onward, done, budget)


def after_excursions(row: ByState, matrix: Matrix, times: int, budget: Budget) -> ByState:
    for _ in range(times):
        before, row = row, {}
        for state, price in before.items():
            _add_to(row, _after(price, matrix[state], budget))
    return row


def lasting_growth(chain: Chain, budget: Budget) -> Iterator[tuple[Standing, float]]:
    """For each group of states that is never left, one of them and the mean spins that a spin adds there."""
    for group in (group for group, is_closed in _groups(chain, budget) if is_closed):
        home = group[0]
        away: Matrix = {state: {} for state in group}
        back: Matrix = {state: {} for state in group}
        for state in group:
            for (target, added), price in chain[state].items():
                spin = Price(price.probability, win=price.probability * added, spins=price.probability)
                _add_to((back if target == home else away)[state], {target: spin})
        round_trip = _solved(away, back, budget)[home][home]
        yield home, round_trip.win / round_trip.spins


def _solved(onward: Matrix, done: Matrix, budget: Budget) -> Matrix:
    """X, where X = done + onward × X, by eliminating one state at a time."""
    onward = {state: dict(row) for state, row in onward.items()}
    done = {state: dict(row) for state, row in done.items()}
    for state in reversed(onward):
        loops = onward[state].pop(state, NEVER).repeated()
        onward[state], done[state] = _after(loops, onward[state], budget), _after(loops, done[state], budget)
        budget.spend(len(onward))
        for other, row in onward.items():
            if state in row:
                arriving = row.pop(state)
                _add_to(row, _after(arriving, onward[state], budget))
                _add_to(done[other], _after(arriving, done[state], budget))
    return done


def _adding(moves: Mapping[tuple[Standing, int], Price], spins: int) -> ByState:
    return {target: price for (target, added), price in moves.items() if added == spins}


def _after(first: Price, row: ByState, budget: Budget) -> ByState:
    budget.spend(len(row) * STEPS_A_PRODUCT)
    return {state: first * price for state, price in row.items()}


def _add_to(row: ByState, more: ByState) -> None:
    for state, price in more.items():
        row[state] = row[state] + price if state in row else price


def _is_settled(before: ByState, after: ByState) -> bool:
    return all(
        isclose(old, new, rel_tol=_SETTLED, abs_tol=_SETTLED**2)
        for state, price in after.items()
        for old, new in zip(before.get(state, NEVER).sums(), price.sums()[:_AVERAGES], strict=False)
    )


def _unbounded_if_growing(before: ByState, after: ByState) -> ByState:
    """A largest win that still grows when the odds have settled grows with every further retrigger."""
    return {
        state: replace(price, largest=inf)
        if isinstance(price, Moments) and price.largest > getattr(before.get(state), "largest", inf)
        else price
        for state, price in after.items()
    }


def _groups(chain: Chain, budget: Budget) -> Iterator[tuple[list[Standing], bool]]:
    """States that can all reach each other, and whether they are never left. The last reached come first."""
    reach = {state: _reachable(chain, state, budget) for state in chain}
    seen: set[Standing] = set()
    for state in sorted(chain, key=lambda state: len(reach[state])):
        if state not in seen:
            group = [other for other in reach[state] if state in reach[other]]
            seen.update(group)
            yield group, len(group) == len(reach[state])


def _reachable(chain: Chain, start: Standing, budget: Budget) -> dict[Standing, None]:
    found, waiting = {start: None}, [start]
    for state in waiting:
        budget.spend(len(chain[state]))
        for target, _ in chain[state]:
            if target not in found:
                found[target] = None
                waiting.append(target)
    return found
