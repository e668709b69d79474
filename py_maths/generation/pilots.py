"""How each pass is aimed and read: one way for a game that is priced itself, and one for a stand-in."""

from math import hypot, inf

from py_maths.generation.goal import Goal
from py_maths.generation.reading import Reading, reading_of
from py_maths.generation.sketch import Sketcher
from py_maths.generation.stand_in import needs_stand_in
from py_maths.loading.target import TOLERANCE, Bound, read_target
from py_maths.model.file_part import FilePart

_AIM = 0.8
"""The share of the tolerance that a search may use, so that the RTP also rounds to its target."""
_AIM_ON_A_GUESS = 0.5
_INSIDE_A_BOUND = 0.005
_PASSES_BEFORE_HIT_RATE = 3
_PASSES_BEFORE_CAP = 6
_PASSES_BEFORE_SMALL_CAP = 16
_SMALL_MISS = 0.0004
_LEAST_RESPONSE = 0.25

_STAND_IN_TOLERANCE = 0.002
"""The default with cascades or clusters, where the interval is narrower or the price exact."""
_EFFORT_SHARES = (1 / 16, 1 / 4, 1)
_STRIDES = (0.15, 0.05)
"""A reading takes the first effort after a stride longer than the first of these, and so on."""
_LONGEST_STRIDE = 1.5
_DOUBT_OF_A_STRIDE = 0.4
_CASCADE_GAIN = 1.3
"""Cascades feed on wins, so the real return moves further than the stand-in's."""
_CLUSTER_GAIN = 0.8
"""Counted anywhere, a symbol's return swings further than its clusters' does, and less surely with it."""
_DOUBT_WITH_CLUSTERS = 1.0
_AIM_WITH_CLUSTERS = 0.5
_GAIN_STEP = 1.3
_LEAST_GAIN = 0.3
_MOST_GAIN = 3.0


def pilot_for(file: FilePart, effort: float, *, with_modes: bool) -> "Pilot":
    with_modes = with_modes and bool(file.value.get("modes"))
    return StandInPilot(file, effort, with_modes) if needs_stand_in(file) else Pilot(file, with_modes)


class Pilot:
    def __init__(self, file: FilePart, with_modes: bool) -> None:
        target = read_target(file)
        self.bounds, self.tolerance = target.bounds, target.tolerance or TOLERANCE
        self.gain = 1.0
        """For the `Forecast`."""
        self.can_step_finely = True
        self._with_modes = with_modes
        self._guesses_rtp = "max_win" in file
        self._ends_on_weights = any(part.endswith("_weights") for part in target.change)
        self._response = 1.0
        """How far the RTP moved in the last pass, for each step of its forecast. A cap damps it."""
        self._guessed = {"sigma", "hit_rate"}
        """The figures that a forecast does not have exactly."""
        self._spread = {"sigma"}
        """Those that a reading needs the spread of wins for."""

    @property
    def is_guessing(self) -> bool:
        return self._guesses_rtp or any(bound.figure in self._guessed for bound in self.bounds)

    def first_reading(self, file: FilePart) -> Reading:
        return self._read(file, 1, with_modes=False)

    def next_reading(self, file: FilePart, before: Reading | None, expected_rtp: float) -> Reading:
        reading = self._read(file, 1, with_modes=self._with_modes)
        if before is None:
            return reading
        # Weights move the cap's take smoothly, so one pass tells of the next. Strips do not.
        if self._ends_on_weights and not reading.is_estimate and (stride := expected_rtp - before.likely_rtp):
            response = (reading.likely_rtp - before.likely_rtp) / stride
            self._response = response if _LEAST_RESPONSE < response < 1 / _LEAST_RESPONSE else 1.0
        return reading.expecting(expected_rtp, before.doubt)

    def last_reading(self, reading: Reading) -> Reading:
        """As it is to be reported."""
        if reading.is_final and ("modes" in reading.split or not self._with_modes):
            return reading
        return self.next_reading(reading.file, reading._replace(is_final=True), reading.likely_rtp)

    def aim(self, goal: Goal, reading: Reading | None) -> Goal:
        """A little inside the goal, to leave room for the forecast's error."""
        gap = goal.rtp - reading.likely_rtp if reading else 0.0
        return goal._replace(
            rtp=goal.rtp + gap * (1 / self._response - 1),
            tolerance=goal.tolerance * (_AIM_ON_A_GUESS if self._guesses_rtp else _AIM),
            bounds=[_narrowed(each) if each.figure in self._guessed else each for each in goal.bounds],
        )

    def sharpen(self, sketcher: Sketcher, goal: Goal, reading: Reading, passes: int) -> None:
        """Passes that do not close in call for a dearer sketch."""
        figures = reading.figures_for(goal)
        if any(bound.figure == "hit_rate" for bound in goal.breached(figures)):
            sketcher.finds_hit_rate |= passes >= _PASSES_BEFORE_HIT_RATE
        if self._guesses_rtp and not reading.is_estimate and (gap := goal.gap(figures)):
            sketcher.finds_cap |= passes >= (
                _PASSES_BEFORE_CAP if gap > _SMALL_MISS else _PASSES_BEFORE_SMALL_CAP
            )

    def _read(self, file: FilePart, effort: float, *, with_modes: bool) -> Reading:
        with_spread = any(bound.figure in self._spread for bound in self.bounds)
        return reading_of(file, self.bounds, effort, with_spread=with_spread, with_modes=with_modes)


class StandInPilot(Pilot):
    """The estimates are rough after a long stride, and finer as the strides shorten."""

    def __init__(self, file: FilePart, effort: float, with_modes: bool) -> None:
        super().__init__(file, with_modes)
        self.tolerance = read_target(file).tolerance or _STAND_IN_TOLERANCE
        self._has_clusters = any(pay["mode"] == "cluster" for pay in file.value["pays"])
        self.can_step_finely = not self._has_clusters
        self.gain = _CLUSTER_GAIN if self._has_clusters else _CASCADE_GAIN if "cascade" in file else 1.0
        self._guesses_rtp = True
        self._guessed = {bound.figure for bound in self.bounds}
        self._spread = {"sigma", "hit_rate"}
        self._effort = effort
        self._level = 0
        """Which of the efforts the last reading took."""

    def first_reading(self, file: FilePart) -> Reading:
        return self._read_at(file, 0, with_modes=False)

    def next_reading(self, file: FilePart, before: Reading | None, expected_rtp: float) -> Reading:
        if before is None:
            return self.first_reading(file)
        stride = expected_rtp - before.likely_rtp
        # A stride that is lost in the last reading's noise tells only that a finer one is needed.
        level = sum(abs(stride) <= max(before.doubt, longest * expected_rtp) for longest in _STRIDES)
        level = level if before.is_final else min(level, self._level + 1)
        reading = self._read_at(file, level, with_modes=self._with_modes)
        _, low, high = reading.measures["rtp"]
        if stride and not low <= expected_rtp <= high:
            is_overshoot = (low > expected_rtp) == (stride > 0)
            gain = self.gain * _GAIN_STEP if is_overshoot else self.gain / _GAIN_STEP
            self.gain = min(max(gain, _LEAST_GAIN), _MOST_GAIN)
        doubt = stride * (_DOUBT_WITH_CLUSTERS if self._has_clusters else _DOUBT_OF_A_STRIDE)
        return reading.expecting(expected_rtp, hypot(before.doubt, doubt))

    def aim(self, goal: Goal, reading: Reading | None) -> Goal:
        aim = super().aim(goal, reading)
        if not reading or not (now := reading.likely_rtp):
            return aim
        if self._has_clusters:
            # A fine aim takes edits that pull against each other, whose errors would swamp it.
            aim = aim._replace(
                tolerance=max(aim.tolerance, _AIM_WITH_CLUSTERS * min(reading.doubt, abs(goal.rtp - now)))
            )
        # To chase a rough reading's noise would change the strips for nothing.
        is_noise = not (reading.is_final or self._level) and abs(goal.rtp - now) < reading.doubt
        return aim._replace(
            rtp=now if is_noise else min(max(goal.rtp, now / _LONGEST_STRIDE), now * _LONGEST_STRIDE)
        )

    def sharpen(self, sketcher: Sketcher, goal: Goal, reading: Reading, passes: int) -> None:
        """No dearer sketch of a stand-in would be any truer."""

    def _read_at(self, file: FilePart, level: int, *, with_modes: bool) -> Reading:
        self._level, share = level, _EFFORT_SHARES[level]
        reading = self._read(file, self._effort * share, with_modes=with_modes and share == 1)
        is_rough = share < 1 and reading.split["estimated"] and "long_run" not in reading.split
        return reading._replace(is_final=not is_rough)


def _narrowed(bound: Bound) -> Bound:
    most = (bound.high - bound.low) / 4
    low, high = (min(most, end * _INSIDE_A_BOUND) if end < inf else 0 for end in (bound.low, bound.high))
    return bound._replace(low=bound.low + low, high=bound.high - high)
