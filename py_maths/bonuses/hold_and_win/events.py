"""The events of hold-and-win."""

from typing import Literal, NotRequired, TypedDict

from py_maths.core.json_data import Count, Json, Money
from py_maths.model.coins import Effect
from py_maths.round.events import BonusEvent, CellJson, CoinJson, JackpotJson, PaymentJson
from py_maths.symbols import Grid


class HeldCoins(BonusEvent):
    coins: list[CoinJson]
    """Every held coin that shows a value, column by column."""
    respins_left: Count
    total: Money
    """The sum of `coins`."""


class NewSpecial(CellJson):
    symbol: str


class LockedCoins(HeldCoins):
    new_specials: NotRequired[list[NewSpecial]]
    """They have locked with no value. Each gets one in its `hold_special`."""


class CountPrize(TypedDict):
    coins: Count
    prize: Money


class GridLayout(TypedDict):
    reel_alphabets: NotRequired[list[list[str]]]
    """What spins on each reel, if they differ."""
    unlock: NotRequired[list[Count]]
    """The coins held at which each further row opens."""
    prizes_by_coins: NotRequired[list[CountPrize]]
    """For ending with at least so many, rising."""
    coins_leave: NotRequired[bool]
    """True if only specials are held."""


class HoldStartEvent(LockedCoins, GridLayout):
    type: Literal["hold_start"]
    symbol: str
    """The plain coin's symbol."""
    alphabet: list[str]
    """What spins behind the held coins."""
    jackpots: list[JackpotJson]
    full_grid_prize: Money


class HoldRespinEvent(LockedCoins):
    type: Literal["hold_respin"]
    grid: Grid
    """What each cell landed on; a held cell shows its coin."""
    new_coins: list[CoinJson]
    """The plain ones."""
    refilled: bool


class HoldSpecialEvent(HeldCoins, CellJson):
    """The special in this cell acts. `coins` are as it leaves them."""

    type: Literal["hold_special"]
    symbol: str
    effect: Effect
    persistent: bool
    is_new: bool
    amount: Money
    """The value that it drew when it was new, which is what a payer adds."""
    factor: Count
    """1 unless it multiplies."""
    targets: list[CellJson]
    """The coins that it collects, pays or multiplies."""


class HoldLeaveEvent(HeldCoins):
    """The plain coins leave."""

    type: Literal["hold_leave"]
    cells: list[CellJson]


class HoldUnlockEvent(HeldCoins):
    """Every reel gains empty cells at the top, so each coin's `row` grows by as many."""

    type: Literal["hold_unlock"]
    gained: Count
    rows: list[Count]
    """One height a reel."""


class CollectedCoin(CoinJson):
    total: Money
    """Of the coins collected so far, with this one."""


class CountPrizeWon(TypedDict):
    count_prize: NotRequired[Money]
    """For the number of coins held."""


class HoldEndEvent(BonusEvent, PaymentJson, CountPrizeWon):
    type: Literal["hold_end"]
    collected: list[CollectedCoin]
    full_grid_prize: Money
    """0 unless the grid is full."""
    full_grid_name: NotRequired[str]
    """That prize's name on the ladder, which is never a coin's."""


EVENTS = (HoldStartEvent, HoldRespinEvent, HoldSpecialEvent, HoldLeaveEvent, HoldUnlockEvent, HoldEndEvent)


def caption(event: Json) -> str | None:
    match event:
        case {"type": "hold_respin", "new_coins": new_coins, "respins_left": left}:
            return f"\nRespin: {len(new_coins) + len(event.get('new_specials', ()))} new, {left} left"
        case {"type": "hold_special", "symbol": symbol, "col": col, "row": row}:
            return f"{symbol} on reel {col + 1}, row {row + 1}: {_deed(event)}"
        case {"type": "hold_unlock", "rows": rows}:
            return f"Unlocked: {max(rows)} rows"
        case {"type": "hold_end", "amount": amount, "uncapped_amount": _}:
            return f"Collected: {amount}, up to the max win"
        case {"type": "hold_end"}:
            return f"Collected: {_sum(event)}"
    return None


def _deed(event: Json) -> str:
    coins = "1 coin" if len(event["targets"]) == 1 else f"{len(event['targets'])} coins"
    own = next(coin for coin in event["coins"] if (coin["col"], coin["row"]) == (event["col"], event["row"]))
    return {
        "collect": f"collects {coins}, and is worth {own['value']}",
        "pay": f"adds {event['amount']} to {coins}",
        "multiply": f"multiplies {coins} by {event['factor']}",
        "extra_respin": "adds a respin",
    }[event["effect"]]


def _sum(end: Json) -> str:
    prizes = [
        (end.get("count_prize"), f"for {len(end['collected'])} coins"),
        (end["full_grid_prize"], end["full_grid_name"]),
    ]
    terms = [f"{prize} ({name})" for prize, name in prizes if prize]
    coins = sum(coin["value"] for coin in end["collected"])
    return f"{end['amount']} = {' + '.join([f'{coins} (coins)', *terms])}" if terms else str(end["amount"])
