"""A candidate's figures, foretold from its sketch and from a game near it that has been priced in full."""

from math import exp, fsum, sqrt

from py_maths.core.json_data import Json
from py_maths.generation.goal import Figures
from py_maths.generation.reading import Reading
from py_maths.generation.sketch import Sketch, hits_for


def at_face_value(sketch: Sketch) -> Figures:
    """While no game has been priced in full."""
    figures = {"rtp": fsum(sketch.returns), "sigma": sqrt(fsum(sketch.squares))}
    return _with_hit_rate(figures | sketch.of_bounds)


class Forecast:
    """Each real figure moves in proportion to the sketch's. For exact means with no cap, that is exact."""

    def __init__(self, reading: Reading, anchor: Sketch, gain: float) -> None:
        """`anchor` is the sketch of the game that was read. `gain` is on the paid spin's return."""
        self._anchor, self._gain, self._rtp = anchor, gain, reading.likely_rtp
        self._returns = _returns_after_cap(reading.split)
        self._of_bounds = {key: reading.measures[key].value for key in anchor.of_bounds}
        if "hit_rate" in self._of_bounds:
            self._of_bounds["hit_rate"] = hits_for(self._of_bounds["hit_rate"])
        self._squares = _squares(reading.split) if "sigma" in reading.measures else None

    def __call__(self, sketch: Sketch) -> Figures:
        anchor = self._anchor
        figures = {
            key: _moved(real, anchor.of_bounds[key], sketch.of_bounds[key])
            for key, real in self._of_bounds.items()
        }
        if sketch.lost is None:
            gains = [self._gain, *[1.0] * len(anchor.returns[1:])]
            returns = map(_moved, self._returns, anchor.returns, sketch.returns, gains)
            figures["rtp"] = self._rtp + fsum(returns) - fsum(self._returns)
        else:
            figures["rtp"] = fsum(sketch.returns) - sketch.lost
        if self._squares:
            square = fsum(map(_moved, self._squares, anchor.squares, sketch.squares))
            figures["sigma"] = sqrt(max(0.0, square - figures["rtp"] ** 2))
        return _with_hit_rate(figures)


def _moved(real: float, before: float, now: float, gain: float = 1.0) -> float:
    return real * float((now / before) ** gain) if real and before else max(0.0, real + now - before)


def _with_hit_rate(figures: dict[str, float]) -> Figures:
    return figures | {"hit_rate": 1 - exp(-figures["hit_rate"])} if "hit_rate" in figures else figures


def _returns_after_cap(split: Json) -> list[float]:
    """What a cap takes comes from the bonuses if it can. As a share, it hardly moves with the strips."""
    base, bonuses = split["base"]["rtp"], [bonus["rtp"] for bonus in split["bonuses"].values()]
    lost = split.get("max_win", {}).get("rtp_lost", 0.0)
    if lost < fsum(bonuses):
        return [base, *(rtp * (1 - lost / fsum(bonuses)) for rtp in bonuses)]
    return [rtp and rtp * split["rtp"] / (split["rtp"] + lost) for rtp in (base, *bonuses)]


def _squares(split: Json) -> tuple[float, float]:
    """A round's mean square win: the paid spin's own, and the rest."""
    whole, base = (part["sigma"] ** 2 + part["rtp"] ** 2 for part in (split, split["base"]))
    return min(base, whole), max(0.0, whole - base)
