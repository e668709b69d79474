"""`HoldAndWinGrid`: hold-and-win a step at a time, on a grid of integer ids that the caller supplies."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from py_maths.bonuses.hold_and_win import rules as hold_rules
from py_maths.bonuses.hold_and_win.rules import Held, HoldRules
from py_maths.compat.node import inputs
from py_maths.compat.node.inputs import IdGrid, LazyDraws
from py_maths.compat.node.state import held_from, state_of
from py_maths.core.draws import Choice
from py_maths.core.errors import InputError
from py_maths.core.money import exact, round_half_up
from py_maths.model.coins import Coin

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class HoldResult:
    """The outputs of one action. The defaults are the idle outputs."""

    grid: list[list[int]] = field(default_factory=list)
    value_grid: list[list[int]] = field(default_factory=list)
    locked_cells: list[list[int]] = field(default_factory=list)
    """`[row, col]` pairs, column by column."""
    locked_count: int = 0
    new_coins: int = 0
    respins_left: int = 0
    is_complete: bool = False
    """True only on the call that ends the bonus, so paying on it pays exactly once."""
    active: bool = False
    total_value: int = 0
    is_full: bool = False
    error: str | None = None


@dataclass(eq=False)
class HoldAndWinGrid:
    """No action raises on bad input: it returns empty outputs with `error` set, and keeps its state."""

    _: KW_ONLY
    coin_symbol: int = 0
    blank_symbol: int = 0
    symbol_weights: Sequence[float] = ()
    respins: int = 3
    reset_respins_on_new_coin: bool = True
    coin_values: Sequence[float] = (1, 2, 5)
    coin_value_weights: Sequence[float] = ()
    bet_amount: int = 100
    values_are_bet_multiples: bool = True
    state: dict[str, Any] | None = None
    """JSON-safe. Pass it to a new node to carry on."""
    on_done: Callable[[HoldResult], object] | None = None
    inspect: dict[str, Any] = field(init=False, default_factory=lambda: {"error": None})

    def __post_init__(self) -> None:
        if self.state is None:
            self.state = state_of(None)

    def start(self, reels: IdGrid, seeds: Sequence[int] = (), value_grid: IdGrid | None = None) -> HoldResult:
        """Start afresh: lock and price every coin on `reels`."""
        return self._act(lambda: self._start(self._rules(), reels, seeds, value_grid))

    def respin(self, reels: IdGrid, seeds: Sequence[int] = ()) -> HoldResult:
        """Spend one respin of an active bonus."""
        return self._act(lambda: self._respin(self._rules(), reels, seeds))

    def do(self, reels: IdGrid, seeds: Sequence[int] = (), value_grid: IdGrid | None = None) -> HoldResult:
        """Start if idle. Otherwise give the present outputs again, and spend nothing."""
        return self._act(lambda: self._do(self._rules(), reels, seeds, value_grid))

    def reset(self) -> HoldResult:
        """Go back to idle."""
        self.state = state_of(None)
        return self._act(HoldResult)

    def _act(self, action: Callable[[], HoldResult]) -> HoldResult:
        try:
            result = action()
        except InputError as error:
            logger.error("Hold-and-win failed closed: %s", error)
            result = HoldResult(error=str(error))
        self.inspect = {"error": result.error}
        if self.on_done:
            self.on_done(result)
        return result

    def _start(
        self, rules: HoldRules, reels: IdGrid, seeds: Sequence[int], values: IdGrid | None
    ) -> HoldResult:
        rows = inputs.shape_of(reels)
        coins = inputs.coins_on(reels, self.coin_symbol, values)
        priced = {cell: coin for cell, coin in coins.items() if coin}
        first = hold_rules.start(rules, rows, dict.fromkeys(coins, rules.symbol), priced, LazyDraws(seeds))
        return self._advance(first.held, len(coins))

    def _respin(self, rules: HoldRules, reels: IdGrid, seeds: Sequence[int]) -> HoldResult:
        held = held_from(self.state)
        if held is None:
            return HoldResult()
        if inputs.shape_of(reels) != held.rows:
            raise InputError(
                f"`reels` must have the held board's shape: {len(held.rows)} columns of {held.rows[0]}."
            )
        if held.is_over:
            return self._result(held)
        free = held.free_cells([self._alphabet(reels)] * len(held.rows))
        respin = hold_rules.respin(rules, held, free, LazyDraws(seeds))
        return self._advance(respin.held, len(respin.new_coins))

    def _do(self, rules: HoldRules, reels: IdGrid, seeds: Sequence[int], values: IdGrid | None) -> HoldResult:
        held = held_from(self.state)
        if held is None:
            return self._start(rules, reels, seeds, values)
        inputs.shape_of(reels)
        return self._result(held)

    def _advance(self, held: Held, new_coins: int) -> HoldResult:
        self.state = state_of(held)
        return self._result(held, new_coins, is_complete=held.is_over)

    def _result(self, held: Held, new_coins: int = 0, *, is_complete: bool = False) -> HoldResult:
        columns = [[(col, row) for row in range(height)] for col, height in enumerate(held.rows)]
        return HoldResult(
            grid=[
                [self.coin_symbol if cell in held.coins else self.blank_symbol for cell in cells]
                for cells in columns
            ],
            value_grid=[[int(held.coins.get(cell, Coin(0)).value) for cell in cells] for cells in columns],
            locked_cells=[[row, col] for col, row in sorted(held.coins)],
            locked_count=len(held.coins),
            new_coins=new_coins,
            respins_left=held.respins_left,
            is_complete=is_complete,
            active=not held.is_over,
            total_value=int(held.value),
            is_full=held.is_full,
        )

    def _rules(self) -> HoldRules:
        inputs.check_whole("coin_symbol", self.coin_symbol, least=1)
        inputs.check_whole("blank_symbol", self.blank_symbol)
        inputs.check_whole("respins", self.respins, least=0)
        inputs.check_whole("bet_amount", self.bet_amount, least=0)
        if self.blank_symbol == self.coin_symbol:
            raise InputError("`blank_symbol` must differ from `coin_symbol`.")
        inputs.check_weights("symbol_weights", self.symbol_weights)
        inputs.check_amounts("coin_values", self.coin_values)
        if not self.coin_values:
            raise InputError("`coin_values` must hold at least one value.")
        weights = self.coin_value_weights
        is_weighted = not isinstance(weights, Sequence) or len(weights) == len(self.coin_values)
        if is_weighted:
            inputs.check_weights("coin_value_weights", weights)
        scale = self.bet_amount if self.values_are_bet_multiples else 1
        values = [round_half_up(exact(value) * scale) for value in self.coin_values]
        choice = Choice("coin value", map(Coin, values), weights if is_weighted else None)
        return HoldRules(self.coin_symbol, choice, self.respins, refills=self.reset_respins_on_new_coin)

    def _alphabet(self, reels: IdGrid) -> Choice[int]:
        if self.symbol_weights:
            return Choice("cell", range(1, len(self.symbol_weights) + 1), self.symbol_weights)
        logger.warning(
            "`symbol_weights` is empty, so respins are uniform over the ids on the grid. "
            "A held board has only coin and blank, and fills far too fast."
        )
        return Choice("cell", sorted({symbol for column in reels for symbol in column}))
