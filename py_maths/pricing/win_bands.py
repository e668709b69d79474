"""The bands in which a win distribution is shown."""

from collections.abc import Mapping
from itertools import pairwise

from py_maths.core.json_data import Json

_LIMITS = (0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1_000)
_LABELS = (
    "No win",
    "Up to 1×",
    *(f"{low}× to {high:,}×" for low, high in pairwise(_LIMITS[1:])),
    "Over 1,000×",
)


def band_limits(units: int) -> list[int]:
    """The highest win, in units, of each band but the last."""
    return [limit * units for limit in _LIMITS]


def bands_json(probabilities: Mapping[int, float], returns: Mapping[int, float]) -> list[Json]:
    """Each band holds the wins above its lower limit, up to and including its upper one."""
    return [
        {"label": _LABELS[band], "probability": probabilities.get(band, 0.0), "rtp": returns.get(band, 0.0)}
        for band in range(max(probabilities, default=0) + 1)
    ]
