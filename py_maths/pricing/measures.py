"""The figures that a tally measures, each with its 95% interval."""

from fractions import Fraction
from math import sqrt
from typing import NamedTuple

from py_maths.core.json_data import Json
from py_maths.core.money import Rational
from py_maths.odds.prices import Estimate, Price
from py_maths.pricing.tally import Tally
from py_maths.pricing.win_bands import bands_json
from py_maths.round.game import Game
from py_maths.spin.machine import Machine

Z_95 = 1.959963984540054
_FEW_LOSSES = 20

FigurePath = tuple[str, ...]
"""The keys that lead to a figure in a report."""


class Measure(NamedTuple):
    value: float
    low: float
    high: float

    @staticmethod
    def of(price: Price) -> "Measure":
        return Measure(price.win, *price.interval)

    def as_price(self) -> Estimate:
        return Estimate(1.0, self.value, low=self.low, high=self.high)


def measures(game: Game, machine: Machine, tally: Tally) -> dict[FigurePath, Measure]:
    rounds, units, stake = tally.rounds, machine.units, machine.stake
    figures = {
        ("rtp",): mean_of(tally, "round", rounds, stake),
        ("sigma",): _sigma(tally, "round", stake),
        ("round", "hit_rate"): share_of(rounds - tally.band_rounds["round", 0], rounds),
        ("base", "rtp"): mean_of(tally, "base", rounds, stake),
        ("base", "sigma"): _sigma(tally, "base", stake),
        ("base", "hit_rate"): share_of(rounds - tally.band_rounds["base", 0], rounds),
        ("base", "line_rtp"): mean_of(tally, "line", rounds, stake),
        ("base", "scatter_rtp"): mean_of(tally, "scatter", rounds, stake),
    }
    if game.base.collects:
        figures["base", "collect_rtp"] = mean_of(tally, "collect", rounds, stake)
    if cap := game.cap(machine):
        figures |= of_cap(tally, cap, stake)
    for bonus in game.bonuses:
        wins, spins = f"win:{bonus.name}", f"spins:{bonus.name}"
        entries = tally.powers[wins, 0]
        figures["bonuses", bonus.name, "probability"] = share_of(entries, rounds)
        figures["bonuses", bonus.name, "rtp"] = mean_of(tally, wins, rounds, stake)
        if entries:
            figures["bonuses", bonus.name, "mean_win"] = mean_of(tally, wins, entries, units)
            figures["bonuses", bonus.name, "mean_spins"] = mean_of(tally, spins, entries, 1)
    return figures


def of_cap(tally: Tally, cap: int, stake: Rational) -> dict[FigurePath, Measure]:
    """What the cap takes is a sum of few large amounts, whose root is far nearer normal than it is.

    A few tell little of their own size, so until more are seen each is allowed to be twice the cap's.
    """
    reached, lost, squares = (tally.powers["lost", power] for power in range(3))
    seen, doubt = squares / max(1, lost), _FEW_LOSSES / (_FEW_LOSSES + reached)
    margin = Z_95 * sqrt((1 - doubt) * seen + doubt * 2 * max(cap, seen)) / 2
    staked = max(1, tally.rounds) * float(stake)
    low, high = (max(0.0, sqrt(lost) + sign * margin) ** 2 / staked for sign in (-1, 1))
    return {
        ("max_win", "probability"): share_of(reached, tally.rounds),
        ("max_win", "rtp_lost"): Measure(lost / staked, low, high),
    }


def unmeasured_bonuses(game: Game) -> Json:
    """A report's `bonuses` before any figure is known. The means stay null for a bonus that is never met."""
    return {bonus.name: {"kind": bonus.kind, "mean_win": None, "mean_spins": None} for bonus in game.bonuses}


def measured_bands(tally: Tally, quantity: str, stake: Rational) -> list[Json]:
    bands = [band for name, band in tally.band_rounds if name == quantity]
    return bands_json(
        {band: tally.band_rounds[quantity, band] / tally.rounds for band in bands},
        {band: tally.band_wins[quantity, band] / float(tally.rounds * stake) for band in bands},
    )


def put(report: Json, path: FigurePath, value: object) -> None:
    for key in path[:-1]:
        report = report.setdefault(key, {})
    report[path[-1]] = value


def _moments(tally: Tally, quantity: str, count: int, scale: Rational) -> list[Fraction]:
    """The mean of each power, exactly, since a variance is a difference of large numbers."""
    return [Fraction(tally.powers[quantity, power], max(1, count) * scale**power) for power in range(1, 5)]


def mean_of(tally: Tally, quantity: str, count: int, scale: Rational) -> Measure:
    mean, square, _, _ = _moments(tally, quantity, count, scale)
    margin = Z_95 * sqrt((square - mean**2) / max(1, count - 1))
    return Measure(float(mean), max(0.0, mean - margin), mean + margin)


def _sigma(tally: Tally, quantity: str, scale: Rational) -> Measure:
    mean, square, cube, fourth = _moments(tally, quantity, tally.rounds, scale)
    variance = square - mean**2
    central_fourth = fourth - 4 * cube * mean + 6 * square * mean**2 - 3 * mean**4
    margin = Z_95 * sqrt((central_fourth - variance**2) / max(1, tally.rounds))
    return Measure(sqrt(variance), sqrt(max(0.0, variance - margin)), sqrt(variance + margin))


def share_of(hits: int, rounds: int) -> Measure:
    """Wilson's interval, which holds for rare events too."""
    share, pull = hits / max(1, rounds), Z_95**2 / max(1, rounds)
    margin = sqrt(pull * share * (1 - share) + pull**2 / 4)
    low, high = ((share + pull / 2 + sign * margin) / (1 + pull) for sign in (-1, 1))
    return Measure(share, min(share, max(0.0, low)), max(share, min(1.0, high)))
