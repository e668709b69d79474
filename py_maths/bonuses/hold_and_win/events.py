"""How hold-and-win went, and its events."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Literal, NotRequired

from py_maths.bonuses.hold_and_win.rules import Held, Respin
from py_maths.bonuses.hold_and_win.settings import HoldSettings
from py_maths.core.json_data import Count, Json, Money
from py_maths.round.event_log import EventLog, jackpots_json
from py_maths.round.events import BonusEvent, CoinJson, JackpotJson, PaymentJson
from py_maths.round.wager import Payment
from py_maths.symbols import Grid


class HeldCoins(BonusEvent):
    coins: list[CoinJson]
    """Every held coin, column by column."""
    respins_left: Count
    total: Money
    """The sum of `coins`."""


class HoldStartEvent(HeldCoins):
    type: Literal["hold_start"]
    symbol: str
    """The coin's symbol."""
    alphabet: list[str]
    """What spins behind the held coins."""
    jackpots: list[JackpotJson]
    full_grid_prize: Money


class HoldRespinEvent(HeldCoins):
    type: Literal["hold_respin"]
    grid: Grid
    """What each cell landed on; a held cell shows the coin."""
    new_coins: list[CoinJson]
    refilled: bool


class CollectedCoin(CoinJson):
    total: Money
    """Of the coins collected so far, with this one."""


class HoldEndEvent(BonusEvent, PaymentJson):
    type: Literal["hold_end"]
    collected: list[CollectedCoin]
    full_grid_prize: Money
    """0 unless the grid is full."""
    full_grid_name: NotRequired[str]
    """That prize's name on the ladder, which is never a coin's."""


EVENTS = (HoldStartEvent, HoldRespinEvent, HoldEndEvent)


@dataclass(frozen=True)
class HoldOutcome:
    name: str
    settings: HoldSettings
    first: Held
    respins: list[Respin]
    last: Held
    payment: Payment

    @property
    def spins(self) -> int:
        return len(self.respins)

    def add_events(self, log: EventLog, _total: int) -> None:
        log.add(self._start(log))
        for respin in self.respins:
            log.add(self._respin(log, respin))
        log.add(self._end(log))

    def _start(self, log: EventLog) -> HoldStartEvent:
        settings = self.settings
        return HoldStartEvent(
            type="hold_start",
            **self._held(log, self.first),
            symbol=settings.valued.symbol,
            alphabet=[name for name, _ in settings.alphabet.possible()],
            jackpots=jackpots_json(settings.valued.jackpots, log.wager.bet),
            full_grid_prize=log.from_bets(settings.full_grid_prize),
        )

    def _respin(self, log: EventLog, respin: Respin) -> HoldRespinEvent:
        held, landed, new_coins = respin
        return HoldRespinEvent(
            type="hold_respin",
            **self._held(log, held),
            grid=[
                [str(landed.get((col, row), self.settings.valued.symbol)) for row in range(height)]
                for col, height in enumerate(held.rows)
            ],
            new_coins=log.coins_json(new_coins),
            refilled=bool(new_coins) and self.settings.rules.refills,
        )

    def _end(self, log: EventLog) -> HoldEndEvent:
        coins = log.coins_json(self.last.coins)
        totals = accumulate(coin["value"] for coin in coins)
        return HoldEndEvent(
            type="hold_end",
            bonus=self.name,
            collected=[{**coin, "total": total} for coin, total in zip(coins, totals, strict=True)],
            full_grid_prize=log.from_bets(self.last.is_full * self.settings.full_grid_prize),
            full_grid_name=self.settings.full_grid_name,
            **log.payment_json(self.payment),
        )

    def _held(self, log: EventLog, held: Held) -> HeldCoins:
        return HeldCoins(
            bonus=self.name,
            coins=log.coins_json(held.coins),
            respins_left=held.respins_left,
            total=log.from_bets(held.value),
        )


def caption(event: Json) -> str | None:
    match event:
        case {"type": "hold_respin", "new_coins": new_coins, "respins_left": left}:
            return f"\nRespin: {len(new_coins)} new, {left} left"
        case {"type": "hold_end", "amount": amount, "uncapped_amount": _}:
            return f"Collected: {amount}, up to the max win"
        case {"type": "hold_end", "amount": amount, "full_grid_prize": 0}:
            return f"Collected: {amount}"
        case {"type": "hold_end", "amount": amount, "full_grid_prize": prize, "full_grid_name": name}:
            return f"Collected: {amount} = {amount - prize} (coins) + {prize} ({name})"
    return None
