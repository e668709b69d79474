"""Hold-and-win as pure functions over a held board, shared by the bonus and the node."""

from bisect import bisect
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import repeat
from typing import Any, TypeVar

from py_maths.bonuses.hold_and_win.specials import Action, HeldSpecial, Special, actions_of
from py_maths.core.draws import Choice, Draws, Spot
from py_maths.core.memo import Memo
from py_maths.core.money import Rational
from py_maths.model.coins import Coin, PrizeTable
from py_maths.symbols import Cell

Placed = TypeVar("Placed")
FreeCells = Mapping[Cell, Choice[Any]]
"""Each with its reel's alphabet."""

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


@dataclass(slots=True)
class Held:
    rows: tuple[int, ...]
    coins: Mapping[Cell, Coin]
    """Specials too, once they show a value."""
    respins_left: int
    specials: Mapping[Cell, HeldSpecial] = field(default_factory=dict)
    rows_unlocked: int = 0

    @property
    def is_full(self) -> bool:
        return len(self.coins) == sum(self.rows)

    @property
    def value(self) -> Rational:
        return sum([coin.value for coin in self.coins.values()])

    @property
    def is_over(self) -> bool:
        return not self.respins_left or self.is_full

    def free_cells(self, alphabets: Sequence[Choice[Any]]) -> FreeCells:
        """Given each reel's alphabet."""
        return {cell: alphabets[cell[0]] for cell in _CELLS[self.rows] if cell not in self.coins}


@dataclass(slots=True)
class Landing:
    """A respin, or the board that starts the bonus."""

    cells: Iterable[Cell]
    symbols: Iterable[Hashable]
    """What landed on each of those."""
    new_coins: Mapping[Cell, Coin]
    """The plain ones."""
    new_specials: Mapping[Cell, Special]
    locked: Held
    """Before any special has acted."""
    actions: Sequence[Action]
    held: Held
    """Once the specials have acted, plain coins have left and rows have unlocked."""

    @property
    def landed(self) -> dict[Cell, Hashable]:
        return dict(zip(self.cells, self.symbols, strict=True))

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
    plain, specials = _sorted_out(rules, {}, landed.items())
    coins = {cell: values.get(cell) or rules.coins.draw(draws) for cell in plain}
    locked = Held(tuple(rows), coins, rules.respins)
    return Landing(
        landed, landed.values(), coins, specials, locked, *_settled(rules, locked, specials, draws)
    )


def respin(rules: HoldRules, held: Held, free: FreeCells, draws: Draws, number: int = 0) -> Landing:
    """Draw each free cell on its own; lock the new coins; refill or count down."""
    symbols = draws.draw_each(free.values(), map(Spot, repeat(number), free))
    coins: dict[Cell, Coin] = {}
    specials: dict[Cell, Special] = {}
    all_coins, left = held.coins, held.respins_left - 1
    if not rules.kinds.keys().isdisjoint(symbols):
        plain, specials = _sorted_out(rules, held.specials, zip(free, symbols, strict=True))
        coins = {cell: rules.coins.draw(draws) for cell in plain}
        all_coins = {**held.coins, **coins}
        if rules.refills:
            left = rules.respins + _extra_respins(held.specials)
    locked = Held(held.rows, all_coins, left, held.specials, held.rows_unlocked)
    actions, settled = _settled(rules, locked, specials, draws)
    return Landing(free, symbols, coins, specials, locked, actions, settled)


def _extra_respins(held: Mapping[Cell, HeldSpecial]) -> int:
    return sum(each.special.effect == "extra_respin" for each in held.values()) if held else 0


def _sorted_out(
    rules: HoldRules, held: Mapping[Cell, HeldSpecial], landed: Iterable[tuple[Cell, Hashable]]
) -> tuple[list[Cell], dict[Cell, Special]]:
    """The plain coins and the specials. A special beyond its `most` is a plain coin."""
    plain: list[Cell] = []
    specials: dict[Cell, Special] = {}
    kinds = rules.kinds
    for cell, symbol in landed:
        if symbol not in kinds:
            continue
        special = kinds[symbol]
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
