"""The events of any round, and the parts that bonuses build theirs from.

These types are the one description of events: the round's JSON Schema and the page's types are made from
them. A field that a release did not have must be `NotRequired`, so that its records stay valid.
"""

from collections.abc import Mapping
from typing import Annotated, Literal, NotRequired, TypedDict

from py_maths.core.json_data import Count, Money, Multiple
from py_maths.model.base_game import WinMode
from py_maths.symbols import Grid

Event = Mapping[str, object]
"""Any of the events below, or of a kind of bonus."""
KindName = Annotated[str, "a kind of bonus"]
WinTier = Literal["none", "return", "win", "big", "mega", "epic"]


class CellJson(TypedDict):
    col: Count
    row: Count


class CoinJson(CellJson):
    value: Money
    jackpot: NotRequired[str]
    """The jackpot that the coin drew, if it drew one."""
    symbol: NotRequired[str]
    """Only on a special coin."""


class JackpotJson(TypedDict):
    name: str
    value: Money


class CellFactor(CellJson):
    factor: Multiple


class CellSplit(CellJson):
    count: Count


class WaysWithFactor(TypedDict):
    ways: Count
    plain_amount: Money
    """What those ways pay together, before `factor`."""
    factor: Multiple


class WinJson(TypedDict):
    mode: WinMode
    symbol: str
    count: Count
    """Reels in the run, or else the cells or coins that win."""
    cells: list[CellJson]
    line: Count | None
    """The payline's index; null unless `mode` is "line"."""
    path: list[Count] | None
    """The payline's row on every reel."""
    from_right: NotRequired[bool]
    """True on a line that is won from its right end."""
    symbols: NotRequired[list[str]]
    """On a win for any mix of several symbols, of which `symbol` is the first."""
    ways: Count
    """1 unless `mode` is "ways"."""
    factors: list[CellFactor]
    """The factors that counted in this win. They multiply all of it, unless `mode` is "ways"."""
    factors_add: NotRequired[bool]
    """True if it is their sum that multiplies the win, and not their product."""
    ways_by_factor: NotRequired[list[WaysWithFactor]]
    """In a ways win with factors, its ways by the factor that each carries in all, rising."""
    splits: list[CellSplit]
    """The split symbols that counted more than once."""
    plain_amount: Money
    """Before factors, and before the bonus's multiplier."""
    amount: Money
    collector: NotRequired[CellJson]
    """In a "collect" win, of which each collector has its own. A meter's multiplier is a factor on it."""
    coins: NotRequired[list[CoinJson]]
    """Those that it collects."""
    running_totals: NotRequired[list[Money]]
    """What it has collected after each of `coins`, before any multiplier."""


class BoardJson(TypedDict):
    grid: Grid
    """The whole board after the event."""
    coins: list[CoinJson]


class PaymentJson(TypedDict):
    amount: Money
    round_win: Money
    """The round's win so far, with `amount`."""
    uncapped_amount: NotRequired[Money]
    """On the payment that reaches the max win and so ends the round: what was won, before it was cut."""
    awaits_count_up: NotRequired[bool]
    """True on the payment that ends a Big, Mega or Epic win, which `round_end` then counts up."""


class BonusEvent(TypedDict):
    bonus: str


class SpinsEnd(BonusEvent):
    spins: Count
    total: Money
    """It has been paid already, win by win."""


class GiantJson(TypedDict):
    symbol: str
    reels: list[Count]
    symbols: list[str]
    """Every one that could have been drawn."""


class SpinEvent(BoardJson):
    type: Literal["spin"]
    bonus: str | None
    """The bonus that this spin belongs to; null for the paid spin."""
    stops: list[Count]
    stuck_reels: list[Count]
    """Reels that do not spin. `grid` shows their wilds, and the walkers."""
    walkers: list[CellJson]
    suspense: list[Count]
    """Reels that can really complete a trigger, given the reels to their left."""
    jackpots: list[JackpotJson]
    """The jackpots that this spin's coins could draw."""
    giants: NotRequired[list[GiantJson]]
    """Those of the `giant` events to come. What `grid` and `coins` have on their reels never pays."""
    ways: NotRequired[Count]
    """Through this board, in a game whose reels vary in height."""
    cascade_multiplier: NotRequired[Multiple]
    """On this board's wins. Only in a game that cascades, as `bombs` are."""
    bombs: NotRequired[list[CellFactor]]


class BoardChange(BoardJson):
    cells: list[CellJson]
    """The cells that changed."""


class RevealEvent(BoardChange):
    type: Literal["reveal"]
    shared: bool


class TransformEvent(BoardChange):
    type: Literal["transform"]


class UpgradeEvent(BoardChange):
    type: Literal["upgrade"]


class GiantEvent(BoardChange):
    """`cells` are all those that the giant covers."""

    type: Literal["giant"]
    symbol: str
    reels: list[Count]


class FillEvent(BoardChange):
    """An expanding symbol fills its reels, for the `wins` that follow and for nothing else."""

    type: Literal["fill"]
    symbol: str
    reels: list[Count]


class ExpandEvent(BoardJson):
    type: Literal["expand"]
    cells: list[CellJson]
    """The wilds that fill their reels."""
    sticks: bool
    """Those reels stay wild until the bonus ends."""


class WinsEvent(PaymentJson):
    type: Literal["wins"]
    wins: Annotated[list[WinJson], ("minItems", 1)]
    multiplier: Multiple
    """The bonus's multiplier, already in every `amount`."""
    celebrate: bool
    """False while the round has returned no more than its stake."""
    cascade_multiplier: NotRequired[Multiple]
    """In a game that cascades. It is already in every `amount` but those of "scatter" wins."""
    spin_win: NotRequired[Money]
    """In a game that cascades, what the spin has won so far."""


class CascadeEvent(BoardJson):
    """The winning cells go, the rest of each reel drops in order, and new symbols fall in above."""

    type: Literal["cascade"]
    board: Count
    """The number of the new board. The one that the spin landed on is 1."""
    removed: list[CellJson]
    """Cells of the board before."""
    bombs: list[CellFactor]
    """All those on the new board."""
    multiplier: Multiple
    """On the new board's wins."""


class BombsEvent(PaymentJson):
    """The bombs on a spin's last board multiply its wins. `amount` is what that adds."""

    type: Literal["bombs"]
    bombs: list[CellFactor]
    factor: Multiple
    """The sum of theirs."""
    plain_amount: Money
    """The wins that it multiplies, which have been paid once already."""
    spin_win: Money
    celebrate: bool


class TriggerEvent(BonusEvent):
    type: Literal["trigger"]
    kind: KindName
    cells: list[CellJson]
    """Empty for a bonus that starts by chance."""
    board_returns: NotRequired[bool]
    """True if this board comes back after the bonus, whose last spin would look like an unpaid win."""


class TierThreshold(TypedDict):
    tier: WinTier
    win: Money


class RoundEndEvent(TypedDict):
    type: Literal["round_end"]
    win: Money
    tier: WinTier
    """A "return" is a win at or below the stake."""
    thresholds: list[TierThreshold]
    """The win at which each tier that this round reached begins, for the count-up."""
    max_win: NotRequired[bool]
    """True if the round reached the game's max win."""


COMMON_EVENTS = (
    SpinEvent,
    RevealEvent,
    TransformEvent,
    UpgradeEvent,
    GiantEvent,
    ExpandEvent,
    FillEvent,
    WinsEvent,
    CascadeEvent,
    BombsEvent,
    TriggerEvent,
    RoundEndEvent,
)
