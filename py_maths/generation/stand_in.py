"""Tuning a game with cascades or clusters, whose price takes far too long to find for each candidate.

The search prices a stand-in: the first board alone, with clusters counted anywhere. Its figures are scaled
to the real game's, which is then priced again, until that meets the target.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import reduce
from math import exp, fsum
from operator import getitem
from typing import Any

from py_maths.core.errors import InputError
from py_maths.core.json_data import Json
from py_maths.core.rng import Isaac
from py_maths.generation.goal import Cut, Figures, Fitted, Goal
from py_maths.generation.rings import strip_of
from py_maths.generation.tuner import Tuner
from py_maths.loading.games import unchecked_game
from py_maths.loading.target import Bound
from py_maths.model.file_part import FilePart
from py_maths.odds.pricing import Pricing
from py_maths.pricing.game_price import base_rtp_by_pay_mode, priced, pricing_of
from py_maths.pricing.measures import Measure
from py_maths.pricing.sheet import GLANCE, paid_spin_split
from py_maths.round.game import Game

LEAST_TOLERANCE = 0.002
"""Where the interval is narrower, or the price exact."""
_MOST_PASSES = 40
_EFFORT_STEP = 4
_LAST_SHARE = 0.5
_FIRST_GAIN = 1.3
"""Cascades feed on wins, so the real return moves further than the stand-in's."""
_GAIN_AFTER_OVERSHOOT = 1.25
_MOST_GAIN = 3.0
_LONGEST_STRIDE = 1.5
_CASCADE_KEYS = ("cascade", "max_win", "modes", "bomb", "cascade_multipliers", "keep_multiplier")


def needs_stand_in(file: FilePart) -> bool:
    bonuses = file.value.get("bonuses", {}).values()
    modes = [*(pay["mode"] for pay in file.value["pays"]), *(bonus.get("pay_mode") for bonus in bonuses)]
    return "cascade" in file or "cluster" in modes


def tuned_by_stand_in(
    file: FilePart,
    target: Json,
    rng: Isaac,
    effort: float,
    on_progress: Callable[[int, float], object] | None,
) -> FilePart:
    """The estimates start rough, and are made finer each time that the target lies within them."""
    tuner, rtp = _StandInTuner(file, rng, on_progress), target["rtp"]
    parts = target.get("change", ["strips"])
    moves, now = tuner.moves(parts), min(effort, _EFFORT_STEP * GLANCE)
    if "strips" in parts:
        tuner.tidy()
    for _ in range(_MOST_PASSES):
        tuner.measure(now)
        if not (failures := tuner.failures(rtp, 1 if now < effort else _LAST_SHARE)):
            if now == effort or tuner.is_exact:
                return tuner.file
            now = min(effort, now * _EFFORT_STEP)
        else:
            tuner.approach(moves, rtp)
    raise InputError(
        f"The target was not reached: {'; '.join(failures)}. Loosen it, let more change, or change the pays."
    )


class _StandInTuner(Tuner):
    def __init__(
        self, file: FilePart, rng: Isaac, on_progress: Callable[[int, float], object] | None
    ) -> None:
        super().__init__(file, rng, on_progress)
        self.is_exact = False
        self._gain = _FIRST_GAIN
        self._last_gap = 0.0
        self._measured: list[Measure] = []
        """The RTP, then the figure of each bound."""
        self._parts: list[float] = []
        self._anchor: Figures = ()

    def tidy(self) -> None:
        """Before the first measure, which would not hold for the tidied strips."""
        rings = self._craft(self._rings, self._elsewhere).tidied(self._rings, self._rng)
        self._take_strips(list(map(strip_of, rings)))
        self._is_tidy = True

    def measure(self, effort: float) -> None:
        split = paid_spin_split(unchecked_game(self.file), effort)
        self.is_exact = "rtp" not in split["estimated"]
        self._measured = [_measure_in(split, path) for path in [("rtp",), *map(_path_of, self._bounds)]]
        self._parts = [split["base"]["rtp"], *(bonus["rtp"] for bonus in split["bonuses"].values())]
        self._anchor = _raw_figures(pricing_of(self._game), self._game, self._bounds)
        self._tell(0, split["rtp"])

    def failures(self, rtp: float, share: float = 1) -> list[str]:
        """The RTP may be off by this share of its margin, and a bound need only reach into its interval."""
        (value, _, high), *of_bounds = self._measured
        nearest = [
            min(max(each.value, bound.low), bound.high)
            if bound.low <= each.high and each.low <= bound.high
            else each.value
            for bound, each in zip(self._bounds, of_bounds, strict=True)
        ]
        goal = self._goal(rtp, self._bounds)
        goal.tolerance = max(LEAST_TOLERANCE, share * (high - value))
        return goal.failures((value, *nearest))

    def approach(self, moves: Sequence[Callable[[float], bool]], rtp: float) -> None:
        now = self._measured[0].value
        if (rtp - now) * self._last_gap < 0:
            self._gain = min(_MOST_GAIN, self._gain * _GAIN_AFTER_OVERSHOOT)
        self._last_gap = rtp - now
        aim = min(max(rtp, now / _LONGEST_STRIDE), now * _LONGEST_STRIDE) if now else rtp
        for place, move in enumerate(moves, start=1):
            move(now + (aim - now) * place / len(moves))

    def _read(self, file: FilePart) -> Game:
        real = unchecked_game(file)
        game = unchecked_game(replace(file, value=_stand_in(file.value, real)))
        return replace(game, base=replace(game.base, bombs=real.base.bombs))

    def _goal(self, rtp: float, bounds: Sequence[Bound], fitted: Fitted | None = None) -> Goal:
        return _ScaledGoal(self._scaled, fitted or self._with_base_strips, rtp, bounds, self._optional)

    def _scaled(self, pricing: Pricing, game: Game) -> Figures:
        real = [*self._parts, *(each.value for each in self._measured[1:])]
        raw = zip(real, _raw_figures(pricing, game, self._bounds), self._anchor, strict=True)
        scaled = [own * (now / before) ** self._gain if own and before else now for own, now, before in raw]
        parts = len(self._parts)
        return self._measured[0].value + fsum(scaled[:parts]) - fsum(self._parts), *scaled[parts:]


class _ScaledGoal(Goal):
    tolerance = LEAST_TOLERANCE / 4

    def __init__(
        self,
        scaled: Callable[[Pricing, Game], Figures],
        fitted: Fitted,
        rtp: float,
        bounds: Sequence[Bound],
        optional: Collection[str],
    ) -> None:
        super().__init__(fitted, rtp, bounds, Cut(), optional)
        self._scaled = scaled

    def _figures(self, pricing: Pricing, game: Game) -> Figures | None:
        return self._scaled(pricing, game)[: 1 + len(self._bounds)]


def _raw_figures(pricing: Pricing, game: Game, bounds: Sequence[Bound]) -> Figures:
    """The stand-in's return from the paid spin and from each bonus, then the figure of each bound."""
    bonuses, by_mode = (
        {each.name: priced(each, pricing) for each in game.bonuses},
        base_rtp_by_pay_mode(pricing),
    )

    def figure(bound: Bound) -> float:
        if bound.bonus is not None:
            return bonuses[bound.bonus].probability
        # As if wins were independent: the true hit rate of so many cells costs too much.
        hit_rate = 1 - exp(-fsum(share.hits for share in pricing.paid.yields))
        return hit_rate if bound.key == "hit_rate" else by_mode["scatter"]

    return fsum(by_mode.values()), *(bonus.rtp for bonus in bonuses.values()), *map(figure, bounds)


def _stand_in(document: Json, game: Game) -> Json:
    def plain(part: Json) -> Json:
        kept = {key: value for key, value in part.items() if key not in _CASCADE_KEYS}
        if kept.get("retrigger") == "any_win":
            kept["retrigger"] = "none"  # The chance of a win costs too much, and scaling makes up for it.
        return {**kept, "pay_mode": "anywhere"} if kept.get("pay_mode") == "cluster" else kept

    # A cluster needs more than the usual number of its symbol in view, by about its own size.
    usual = sum(game.base.rows) // max(2, len(game.base.pays)) - 1
    anywhere = {pay.symbol for pay in game.base.pays if pay.mode == "anywhere"}
    pays = [
        {
            **pay,
            "mode": "anywhere",
            "pay": {str(int(size) + usual): each for size, each in pay["pay"].items()},
        }
        if pay["mode"] == "cluster"
        else pay
        for pay in document["pays"]
        if pay["mode"] != "cluster" or pay["symbol"] not in anywhere
    ]
    groups = {
        key: {name: plain(own) for name, own in document.get(key, {}).items()}
        for key in ("symbols", "bonuses")
    }
    return {**plain(document), **groups, "pays": pays}


def _path_of(bound: Bound) -> tuple[str, ...]:
    return ("base", bound.key) if bound.bonus is None else ("bonuses", bound.bonus, "probability")


def _measure_in(split: Json, path: tuple[str, ...]) -> Measure:
    value: Any = reduce(getitem, path, split)
    return Measure(value, *split["estimated"].get(".".join(path), (value, value)))
