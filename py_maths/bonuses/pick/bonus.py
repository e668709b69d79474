"""The `pick` bonus: the player opens some of the shuffled boxes and wins their sum."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from py_maths.core.draws import Choice, Draws
from py_maths.core.money import Rational, plain
from py_maths.model.base_game import BaseGame, Prize
from py_maths.model.file_part import FilePart
from py_maths.odds.prices import Moments
from py_maths.odds.spin_odds import Pricing
from py_maths.round.bonus import Bonus, BonusPrice, Entry, Labeller, Rule, Trigger
from py_maths.round.spin_events import Book


@dataclass(frozen=True)
class Pick(Bonus):
    kind = "pick"
    boxes: tuple[Rational, ...]
    picks: int

    @staticmethod
    def read(name: str, part: FilePart, _game: BaseGame) -> "Pick":
        boxes, picks = part["prizes"].numbers(), part["picks"].value
        if picks > len(boxes):
            raise part["picks"].fault(f"there are only {len(boxes)} boxes. Pick fewer, or add prizes.")
        return Pick(name, Trigger.read(part["trigger"]), boxes, picks)

    def prizes(self, _game: BaseGame) -> Iterable[Prize]:
        return map(Prize, self.boxes)

    def play(self, entry: Entry, draws: Draws) -> "PickOutcome":
        left = list(self.boxes)
        shuffled = [left.pop(draws.choose(Choice("box", left))) for _ in self.boxes]
        return PickOutcome(self, shuffled, int(sum(shuffled[: self.picks]) * entry.machine.units))

    def price(self, _pricing: Pricing, counts: Mapping[int, float]) -> BonusPrice:
        size, total = len(self.boxes), sum(self.boxes)
        squares = sum(prize**2 for prize in self.boxes)
        one_opened = Fraction(self.picks, size)
        two_opened = one_opened * Fraction(self.picks - 1, max(1, size - 1))
        win_squared = one_opened * squares + two_opened * (total**2 - squares)
        value = Moments(1.0, float(one_opened * total), float(win_squared), self.picks)
        top_award = plain(sum(sorted(self.boxes)[-self.picks :]))
        return BonusPrice.of(dict.fromkeys(counts, value), counts, {"top_award": top_award})

    def wording(self, label: Labeller) -> Rule:
        sentences = [
            self.trigger.wording(label),
            f"These {len(self.boxes)} prizes are shuffled into boxes. Open {self.picks} and win their sum.",
        ]
        return Rule(
            "Pick a prize", self.trigger.symbol, sentences, [(None, box) for box in sorted(self.boxes)]
        )


@dataclass(frozen=True)
class PickOutcome:
    bonus: Pick
    shuffled: list[Rational]
    win: int

    @property
    def spins(self) -> int:
        return self.bonus.picks

    def add_events(self, book: Book) -> None:
        name, picks = self.bonus.name, self.bonus.picks
        amounts = [book.from_bets(prize) for prize in self.shuffled]
        book.add("pick_start", bonus=name, boxes=len(amounts), picks=picks)
        for opened, amount in enumerate(amounts[:picks], start=1):
            book.pay("pick", amount, bonus=name, picks_left=picks - opened, total=sum(amounts[:opened]))
        book.add("pick_end", bonus=name, unopened=amounts[picks:], total=sum(amounts[:picks]))
