"""Special coins, and what they do to the coins that are showing a value."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from py_maths.core.draws import Choice, Draws
from py_maths.core.memo import Memo
from py_maths.core.money import Rational
from py_maths.model.coins import Coin, Effect, PrizeTable
from py_maths.symbols import Cell

_ONE_OF: Memo[int, Choice[int]] = Memo(lambda count: Choice("target", range(count)))


@dataclass(frozen=True, eq=False)
class Special:
    symbol: str
    effect: Effect
    coins: PrizeTable
    is_persistent: bool
    most: int | None
    targets: int | None
    factor: int


class HeldSpecial(NamedTuple):
    special: Special
    amount: Rational
    """The value that it drew, which is what a payer adds."""


class Action(NamedTuple):
    cell: Cell
    actor: HeldSpecial
    is_new: bool
    targets: Sequence[Cell]
    coins: Mapping[Cell, Coin]
    """All that show a value afterwards."""


def actions_of(
    order: Sequence[Special],
    coins: Mapping[Cell, Coin],
    held: Mapping[Cell, HeldSpecial],
    new: Mapping[Cell, Special],
    draws: Draws,
) -> Iterator[Action]:
    """Each kind in turn: first those held from before, if they persist, and then the new ones."""
    acting = {*new.values(), *(each.special for each in held.values() if each.special.is_persistent)}
    for special in filter(acting.__contains__, order):
        own = {cell: held[cell] for cell in sorted(held) if held[cell].special is special}
        for cell, actor in own.items() if special.is_persistent else ():
            targets = _targets(special, cell, coins, own, draws)
            coins = _acted(cell, actor, targets, coins)
            yield Action(cell, actor, is_new=False, targets=targets, coins=coins)
        for cell in (cell for cell, each in new.items() if each is special):
            drawn = special.coins.draw(draws)
            actor, targets = HeldSpecial(special, drawn.value), _targets(special, cell, coins, own, draws)
            coins, own[cell] = _acted(cell, actor, targets, {**coins, cell: drawn}), actor
            yield Action(cell, actor, is_new=True, targets=targets, coins=coins)


def _targets(
    special: Special,
    cell: Cell,
    coins: Mapping[Cell, Coin],
    own_kind: Mapping[Cell, HeldSpecial],
    draws: Draws,
) -> list[Cell]:
    if special.effect == "extra_respin":
        return []
    skipped = own_kind if special.effect == "collect" and special.is_persistent else ()
    others = [other for other in sorted(coins) if other != cell and other not in skipped]
    if special.targets is None or special.targets >= len(others):
        return others
    return [others.pop(_ONE_OF[len(others)].draw(draws)) for _ in range(special.targets)]


def _acted(
    cell: Cell, actor: HeldSpecial, targets: Sequence[Cell], coins: Mapping[Cell, Coin]
) -> dict[Cell, Coin]:
    special, amount = actor
    match special.effect:
        case "collect":
            values = {cell: coins[cell].value + sum(coins[target].value for target in targets)}
        case "pay":
            values = {target: coins[target].value + amount for target in targets}
        case _:
            values = {target: coins[target].value * special.factor for target in targets}
    return {**coins, **{changed: Coin(value, coins[changed].jackpot) for changed, value in values.items()}}
