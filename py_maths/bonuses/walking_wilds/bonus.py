"""The `walking_wilds` bonus: wilds step across the reels, with a free respin after each step."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from py_maths.bonuses.walking_wilds.price import WalkerOdds
from py_maths.core.draws import Draws
from py_maths.model.base_game import BaseGame, Prize
from py_maths.model.file_part import FilePart
from py_maths.odds.spin_odds import Pricing
from py_maths.round.bonus import (
    MOST_SPINS,
    Bonus,
    BonusPrice,
    EndlessBonusError,
    Entry,
    Labeller,
    Rule,
    Trigger,
)
from py_maths.round.spin_events import Book, Staging, add_spin, cells_json
from py_maths.spin.spinner import Spin
from py_maths.symbols import Walker, step_walkers

_LEAST_EMPTY_CHANCE = 1e-4
_MEND = "Put fewer of the wild on the reels."


@dataclass(frozen=True)
class WalkingWilds(Bonus):
    kind = "walking_wilds"
    has_exact_variance = False
    symbol: str
    step: int

    @staticmethod
    def read(name: str, part: FilePart, game: BaseGame) -> "WalkingWilds":
        trigger, step = Trigger.read(part["trigger"]), part.get("step", -1)
        if trigger.symbol is None or not game.symbols[trigger.symbol].wild:
            raise part["trigger"].fault("only wilds walk. Give the `symbol` and `count` of a wild.")
        if not step.value:
            raise step.fault("a walker that stands still never leaves. Use -1 to go left, or 1 to go right.")
        return WalkingWilds(name, trigger, trigger.symbol, step.value)

    def can_spin(self, game: BaseGame) -> bool:
        shown = game.showing()
        return any(
            0 <= reel + self.step < len(shown) and self.symbol in shown[reel] for reel in range(len(shown))
        )

    def prizes(self, game: BaseGame) -> Iterable[Prize]:
        """A walker can carry its multiplier to reels whose strips lack it."""
        return game.prizes(shown=game.showing(placed=[(reel, self.symbol) for reel in range(len(game.rows))]))

    def check_ends(self, pricing: Pricing) -> None:
        if WalkerOdds(pricing, self.symbol, self.step).empty_chance() < _LEAST_EMPTY_CHANCE:
            raise EndlessBonusError(self.name, f"new walkers land faster than the board can clear. {_MEND}")

    def play(self, entry: Entry, draws: Draws) -> "WalkOutcome":
        board = [column.shown for column in entry.spin.columns]
        walkers = self.walkers_in(entry.spin)
        respins: list[Spin] = []
        while walkers := _distinct(step_walkers(board, walkers)):
            if len(respins) == MOST_SPINS:
                raise EndlessBonusError(self.name, f"it ran past {MOST_SPINS:,} respins. {_MEND}")
            spin = entry.machine.paid.spin(draws, walkers)
            respins.append(spin)
            walkers = self.walkers_in(spin)
        return WalkOutcome(self, entry.spin, respins, sum(spin.win for spin in respins))

    def walkers_in(self, spin: Spin) -> list[Walker]:
        """Those that the spin was played with, and those that it drew."""
        drawn = [Walker(col, row, self.symbol, self.step) for col, row in self.trigger.cells_in(spin)]
        return _distinct([*spin.walkers, *drawn])

    def price(self, pricing: Pricing, _counts: Mapping[int, float]) -> BonusPrice:
        self.check_ends(pricing)
        win, respins = WalkerOdds(pricing, self.symbol, self.step).means(self.trigger.count)
        return BonusPrice(win / pricing.machine.units, respins)

    def wording(self, label: Labeller) -> Rule:
        distance = "one reel" if abs(self.step) == 1 else f"{abs(self.step)} reels"
        side = "left" if self.step < 0 else "right"
        sentences = [
            self.trigger.wording(label),
            f"Each one steps {distance} to the {side}, and the reels respin for free.",
            f"Every new {label(self.symbol)} joins them.",
            "The respins end when the last has walked off the board.",
        ]
        return Rule("Walking wilds", self.symbol, sentences)


def _distinct(walkers: Sequence[Walker]) -> list[Walker]:
    return sorted(set(walkers))


@dataclass(frozen=True)
class WalkOutcome:
    bonus: WalkingWilds
    paid_spin: Spin
    respins: list[Spin]
    win: int

    @property
    def spins(self) -> int:
        return len(self.respins)

    def add_events(self, book: Book) -> None:
        self._add_walk(book, "walk_start", self.paid_spin)
        for spin in self.respins:
            add_spin(book, spin, Staging(self.bonus.name))
            self._add_walk(book, "walk_join", spin)
        book.add("walk_end", bonus=self.bonus.name, spins=self.spins, total=book.from_units(self.win))

    def _add_walk(self, book: Book, joining: str, spin: Spin) -> None:
        """The walkers that a spin adds, then the step that they all take."""
        bonus, board = self.bonus, spin.landed()
        walkers = bonus.walkers_in(spin)
        if new := [(walker.col, walker.row) for walker in walkers if walker not in spin.walkers]:
            book.add(joining, bonus=bonus.name, symbol=bonus.symbol, cells=cells_json(new))
        moves = []
        for walker in walkers:
            origin, *target = cells_json(
                (each.col, each.row) for each in [walker, *step_walkers(board, [walker])]
            )
            moves.append({"from": origin, "to": target[0] if target else None})
        book.add("walk", bonus=bonus.name, moves=moves, step=bonus.step)
