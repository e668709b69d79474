"""The figures that generated strips must have, and how far some strips are from them."""

from collections.abc import Callable, Collection, Sequence
from math import fsum, inf, log
from typing import NamedTuple

from py_maths.core.json_data import Json
from py_maths.generation.rings import Rings, strip_of
from py_maths.loading.target import Bound
from py_maths.model.base_game import Strip
from py_maths.odds.budget import PRICING_STEPS, ROUND_STEPS, Budget
from py_maths.odds.pricing import Pricing
from py_maths.pricing.game_price import base_rtp_by_pay_mode, openings_of, priced
from py_maths.pricing.whole_round import whole_rounds
from py_maths.round.bonus import EndlessBonusError
from py_maths.round.game import Game
from py_maths.spin.machine import Machine

TOLERANCE = 0.00004
"""Inside the 0.005 percentage points promised, so that the RTP also rounds to its target."""
_BOUND_PULL = 2.0
_TINY = 1e-12

Figures = tuple[float, ...]
"""The RTP, then the figure of each bound."""


Fitted = Callable[[tuple[Strip, ...]], tuple[Machine, Game]]
"""Gives the game with some strips in the place that is being tuned."""


class Cut(NamedTuple):
    """What a cap takes, as shares of the returns. In most games they hardly move with the strips."""

    base: float = 0.0
    bonuses: float = 0.0

    @staticmethod
    def in_split(split: Json) -> "Cut":
        lost = split.get("max_win", {}).get("rtp_lost", 0.0)
        in_bonuses = fsum(bonus["rtp"] for bonus in split["bonuses"].values())
        if lost < in_bonuses:
            return Cut(bonuses=lost / in_bonuses)
        share = lost and lost / (split["rtp"] + lost)
        return Cut(share, share)


class Goal:
    tolerance = TOLERANCE

    def __init__(
        self, fitted: Fitted, rtp: float, bounds: Sequence[Bound], cut: Cut | None, optional: Collection[str]
    ) -> None:
        """With no `cut`, each set of strips has its own worked out. `optional` bonuses need not start."""
        self._fitted = fitted
        self._cut = cut
        self._optional = optional
        self._bounds = bounds
        self.rtp = rtp
        self.steps_spent = 0

    def figures(self, reels: Rings) -> Figures | None:
        """None for strips on which a bonus could not start, or would not end."""
        machine, game = self._fitted(tuple(map(strip_of, reels)))
        steps = PRICING_STEPS if self._cut else PRICING_STEPS + ROUND_STEPS
        pricing = Pricing(machine, Budget(steps))
        try:
            return self._figures(pricing, game)
        except EndlessBonusError:
            return None
        finally:
            self.steps_spent += steps - pricing.budget.steps_left

    def distance(self, figures: Figures | None) -> float:
        """Zero once the target is met."""
        if figures is None:
            return inf
        rtp_gap = max(0.0, abs(figures[0] - self.rtp) - self.tolerance)
        return rtp_gap + _BOUND_PULL * self.breach(figures)

    def breach(self, figures: Figures) -> float:
        """As ratios, since bounds range from one in two to one in thousands."""
        return fsum(
            abs(log(max(_TINY, figure) / max(_TINY, bound.low if figure < bound.low else bound.high))) + _TINY
            for bound, figure in zip(self._bounds, figures[1:], strict=True)
            if not bound.low <= figure <= bound.high
        )

    def failures(self, figures: Figures) -> list[str]:
        failures = [
            _missed(f"{bound.key}_min", bound.low, figure)
            if figure < bound.low
            else _missed(f"{bound.key}_max", bound.high, figure)
            for bound, figure in zip(self._bounds, figures[1:], strict=True)
            if not bound.low <= figure <= bound.high
        ]
        if abs(figures[0] - self.rtp) > self.tolerance:
            failures.append(_missed("rtp", self.rtp, figures[0]))
        return failures

    def _figures(self, pricing: Pricing, game: Game) -> Figures | None:
        bonuses = {bonus.name: priced(bonus, pricing) for bonus in game.bonuses}
        if not all(bonus.probability or name in self._optional for name, bonus in bonuses.items()):
            return None
        by_mode = base_rtp_by_pay_mode(pricing)

        def figure(bound: Bound) -> float:
            if bound.bonus is not None:
                return bonuses[bound.bonus].probability
            return pricing.paid.hit_rate() if bound.key == "hit_rate" else by_mode["scatter"]

        in_base, in_bonuses = fsum(by_mode.values()), fsum(bonus.rtp for bonus in bonuses.values())
        if self._cut:
            lost = in_base * self._cut.base + in_bonuses * self._cut.bonuses
        else:
            (whole,) = whole_rounds(game, pricing, [openings_of(game, pricing)])
            lost = whole.lost / pricing.machine.units
        return in_base + in_bonuses - lost, *map(figure, self._bounds)


def _missed(key: str, wanted: float, nearest: float) -> str:
    return f"target.{key} is {wanted * 100:g}%, but the nearest strips give {nearest * 100:g}%"
