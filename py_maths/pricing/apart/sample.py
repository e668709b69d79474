"""What is kept of the spins and bonuses that were played: whole sums, so that any order adds up alike."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from py_maths.core.json_data import Json
from py_maths.pricing.bonus_rounds import Wins, wins_from_json, wins_json

Starts = tuple[tuple[str, int], ...]
"""The bonuses that a spin starts, each with its trigger count."""


class Paid(NamedTuple):
    """How a paid spin went."""

    stratum: str
    """The first bonus whose trigger its first board met, if any."""
    starts: Starts
    win: int
    scatter_win: int


@dataclass
class PaidSample:
    spins: Counter[Paid] = field(default_factory=Counter)
    first_wins: Counter[Paid] = field(default_factory=Counter)
    """What those spins' first boards won in all, scatter pays and multipliers aside."""
    first_squares: Counter[str] = field(default_factory=Counter)
    """The sum of the squares of those wins, by stratum."""

    def add(self, other: "PaidSample") -> None:
        self.spins.update(other.spins)
        self.first_wins.update(other.first_wins)
        self.first_squares.update(other.first_squares)


@dataclass
class BonusSample:
    """Of all that follows the spins with the same `Starts`, before the cap."""

    totals: Wins = field(default_factory=Counter)
    sums: Counter[str] = field(default_factory=Counter)
    """Of each bonus's `win` and `spins`, and their squares, by `sum_name`."""
    largest_payments: Counter[str] = field(default_factory=Counter)

    def add(self, other: "BonusSample") -> None:
        self.totals.update(other.totals)
        self.sums.update(other.sums)
        self.largest_payments |= other.largest_payments


def sum_name(bonus: str, quantity: str, power: int) -> str:
    return f"{quantity}^{power} {bonus}"


class Sample(NamedTuple):
    paid: PaidSample
    bonuses: dict[Starts, BonusSample]

    def add(self, other: "Sample") -> None:
        self.paid.add(other.paid)
        for starts, own in other.bonuses.items():
            self.bonuses.setdefault(starts, BonusSample()).add(own)

    def as_json(self) -> Json:
        kinds: dict[tuple[str, Starts, int], Wins] = {}
        for (stratum, starts, win, scatter_win), spins in sorted(self.paid.spins.items()):
            kinds.setdefault((stratum, starts, scatter_win), Counter())[win] = spins
        paid = [
            {"stratum": stratum, "starts": starts, "scatter_win": scatter_win, **wins_json(wins)}
            | {"first_wins": [self.paid.first_wins[Paid(stratum, starts, win, scatter_win)] for win in wins]}
            for (stratum, starts, scatter_win), wins in kinds.items()
        ]
        bonuses = [
            {"starts": starts, "sums": own.sums, "largest": own.largest_payments, **wins_json(own.totals)}
            for starts, own in sorted(self.bonuses.items())
        ]
        return {"paid": paid, "first_squares": self.paid.first_squares, "bonuses": bonuses}

    @staticmethod
    def read(sample: Json) -> "Sample":
        def starts_of(part: Json) -> Starts:
            return tuple((name, count) for name, count in part["starts"])

        paid = PaidSample(first_squares=Counter(sample["first_squares"]))
        for kind in sample["paid"]:
            for (win, spins), first_win in zip(wins_from_json(kind).items(), kind["first_wins"], strict=True):
                key = Paid(kind["stratum"], starts_of(kind), win, kind["scatter_win"])
                paid.spins[key], paid.first_wins[key] = spins, first_win
        bonuses = {
            starts_of(own): BonusSample(wins_from_json(own), Counter(own["sums"]), Counter(own["largest"]))
            for own in sample["bonuses"]
        }
        return Sample(paid, bonuses)
