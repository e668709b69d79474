"""Solving free spins whose number has a bound, backwards from the last spin that could be played.

The spins left and those still to be awarded add up to one less after every spin, so they make layers.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from py_maths.bonuses.free_spins.chain import STEPS_A_PRODUCT, Chain
from py_maths.bonuses.free_spins.extras import Standing
from py_maths.odds.budget import Budget
from py_maths.odds.prices import Price, either


class Position(NamedTuple):
    state: Standing
    left: int
    spare: int
    """The spins that may still be awarded."""


def layers_from(chain: Chain, starts: Iterable[Position], budget: Budget) -> list[dict[Position, None]]:
    """Every position that can be reached."""
    starts = list(starts)
    layers: list[dict[Position, None]] = [
        {} for _ in range(max(left + spare for _, left, spare in starts) + 1)
    ]
    for start in starts:
        layers[start.left + start.spare][start] = None
    for size in reversed(range(1, len(layers))):
        budget.spend(sum(len(chain[position.state]) for position in layers[size]) * STEPS_A_PRODUCT)
        layers[size - 1].update((after, None) for each in layers[size] for after, _ in _moves(chain, each))
    return layers


def prices_from(
    chain: Chain, starts: Iterable[Position], closing: Mapping[Standing, Price], budget: Budget
) -> dict[Position, Price]:
    """`closing` is the price of ending in each state."""
    wanted, found = set(starts), {}
    below: dict[Position, Price] = {}
    for layer in layers_from(chain, wanted, budget):
        below = {
            position: either((price, below[after]) for after, price in _moves(chain, position))
            if position.left
            else closing[position.state]
            for position in layer
        }
        found.update({position: below[position] for position in wanted.intersection(below)})
    return found


def _moves(chain: Chain, position: Position) -> Iterator[tuple[Position, Price]]:
    state, left, spare = position
    for (target, added), price in chain[state].items() if left else ():
        awarded = min(added, spare)
        yield Position(target, left - 1 + awarded, spare - awarded), price
