"""Hold-and-win as a bonus of a game: its play and its wording."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from py_maths.bonuses.hold_and_win.events import HoldOutcome
from py_maths.bonuses.hold_and_win.price import price_hold
from py_maths.bonuses.hold_and_win.rules import Respin, respin, start
from py_maths.bonuses.hold_and_win.scenarios import full_grid_scenario, jackpot_scenarios, respin_scenarios
from py_maths.bonuses.hold_and_win.settings import HoldSettings, read_settings
from py_maths.core.errors import IdleSetting, quoted
from py_maths.core.money import Rational
from py_maths.model.base_game import BaseGame, Prize
from py_maths.model.coins import ValuedSymbol
from py_maths.model.file_part import FilePart
from py_maths.model.reach import Reach
from py_maths.odds.pricing import Pricing
from py_maths.round.bonus import Bonus, BonusPrice, BonusScenario, Correction, TopAward
from py_maths.round.tree import PlayedSpin, Round
from py_maths.round.trigger import Trigger
from py_maths.round.wording import Labeller, Rule

TITLE = "Hold and win"


@dataclass(frozen=True)
class HoldAndWin(Bonus):
    kind = "hold_and_win"
    settings: HoldSettings

    @staticmethod
    def read(name: str, part: FilePart, game: BaseGame) -> "HoldAndWin":
        trigger = Trigger.read(part["trigger"])
        if trigger.symbol is None:
            raise part["trigger"].fault("hold-and-win starts with its coins. Give `symbol` and `count`.")
        return HoldAndWin(name, trigger, read_settings(part, trigger.symbol, game))

    def play(self, round_: Round, entry: PlayedSpin) -> HoldOutcome:
        settings, draws = self.settings, round_.draws
        shown = entry.coins[settings.valued.symbol]
        coins = {cell: shown[cell] for cell in self.trigger.cells_in(entry.spin)}
        held = first = start(settings.rules, round_.machine.game.rows, coins, draws)
        respins: list[Respin] = []
        while not held.is_over and not round_.would_reach_cap(coin.value for coin in held.coins.values()):
            respins.append(respin(settings.rules, held, settings.alphabet, draws, len(respins)))
            held = respins[-1].held
        payment = round_.pay_prize(held.value + held.is_full * settings.full_grid_prize)
        return HoldOutcome(self.name, settings, first, respins, held, payment)

    def price(self, pricing: Pricing, counts: Mapping[int, float]) -> BonusPrice:
        return price_hold(self.settings, pricing, counts)

    def top_award(self, pricing: Pricing, _counts: Collection[int]) -> TopAward:
        settings = self.settings
        full_grid = settings.full_grid_prize if self._can_fill(Reach(pricing.machine.game)) else 0
        top = max(full_grid, *(coin.value for coin, _ in settings.valued.coins.possible()))
        return TopAward(top, top)

    def prizes(self, _game: BaseGame) -> Iterable[Prize]:
        values = [coin.value for coin in self.settings.valued.coins.options]
        return map(Prize, [*values, self.settings.full_grid_prize])

    def wording(self, label: Labeller) -> Rule:
        settings, rules = self.settings, self.settings.rules
        sentences = [
            self.trigger.wording(label),
            f"The coins lock with their values, and the other cells get {rules.respins} respins.",
            "Each new coin locks and restores them all." if rules.refills else "New coins lock too.",
            "When the respins run out or the grid is full, you win the value of every coin.",
            "Respins pay no lines.",
        ]
        coins = sorted({coin for coin, _ in rules.coins.possible()})
        prizes = [(coin.jackpot or None, coin.value) for coin in coins]
        if settings.full_grid_prize:
            prizes.append((settings.full_grid_name, settings.full_grid_prize))
            sentences.append(f"A full grid adds the {settings.full_grid_name} prize.")
        return Rule(TITLE, settings.valued.symbol, sentences, prizes)

    @property
    def valued_symbol(self) -> ValuedSymbol:
        return self.settings.valued

    @property
    def own_symbols(self) -> list[str]:
        return [name for name, _ in self.settings.written_alphabet.possible()]

    @property
    def jackpot_ladder(self) -> Mapping[str, Rational]:
        return self.settings.ladder

    @property
    def correction(self) -> Correction | None:
        written = self.settings.written_alphabet
        if written.weights == self.settings.alphabet.weights:
            return None
        before = replace(self, settings=replace(self.settings, alphabet=written))
        return Correction(before, "a split coin on a respin counted as a blank")

    @property
    def selling_points(self) -> list[str]:
        return ["Jackpots"] if self.settings.valued.jackpots else []

    def own_scenarios(self, game: BaseGame) -> list[BonusScenario]:
        of_respins = respin_scenarios(self.settings) if self.can_spin(game) else ()
        return [full_grid_scenario(self.settings), *of_respins, *jackpot_scenarios(self.settings)]

    def idle_settings(self, paid: Reach) -> Iterator[IdleSetting]:
        settings, coin = self.settings, self.settings.valued.symbol
        if settings.rules.respins and not settings.coin_chance:
            yield IdleSetting(
                ("symbol_weights",), f"{quoted(coin)} has no weight, so respins never add a coin."
            )
        if settings.full_grid_prize and not self._can_fill(paid):
            yield IdleSetting(("full_grid_prize",), "the grid can never fill, so this is never paid.")
        for jackpot in settings.valued.jackpots:
            if not settings.jackpot_chance(jackpot):
                yield IdleSetting(("jackpots", jackpot), "its coin value has no weight, so it is never won.")

    def can_spin(self, game: BaseGame) -> bool:
        return self.settings.rules.respins > 0 and self.trigger.count < sum(game.rows)

    def _can_fill(self, paid: Reach) -> bool:
        settings = self.settings
        can_grow = settings.rules.respins > 0 and settings.coin_chance > 0
        return can_grow or paid.most_in_view(settings.valued.symbol) == sum(paid.game.rows)
