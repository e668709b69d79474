"""What a table really pays, beside the game's own figures and those that Stake's review asks for."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import fsum, sqrt

from py_maths.books.odds import payout_chances
from py_maths.books.payouts import BET
from py_maths.books.shelf import Listing
from py_maths.core.json_data import Json
from py_maths.model.modes import BASE_MODE

LOWEST_RTP, HIGHEST_RTP = 0.90, 0.98
WIDEST_MODE_GAP = 0.005
LOWEST_HIT_RATE = 1 / 20
RAREST_LARGEST_WIN = 1e-7

_LANDMARKS = (1, 10, 100, 200, 500, 1_000, 2_000, 5_000, 10_000)
_RTP_TOLERANCE = 1e-6
_RELATIVE_TOLERANCES = {"sigma": 0.01, "hit_rate": 0.001, "max_win_probability": 0.001}
_SHEET_PATHS = {
    "rtp": "rtp",
    "sigma": "sigma",
    "hit_rate": "round.hit_rate",
    "max_win_probability": "max_win.probability",
}


class TableTally:
    """Sums of the weights as they are written."""

    def __init__(self) -> None:
        self.books = 0
        self.by_payout = Counter[int]()
        self.by_bonus = Counter[str]()
        self.scenarios: dict[str, int] = {}

    def note(self, number: int, listing: Listing, weight: int) -> None:
        self.books += 1
        self.by_payout[listing.outcome.payout] += weight
        for name in listing.outcome.bonuses:
            self.by_bonus[name] += weight
        if listing.scenario:
            self.scenarios[listing.scenario] = number


def mode_report(sheet: Json, tally: TableTally) -> Json:
    game, table = _game_figures(sheet), _table_figures(sheet, tally)
    paths = {
        **_SHEET_PATHS,
        **{f"bonuses.{name}": f"bonuses.{name}.probability" for name in sheet["bonuses"]},
    }
    return {
        "books": tally.books,
        "cost": sheet["cost"],
        "table": table,
        "game": game,
        "follows_estimate": sheet["round"]["simulated"],
        "estimated": {
            key: sheet["estimated"][path] for key, path in paths.items() if path in sheet["estimated"]
        },
        "misses": list(_misses(table, game)),
        "scenarios": tally.scenarios,
    }


def review(modes: Mapping[str, Json]) -> list[Json]:
    """Each of Stake's published figures, for each mode's table."""
    checks = []
    for name, report in modes.items():
        table = report["table"]
        results = {"rtp": (table["rtp"], LOWEST_RTP <= table["rtp"] <= HIGHEST_RTP)}
        if name != BASE_MODE.name and BASE_MODE.name in modes:
            gap = table["rtp"] - modes[BASE_MODE.name]["table"]["rtp"]
            results["rtp_gap"] = gap, abs(gap) <= WIDEST_MODE_GAP
        results["hit_rate"] = table["hit_rate"], table["hit_rate"] >= LOWEST_HIT_RATE
        largest = table["largest_win_probability"]
        results["largest_win_probability"] = largest, largest >= RAREST_LARGEST_WIN
        checks += [
            {"mode": name, "figure": figure, "value": value, "is_met": is_met}
            for figure, (value, is_met) in results.items()
        ]
    return checks


def _game_figures(sheet: Json) -> Json:
    return {
        "rtp": sheet["rtp"],
        "sigma": sheet["sigma"],
        "hit_rate": sheet["round"]["hit_rate"],
        **({"max_win_probability": sheet["max_win"]["probability"]} if "max_win" in sheet else {}),
        "bonuses": {name: bonus["probability"] for name, bonus in sheet["bonuses"].items()},
        "at_least": _tails(payout_chances(sheet), 1),
    }


def _table_figures(sheet: Json, tally: TableTally) -> Json:
    weights, total, stake = tally.by_payout, tally.by_payout.total(), sheet["cost"] * BET
    mean, square = (
        Fraction(sum(payout**power * weight for payout, weight in weights.items()), total) for power in (1, 2)
    )
    cap = sheet.get("max_win")
    return {
        "rtp": float(mean) / stake,
        "sigma": sqrt(square - mean**2) / stake,
        "hit_rate": 1 - weights[0] / total,
        **({"max_win_probability": weights[round(cap["win"] * BET)] / total} if cap else {}),
        "bonuses": {name: tally.by_bonus[name] / total for name in sheet["bonuses"]},
        "at_least": _tails(weights, total),
        "largest_win": max(weights) / BET,
        "largest_win_probability": weights[max(weights)] / total,
    }


def _tails(weights: Mapping[int, float], total: int) -> dict[str, float]:
    """The chance of winning at least so many bets."""
    return {
        str(win): fsum(weight for payout, weight in weights.items() if payout >= win * BET) / total
        for win in _LANDMARKS
    }


def _misses(table: Json, game: Json) -> Iterator[str]:
    if abs(table["rtp"] - game["rtp"]) > _RTP_TOLERANCE:
        yield "rtp"
    for key, tolerance in _RELATIVE_TOLERANCES.items():
        if game.get(key) and abs(table[key] / game[key] - 1) > tolerance:
            yield key
