"""Hold-and-win as pure functions over a held board, shared by the bonus and the node."""

from bisect import bisect
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from py_maths.bonuses.hold_and_win.specials import Action, HeldSpecial, Special, actions_of
from py_maths.core.draws import Choice, Draws, Spot
from py_maths.core.memo import Memo
from py_maths.core.money import Rational
from py_maths.model.coins import Coin, PrizeTable
from py_maths.symbols import Cell

Placed = TypeVar("Placed")

_GRIDS_KEPT = 64
_CELLS: Memo[tuple[int, ...], list[Cell]] = Memo(
    lambda rows: [(col, row) for col, height in enumerate(rows) for row in range(height)], _GRIDS_KEPT
)


@dataclass(frozen=True)
class HoldRules:
    symbol: Hashable
    coins: PrizeTable
    """For the plain coins that land on a respin."""
    respins: int
    refills: bool
    """A new coin gives all the respins again."""
    specials: tuple[Special, ...] = ()
    """In the order in which they act."""
    coins_stay: bool = True
    unlock: tuple[int, ...] = ()
    """The coins held at which each reel gains a cell."""

    @cached_property
    def is_classic(self) -> bool:
        """Coins lock, and nothing else happens."""
        return self.coins_stay and not (self.specials or self.unlock)

    @cached_property
    def kinds(self) -> Mapping[Hashable, Special | None]:
        """Of coin, by their symbol. None is the plain one."""
        return {self.symbol: None} | {special.symbol: special for special in self.specials}

    def rows_unlocked(self, coins: int) -> int:
        return bisect(self.unlock, coins)


class Held(NamedTuple):
    rows: tuple[int, ...]
    coins: Mapping[Cell, Coin]
    """Specials too, once they show a value."""
    respins_left: int
    specials: Mapping[Cell, HeldSpecial] = MappingProxyType({})
    rows_unlocked: int = 0

    @property
    def is_full(self) -> bool:
        return len(self.coins) == sum(self.rows)

    @property
    def value(self) -> Rational:
        return sum(coin.value for coin in self.coins.values())

    @property
    def is_over(self) -> bool:
        return self.is_full or not self.respins_left

    def free_cells(self) -> list[Cell]:
        return [cell for cell in _CELLS[self.rows] if cell not in self.coins]


class Landing(NamedTuple):
    """A respin, or the board that starts the bonus."""

    landed: Mapping[Cell, Hashable]
    new_coins: Mapping[Cell, Coin]
    """The plain ones."""
    new_specials: Mapping[Cell, Special]
    locked: Held
    """Before any special has acted."""
    actions: Sequence[Action]
    held: Held
    """Once the specials have acted, plain coins have left and rows have unlocked."""

    @property
    def has_coin(self) -> bool:
        return bool(self.new_coins or self.new_specials)


def start(
    rules: HoldRules,
    rows: Sequence[int],
    landed: Mapping[Cell, Hashable],
    values: Mapping[Cell, Coin],
    draws: Draws,
) -> Landing:
    """Lock the coins that have landed, and draw a value for each that has none yet."""
    plain, specials = _sorted_out(rules, {}, landed)
    coins = {cell: values.get(cell) or rules.coins.draw(draws) for cell in plain}
    locked = Held(tuple(rows), coins, rules.respins)
    return Landing(landed, coins, specials, locked, *_settled(rules, locked, specials, draws))


def respin(
    rules: HoldRules, held: Held, alphabets: Sequence[Choice[Any]], draws: Draws, number: int = 0
) -> Landing:
    """Draw each free cell on its own, from its reel's alphabet; lock the new coins; refill or count down."""
    landed = {cell: alphabets[cell[0]].draw(draws, Spot(number, cell)) for cell in held.free_cells()}
    plain, specials = _sorted_out(rules, held.specials, landed)
    coins = {cell: rules.coins.draw(draws) for cell in plain}
    left = held.respins_left - 1
    if rules.refills and (coins or specials):
        left = rules.respins + sum(each.special.effect == "extra_respin" for each in held.specials.values())
    locked = Held(held.rows, {**held.coins, **coins}, left, held.specials, held.rows_unlocked)
    return Landing(landed, coins, specials, locked, *_settled(rules, locked, specials, draws))


def _sorted_out(
    rules: HoldRules, held: Mapping[Cell, HeldSpecial], landed: Mapping[Cell, Hashable]
) -> tuple[list[Cell], dict[Cell, Special]]:
    """The plain coins and the specials. A special beyond its `most` is a plain coin."""
    plain: list[Cell] = []
    specials: dict[Cell, Special] = {}
    kinds = rules.kinds
    for cell in [cell for cell, symbol in landed.items() if symbol in kinds]:
        special = kinds[landed[cell]]
        if (
            special
            and [*(each.special for each in held.values()), *specials.values()].count(special) != special.most
        ):
            specials[cell] = special
        else:
            plain.append(cell)
    return plain, specials


def _settled(
    rules: HoldRules, locked: Held, new: Mapping[Cell, Special], draws: Draws
) -> tuple[Sequence[Action], Held]:
    if rules.is_classic:
        return (), locked
    actions = list(actions_of(rules.specials, locked.coins, locked.specials, new, draws))
    specials = {**locked.specials, **{action.cell: action.actor for action in actions}}
    coins = actions[-1].coins if actions else locked.coins
    if not rules.coins_stay:
        coins = {cell: coins[cell] for cell in specials}
    left = locked.respins_left + sum(special.effect == "extra_respin" for special in new.values())
    unlocked = rules.rows_unlocked(len(coins))
    gained = unlocked - locked.rows_unlocked
    rows = tuple(height + gained for height in locked.rows)
    return actions, Held(rows, _lowered(coins, gained), left, _lowered(specials, gained), unlocked)


def _lowered(things: Mapping[Cell, Placed], rows: int) -> Mapping[Cell, Placed]:
    """Rows count from the top, where the new ones are."""
    return {(col, row + rows): thing for (col, row), thing in things.items()} if rows else things
