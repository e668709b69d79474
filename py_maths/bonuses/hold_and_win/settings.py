"""A hold-and-win bonus's keys in a game file."""

from dataclasses import dataclass, replace

from py_maths.bonuses.hold_and_win.rules import HoldRules
from py_maths.core.draws import Choice, PrizeChoice
from py_maths.core.money import Rational
from py_maths.model.base_game import BaseGame
from py_maths.model.coins import Coin, ValuedSymbol
from py_maths.model.file_part import FilePart

DEFAULT_COIN_VALUES = (1, 2, 5)
_FULL_GRID_JACKPOT = "Grand"


@dataclass(frozen=True)
class HoldSettings:
    valued: ValuedSymbol
    rules: HoldRules
    alphabet: Choice[str]
    """What a free cell can land on, with any split of the coin as the coin."""
    written_alphabet: Choice[str]
    """As the file gives it."""
    full_grid_prize: Rational

    @property
    def coin_chance(self) -> float:
        return self.alphabet.probability(self.valued.symbol)

    @property
    def full_grid_name(self) -> str:
        return "Full grid" if _FULL_GRID_JACKPOT in self.valued.jackpots else _FULL_GRID_JACKPOT

    @property
    def ladder(self) -> dict[str, Rational]:
        """The jackpots that a player sees, with the full-grid prize on top."""
        return self.valued.jackpots | (
            {self.full_grid_name: self.full_grid_prize} if self.full_grid_prize else {}
        )

    def jackpot_chance(self, name: str) -> float:
        """That one coin draws it."""
        coins = self.valued.coins
        return sum(weight for coin, weight in coins.possible() if coin.jackpot == name) / coins.total


def read_settings(part: FilePart, symbol: str, game: BaseGame) -> HoldSettings:
    values = part.get("coin_values", DEFAULT_COIN_VALUES).numbers()
    weights = part.get("coin_value_weights", [])
    weights = weights if weights.value else replace(weights, value=[1] * len(values))
    weights.check_one_each(len(values), "coin value")
    weights.check_some_weight(weights.value)
    written = part["symbol_weights"].symbol_choice("cell")
    names = _read_jackpots(part.get("jackpots", {}), values)
    coins = PrizeChoice("coin value", [Coin(value, names.get(value, "")) for value in values], weights.value)
    rules = HoldRules(
        symbol, coins, part.get("respins", 3).value, part.get("reset_respins", default=True).value
    )
    alphabet = _with_splits_as_coins(written, symbol, game)
    prize = part.get("full_grid_prize", 0).number()
    return HoldSettings(ValuedSymbol(symbol, coins), rules, alphabet, written, prize)


def _with_splits_as_coins(written: Choice[str], coin: str, game: BaseGame) -> Choice[str]:
    """A split keeps its place, with no weight. So a record that drew one shows that it is an older one."""
    weights = dict(zip(written.options, written.weights, strict=True))
    for name, weight in written.possible():
        if name != coin and game.symbols[name].pays_as == coin:
            weights |= {name: 0, coin: weights.get(coin, 0) + weight}
    return Choice(written.label, weights, weights.values())


def _read_jackpots(part: FilePart, values: tuple[Rational, ...]) -> dict[Rational, str]:
    names: dict[Rational, str] = {}
    for name, entry in part.items():
        if entry.number() not in values:
            raise entry.fault(
                f"{entry.value} is not one of `coin_values`. Add it there, or name one that is."
            )
        if names.setdefault(entry.number(), name) != name:
            raise entry.fault(f"{entry.value} already has a name. Give each jackpot its own coin value.")
    return names
