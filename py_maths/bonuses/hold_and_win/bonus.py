"""The `hold_and_win` bonus: coins lock with their values while the other cells respin."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate
from math import fsum

from py_maths.bonuses.hold_and_win import rules as hold_rules
from py_maths.bonuses.hold_and_win.endings import Ending, endings
from py_maths.bonuses.hold_and_win.rules import Held, HoldRules, Respin
from py_maths.core.draws import Choice, Draws
from py_maths.core.json_data import Json
from py_maths.core.money import Rational, plain
from py_maths.model.base_game import BaseGame, Prize
from py_maths.model.file_part import FilePart
from py_maths.odds.prices import NEVER, Moments
from py_maths.odds.spin_odds import Pricing
from py_maths.round.bonus import Bonus, BonusPrice, Coin, Entry, Labeller, Rule, Trigger
from py_maths.round.spin_events import Book, jackpots_json

FULL_GRID_JACKPOT = "Grand"


@dataclass(frozen=True)
class HoldAndWin(Bonus):
    kind = "hold_and_win"
    symbol: str
    rules: HoldRules
    alphabet: Choice[str]
    jackpots: Mapping[str, Rational]
    full_grid_prize: Rational

    @staticmethod
    def read(name: str, part: FilePart, _game: BaseGame) -> "HoldAndWin":
        trigger = Trigger.read(part["trigger"])
        if trigger.symbol is None:
            raise part["trigger"].fault("hold-and-win starts with its coins. Give `symbol` and `count`.")
        values = part.get("coin_values", [1, 2, 5]).numbers()
        weights = part.get("coin_value_weights", [])
        weights = weights if weights.value else replace(weights, value=[1] * len(values))
        weights.check_one_each(len(values), "coin value")
        weights.check_some_weight(weights.value)
        rules = HoldRules(
            trigger.symbol,
            Choice("coin value", values, weights.value),
            part.get("respins", 3).value,
            refills=part.get("reset_respins", default=True).value,
        )
        return HoldAndWin(
            name,
            trigger,
            trigger.symbol,
            rules,
            part["symbol_weights"].symbol_choice("cell"),
            _read_jackpots(part.get("jackpots", {}), values),
            part.get("full_grid_prize", 0).number(),
        )

    @property
    def coin(self) -> Coin:
        return Coin(self.symbol, self.rules.values, self.jackpots)

    @property
    def ladder(self) -> dict[str, Rational]:
        """The jackpots that a player sees, with the full-grid prize on top."""
        if not self.full_grid_prize:
            return dict(self.jackpots)
        name = "Full grid" if FULL_GRID_JACKPOT in self.jackpots else FULL_GRID_JACKPOT
        return {**self.jackpots, name: self.full_grid_prize}

    def can_spin(self, game: BaseGame) -> bool:
        return self.rules.respins > 0 and self.trigger.count < sum(game.rows)

    def prizes(self, _game: BaseGame) -> Iterable[Prize]:
        return map(Prize, [*self.rules.values.options, self.full_grid_prize])

    def play(self, entry: Entry, draws: Draws) -> "HoldOutcome":
        coins = {cell: entry.coins[self.symbol][cell] for cell in self.trigger.cells_in(entry.spin)}
        held = first = hold_rules.start(self.rules, entry.machine.game.rows, coins, draws)
        respins: list[Respin] = []
        while not held.is_over:
            respins.append(hold_rules.respin(self.rules, held, self.alphabet, draws, len(respins)))
            held = respins[-1].held
        bets = sum(held.coins.values()) + held.is_full * self.full_grid_prize
        return HoldOutcome(self, first, respins, held, int(bets * entry.machine.units))

    def price(self, pricing: Pricing, counts: Mapping[int, float]) -> BonusPrice:
        cells = sum(pricing.machine.game.rows)
        by_coins = endings(self.rules, cells, self.alphabet.probability(self.symbol))
        values = self.rules.values
        one_coin = Moments.of((float(value), weight / values.total) for value, weight in values.possible())
        totals = list(accumulate([one_coin] * cells, Moments.__mul__, initial=Moments(1.0)))
        totals[cells] *= Moments.of([(float(self.full_grid_prize), 1.0)])

        def value_of(ending: Ending) -> Moments:
            wins = sum((Moments(share) * totals[coins] for coins, share in ending.final_coins.items()), NEVER)
            return wins + Moments(spins=ending.mean_respins)

        final_coins = {
            coins: fsum(
                share * by_coins[count].final_coins.get(coins, 0.0) for count, share in counts.items()
            )
            for coins in range(min(counts), cells + 1)
        }
        by_count = {count: value_of(by_coins[count]) for count in counts}
        return BonusPrice.of(by_count, counts, self._details(final_coins))

    def wording(self, label: Labeller) -> Rule:
        refill = "Each new coin locks and restores them all." if self.rules.refills else "New coins lock too."
        sentences = [
            self.trigger.wording(label),
            f"The coins lock with their values, and the other cells get {self.rules.respins} respins.",
            refill,
            "When the respins run out or the grid is full, you win the value of every coin.",
            "Respins pay no lines.",
        ]
        names = {value: name for name, value in self.jackpots.items()}
        values = sorted({value for value, _ in self.rules.values.possible()})
        prizes = [(names.get(value), value) for value in values]
        if self.full_grid_prize:
            prizes.append([*self.ladder.items()][-1])
            sentences.append(f"A full grid adds the {prizes[-1][0]} prize.")
        return Rule("Hold and win", self.symbol, sentences, prizes)

    def _details(self, final_coins: Mapping[int, float]) -> Json:
        def at_least_one(value: Rational) -> float:
            miss = 1 - self.rules.values.probability(value)
            return fsum(share * (1 - miss**coins) for coins, share in final_coins.items())

        full_grid = final_coins[max(final_coins)]
        return {
            "final_coins": [{"coins": coins, "probability": share} for coins, share in final_coins.items()],
            "full_grid_probability": full_grid,
            "jackpots": [
                {
                    "name": name,
                    "value": plain(value),
                    "probability": at_least_one(value) if name in self.jackpots else full_grid,
                }
                for name, value in self.ladder.items()
            ],
        }


def _read_jackpots(part: FilePart, values: tuple[Rational, ...]) -> dict[str, Rational]:
    names: dict[Rational, str] = {}
    for name, entry in part.items():
        if entry.number() not in values:
            raise entry.fault(
                f"{entry.value} is not one of `coin_values`. Add it there, or name one that is."
            )
        if names.setdefault(entry.number(), name) != name:
            raise entry.fault(f"{entry.value} already has a name. Give each jackpot its own coin value.")
    return {names[value]: value for value in sorted(names)}


@dataclass(frozen=True)
class HoldOutcome:
    bonus: HoldAndWin
    first: Held
    respins: list[Respin]
    last: Held
    win: int

    @property
    def spins(self) -> int:
        return len(self.respins)

    def add_events(self, book: Book) -> None:
        bonus = self.bonus
        book.add(
            "hold_start",
            **self._held_json(book, self.first),
            symbol=bonus.symbol,
            alphabet=[name for name, _ in bonus.alphabet.possible()],
            jackpots=jackpots_json(bonus.jackpots, book.bet),
            full_grid_prize=book.from_bets(bonus.full_grid_prize),
        )
        for held, landed, new_coins in self.respins:
            book.add(
                "hold_respin",
                **self._held_json(book, held),
                grid=[
                    [landed.get((col, row), bonus.symbol) for row in range(height)]
                    for col, height in enumerate(held.rows)
                ],
                new_coins=book.coins_json(new_coins),
                refilled=bool(new_coins) and bonus.rules.refills,
            )
        coins = book.coins_json(self.last.coins)
        totals = accumulate(coin["value"] for coin in coins)
        book.pay(
            "hold_end",
            book.from_units(self.win),
            bonus=bonus.name,
            collected=[{**coin, "total": total} for coin, total in zip(coins, totals, strict=True)],
            full_grid_prize=book.from_bets(self.last.is_full * bonus.full_grid_prize),
        )

    def _held_json(self, book: Book, held: Held) -> Json:
        return {
            "bonus": self.bonus.name,
            "coins": book.coins_json(held.coins),
            "respins_left": held.respins_left,
            "total": book.from_bets(sum(held.coins.values())),
        }
