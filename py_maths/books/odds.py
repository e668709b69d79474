"""The odds that a mode's table must have, from its PAR sheet."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate

from py_maths.books.payouts import BET
from py_maths.core.json_data import Json

_NOT_WORTH_FINDING = 1e-9


def payout_chances(sheet: Json) -> dict[int, float]:
    """Rising."""
    return {round(each["win"] * BET): each["probability"] for each in sheet["round"]["distribution"]}


class ModeOdds:
    def __init__(self, sheet: Json) -> None:
        self.mode: str = sheet["mode"]
        self.mean_payout: float = sheet["rtp"] * sheet["cost"] * BET
        self.payout_sigma: float = sheet["sigma"] * sheet["cost"] * BET
        self.hit_rate: float = sheet["round"]["hit_rate"]
        self.bonuses: Mapping[str, float] = {
            name: bonus["probability"] for name, bonus in sheet["bonuses"].items()
        }
        """The chance that the paid spin starts each."""
        self.jackpots: Mapping[str, float] = {
            jackpot["name"]: 1 / jackpot["odds"]
            for bonus in sheet["bonuses"].values()
            for jackpot in bonus.get("jackpots", [])
            if jackpot["odds"]
        }
        self.chances = payout_chances(sheet)
        self.cap = round(sheet["max_win"]["win"] * BET) if "max_win" in sheet else None
        self.cap_chance: float = sheet["max_win"]["probability"] if self.cap else 0.0
        if self.cap and self.cap_chance:
            self.chances[self.cap] = self.cap_chance

    def at_least(self, payout: int) -> float:
        payouts, tails = self._tails
        return tails[bisect_left(payouts, payout)]

    def is_worth_finding(self, payout: int) -> bool:
        """Whether the table needs books that pay this much."""
        return self.at_least(payout) > (0 if self.cap_chance else _NOT_WORTH_FINDING)

    @cached_property
    def _tails(self) -> tuple[list[int], list[float]]:
        return list(self.chances), list(accumulate(reversed(self.chances.values()), initial=0.0))[::-1]
