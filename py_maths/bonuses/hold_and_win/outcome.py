"""How hold-and-win went, and the telling of it as events."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate

from py_maths.bonuses.hold_and_win.events import (
    CountPrizeWon,
    GridLayout,
    HeldCoins,
    HoldEndEvent,
    HoldLeaveEvent,
    HoldRespinEvent,
    HoldSpecialEvent,
    HoldStartEvent,
    HoldUnlockEvent,
    LockedCoins,
    NewSpecial,
)
from py_maths.bonuses.hold_and_win.rules import Held, Landing
from py_maths.bonuses.hold_and_win.settings import HoldSettings
from py_maths.model.coins import Coin
from py_maths.round.event_log import EventLog, cell_json, cells_json, jackpots_json
from py_maths.round.events import CoinJson, Event
from py_maths.round.wager import Payment
from py_maths.symbols import Cell


@dataclass(slots=True)
class HoldOutcome:
    name: str
    settings: HoldSettings
    first: Landing
    respins: list[Landing]
    payment: Payment

    @property
    def spins(self) -> int:
        return len(self.respins)

    @property
    def landings(self) -> list[Landing]:
        return [self.first, *self.respins]

    @property
    def last(self) -> Held:
        return self.landings[-1].held

    def add_events(self, log: EventLog, _total: int) -> None:
        for landing in self.landings:
            log.add(self._start(log) if landing is self.first else self._respin(log, landing))
            for event in self._aftermath(log, landing):
                log.add(event)
        log.add(self._end(log))

    def _start(self, log: EventLog) -> HoldStartEvent:
        settings = self.settings
        return HoldStartEvent(
            type="hold_start",
            **self._locked(log, self.first),
            symbol=settings.valued.symbol,
            alphabet=settings.landing_symbols,
            jackpots=jackpots_json(settings.jackpots, log.wager.bet),
            full_grid_prize=log.from_bets(settings.full_grid_prize),
            **self._layout(log),
        )

    def _layout(self, log: EventLog) -> GridLayout:
        settings, rules = self.settings, self.settings.rules
        layout = GridLayout()
        by_reel = [
            list(dict.fromkeys(name for alphabet in own for name, _ in alphabet.possible()))
            for own in zip(*settings.alphabets.values(), strict=True)
        ]
        if any(names != by_reel[0] for names in by_reel):
            layout["reel_alphabets"] = by_reel
        if rules.unlock:
            layout["unlock"] = list(rules.unlock)
        if entries := settings.prizes_by_coins.entries:
            layout["prizes_by_coins"] = [
                {"coins": coins, "prize": log.from_bets(prize)} for coins, prize in entries
            ]
        if not rules.coins_stay:
            layout["coins_leave"] = True
        return layout

    def _respin(self, log: EventLog, respin: Landing) -> HoldRespinEvent:
        coin = self.settings.valued.symbol
        shown = {**respin.landed, **dict.fromkeys(respin.locked.coins, coin), **_special_symbols(respin)}
        return HoldRespinEvent(
            type="hold_respin",
            **self._locked(log, respin),
            grid=[
                [str(shown[col, row]) for row in range(height)]
                for col, height in enumerate(respin.locked.rows)
            ],
            new_coins=log.coins_json(respin.new_coins),
            refilled=respin.has_coin and self.settings.rules.refills,
        )

    def _aftermath(self, log: EventLog, landing: Landing) -> Iterator[Event]:
        symbols, coins, left = _special_symbols(landing), landing.locked.coins, landing.locked.respins_left
        for cell, (special, amount), is_new, targets, coins in landing.actions:
            left += special.effect == "extra_respin"
            if is_new or targets:
                yield HoldSpecialEvent(
                    type="hold_special",
                    **self._held(log, coins, symbols, left),
                    **cell_json(cell),
                    symbol=special.symbol,
                    effect=special.effect,
                    persistent=special.is_persistent,
                    is_new=is_new,
                    amount=log.from_bets(amount),
                    factor=special.factor,
                    targets=cells_json(targets),
                )
        if not self.settings.rules.coins_stay and landing.new_coins:
            staying = self._held(log, {cell: coins[cell] for cell in symbols}, symbols, left)
            yield HoldLeaveEvent(type="hold_leave", **staying, cells=cells_json(landing.new_coins))
        held = landing.held
        if gained := held.rows_unlocked - landing.locked.rows_unlocked:
            lowered = self._held(log, held.coins, _held_symbols(held), left)
            yield HoldUnlockEvent(type="hold_unlock", **lowered, gained=gained, rows=list(held.rows))

    def _end(self, log: EventLog) -> HoldEndEvent:
        settings, last = self.settings, self.last
        coins = _coins_json(log, last.coins, _held_symbols(last))
        totals = accumulate(coin["value"] for coin in coins)
        prize = log.from_bets(settings.prizes_by_coins.at(len(coins)))
        for_count = CountPrizeWon(count_prize=prize) if prize else CountPrizeWon()
        return HoldEndEvent(
            type="hold_end",
            bonus=self.name,
            collected=[{**coin, "total": total} for coin, total in zip(coins, totals, strict=True)],
            full_grid_prize=log.from_bets(last.is_full * settings.full_grid_prize),
            full_grid_name=settings.full_grid_name,
            **log.payment_json(self.payment),
            **for_count,
        )

    def _locked(self, log: EventLog, landing: Landing) -> LockedCoins:
        held = landing.locked
        coins = self._held(log, held.coins, _held_symbols(held), held.respins_left)
        new = [
            NewSpecial(**cell_json(cell), symbol=each.symbol) for cell, each in landing.new_specials.items()
        ]
        return LockedCoins(**coins, new_specials=new)

    def _held(
        self, log: EventLog, coins: Mapping[Cell, Coin], symbols: Mapping[Cell, str], respins_left: int
    ) -> HeldCoins:
        shown = _coins_json(log, coins, symbols)
        return HeldCoins(
            bonus=self.name,
            coins=shown,
            respins_left=respins_left,
            total=sum(coin["value"] for coin in shown),
        )


def _held_symbols(held: Held) -> dict[Cell, str]:
    return {cell: each.special.symbol for cell, each in held.specials.items()}


def _special_symbols(landing: Landing) -> dict[Cell, str]:
    return _held_symbols(landing.locked) | {cell: each.symbol for cell, each in landing.new_specials.items()}


def _coins_json(log: EventLog, coins: Mapping[Cell, Coin], symbols: Mapping[Cell, str]) -> list[CoinJson]:
    return [
        {**coin, "symbol": symbols[cell]} if cell in symbols else coin
        for cell, coin in zip(sorted(coins), log.coins_json(coins), strict=True)
    ]
