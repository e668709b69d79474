"""Hold-and-win as a bonus of a game: its play and its wording."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from py_maths.bonuses.hold_and_win.details import hold_details
from py_maths.bonuses.hold_and_win.exact.averages import DivergenceError
from py_maths.bonuses.hold_and_win.exact.grid import Grid
from py_maths.bonuses.hold_and_win.exact.price import HoldPrices
from py_maths.bonuses.hold_and_win.idle import can_fill, idle_keys
from py_maths.bonuses.hold_and_win.outcome import HoldOutcome
from py_maths.bonuses.hold_and_win.phrases import say
from py_maths.bonuses.hold_and_win.reading import read_settings
from py_maths.bonuses.hold_and_win.rules import Landing, respin, start
from py_maths.bonuses.hold_and_win.scenarios import hold_scenarios, towards_specials
from py_maths.bonuses.hold_and_win.settings import HoldSettings
from py_maths.bonuses.hold_and_win.wording import hold_rule, special_rule
from py_maths.core.errors import IdleSetting
from py_maths.core.json_data import Json
from py_maths.core.money import Rational
from py_maths.core.phrases import Phrase
from py_maths.model.base_game import BaseGame, Prize
from py_maths.model.coins import ValuedSymbol, top_value
from py_maths.model.file_part import FilePart
from py_maths.model.reach import Reach
from py_maths.odds.pricing import Pricing
from py_maths.round.bonus import (
    MOST_SPINS,
    Bonus,
    BonusScenario,
    Correction,
    EndlessBonusError,
    Entry,
    EntryPrice,
    SpecialCoin,
    TopAward,
)
from py_maths.round.leaning import Lean
from py_maths.round.tree import PlayedSpin, Round
from py_maths.round.trigger import Trigger
from py_maths.round.wording import Rule
from py_maths.spin.gauges import Gauge

_MOST_MEAN_RESPINS = 10_000
_MEND = "Make coins rarer on respins."


@dataclass(frozen=True)
class HoldAndWin(Bonus):
    kind = "hold_and_win"
    can_nest = True
    settings: HoldSettings
    grid: Grid

    @staticmethod
    def read(name: str, part: FilePart, game: BaseGame) -> "HoldAndWin":
        trigger = Trigger.read(part["trigger"])
        if trigger.symbol is None:
            raise part["trigger"].fault("hold-and-win starts with its coins. Give `symbol` and `count`.")
        settings = read_settings(part, trigger.symbol, game)
        return HoldAndWin(
            name, replace(trigger, alike=settings.coin_symbols[1:]), settings, Grid(settings, game.rows)
        )

    def play(self, round_: Round, entry: PlayedSpin) -> HoldOutcome:
        settings, rules, draws = self.settings, self.settings.rules, round_.draws
        landed, shown = self.trigger.symbols_in(entry.spin), entry.coins[settings.valued.symbol]
        values = {cell: shown[cell] for cell, symbol in landed.items() if symbol == rules.symbol}
        first = start(rules, round_.machine.game.rows, landed, values, draws)
        held, free = first.held, settings.free_cells(first.held)
        respins: list[Landing] = []
        while not held.is_over and not (round_.has_cap and round_.would_reach_cap(held.value)):
            if len(respins) == MOST_SPINS:
                raise EndlessBonusError(self.name, f"it ran past {MOST_SPINS:,} respins. {_MEND}")
            landing = respin(rules, held, free, draws, len(respins))
            respins.append(landing)
            held = landing.held
            if landing.has_coin:
                free = settings.free_cells(held)
        payment = round_.pay_prize(held.value + settings.end_prize(len(held.coins), is_full=held.is_full))
        return HoldOutcome(self.name, settings, first, respins, payment)

    @property
    def entry_gauges(self) -> tuple[Gauge, ...]:
        return self.grid.gauges

    def entry_prices(self, pricing: Pricing, entries: Collection[Entry]) -> Mapping[Entry, EntryPrice]:
        try:
            return HoldPrices(self.settings, self.grid, pricing).of(entries)
        except DivergenceError:
            reason = f"its mean length or win has no bound. {_MEND} Or let fewer specials persist."
            raise EndlessBonusError(self.name, reason) from None

    def check_ends(self, pricing: Pricing) -> None:
        """Coins that stay must fill the grid in the end."""
        if not self.settings.rules.coins_stay:
            prices = self.known_prices(pricing, self.entry_odds(pricing.paid.signals)).values()
            if any(price.spins > _MOST_MEAN_RESPINS for by_worth in prices for price in by_worth.values()):
                raise EndlessBonusError(
                    self.name, f"coins refill the respins faster than they run out. {_MEND}"
                )

    def sheet_details(self, pricing: Pricing, shares: Mapping[Entry, float]) -> Json:
        prices = HoldPrices(self.settings, self.grid, pricing)
        return hold_details(
            self.settings, prices, shares, lambda name: self.mean_price(pricing.seeking(name), shares).win
        )

    def top_award(self, pricing: Pricing, _counts: Collection[int]) -> TopAward:
        settings = self.settings
        full_grid = settings.full_grid_prize if can_fill(settings, Reach(pricing.machine.game)) else 0
        top = max(full_grid, *settings.prizes_by_coins.amounts, *map(top_value, settings.tables))
        return TopAward(top, top)

    def prizes(self, _game: BaseGame) -> Iterable[Prize]:
        settings = self.settings
        values = [coin.value for table in settings.tables for coin in table.options]
        return map(Prize, [*values, *settings.prizes_by_coins.amounts, settings.full_grid_prize])

    def wording(self) -> Rule:
        return hold_rule(self.settings, self.trigger.wording())

    def further_rules(self) -> Iterator[Rule]:
        return (special_rule(special, self.settings) for special in self.settings.rules.specials)

    @property
    def valued_symbol(self) -> ValuedSymbol:
        return self.settings.valued

    @property
    def special_coins(self) -> Mapping[str, SpecialCoin]:
        specials = self.settings.rules.specials
        return {each.symbol: SpecialCoin(each.effect, each.is_persistent, each.factor) for each in specials}

    @property
    def own_symbols(self) -> list[str]:
        written = [name for alphabet in self.settings.written_alphabets for name, _ in alphabet.possible()]
        return [*written, *self.settings.landing_symbols]

    @property
    def jackpot_ladder(self) -> Mapping[str, Rational]:
        return self.settings.ladder

    @property
    def correction(self) -> Correction | None:
        settings = self.settings
        written = settings.written_alphabets
        is_as_released = settings.rules.is_classic and len(settings.every_alphabet) == 1
        if not is_as_released or written[0].weights == settings.alphabets[0][0].weights:
            return None
        before = replace(self, settings=replace(settings, alphabets={0: written}))
        return Correction(before, "a split coin on a respin counted as a blank")

    @property
    def selling_points(self) -> Iterator[Phrase]:
        rules = self.settings.rules
        points = {
            "jackpots": self.settings.jackpots,
            "specialCoins": rules.specials,
            "growingGrid": rules.unlock,
        }
        return (say(point) for point, applies in points.items() if applies)

    def own_scenarios(self, game: BaseGame) -> Iterator[BonusScenario]:
        return hold_scenarios(self.settings, game, can_spin=self.can_spin(game))

    def richest_leans(self) -> Iterator[Lean]:
        return towards_specials(self.settings)

    def idle_settings(self, paid: Reach) -> Iterator[IdleSetting]:
        return idle_keys(self.settings, paid)

    def can_spin(self, game: BaseGame) -> bool:
        rules = self.settings.rules
        return rules.respins > 0 and (self.trigger.count < sum(game.rows) or not rules.is_classic)
