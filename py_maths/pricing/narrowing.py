"""An estimate that narrows by short steps, so that whoever watches it can stop at any of them."""

from py_maths.core.json_data import Json
from py_maths.pricing.apart.figures import ApartFigures
from py_maths.pricing.apart.playing import can_sample_apart, sample_apart
from py_maths.pricing.apart.sample import PaidSample, Sample
from py_maths.pricing.measures import FigurePath, Measure, measures, put
from py_maths.pricing.sampling import spins_allowed
from py_maths.pricing.sheet import GLANCE, rtp_split
from py_maths.pricing.tally import Tally, play_block
from py_maths.round.game import Game

NARROW_ENOUGH = 0.002
"""Half the interval of an RTP."""
_MOST_STEPS = 300


def can_narrow(game: Game, split: Json) -> bool:
    """Where the paid spin is exact and nothing cascades, plain rounds would do worse than the split has."""
    low, high = split["estimated"].get("rtp", (0, 0))
    return high - low > 2 * NARROW_ENOUGH and (can_sample_apart(game) or "base.rtp" in split["estimated"])


class Narrowing:
    """Of the base mode's `rtp_split`, after any cap."""

    def __init__(self, game: Game) -> None:
        self._game, self._machine = game, game.machine()
        self._steps = 0
        self._sample, self._tally = Sample(PaidSample(), {}), Tally()
        self.split = rtp_split(game, effort=GLANCE)

    @property
    def goes_on(self) -> bool:
        return self._steps < _MOST_STEPS and can_narrow(self._game, self.split)

    def step(self) -> None:
        self._steps += 1
        for path, (value, low, high) in self._figures_with_more().items():
            put(self.split, path, value)
            self.split["estimated"][".".join(path)] = [low, high]

    def _figures_with_more(self) -> dict[FigurePath, Measure]:
        game, machine, spins = self._game, self._machine, spins_allowed(self._machine, GLANCE)
        if can_sample_apart(game):
            self._sample.add(sample_apart(game, machine, spins, seed=self._steps))
            return ApartFigures(game, machine, self._sample).figures()
        self._tally += play_block(game, machine.lines, machine.mode.name, self._steps, 0, spins)
        return measures(game, machine, self._tally)
