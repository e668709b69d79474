"""Meeting a target by passes. Each searches on a forecast, and then prices the game in full."""

from collections.abc import Callable
from typing import NamedTuple

from py_maths.core.errors import InputError
from py_maths.core.rng import Isaac
from py_maths.generation.approach import approach
from py_maths.generation.forecast import Forecast
from py_maths.generation.goal import Goal
from py_maths.generation.pilots import Pilot
from py_maths.generation.reading import Reading
from py_maths.generation.tuner import Tuner
from py_maths.model.file_part import FilePart

_MOST_PASSES = 24
_PROGRESS = 0.5
_WEAK_PULL = 0.2
_MOST_CENTRINGS = 3
_CENTRE = 0.5
"""The share of its own doubt by which the likely RTP may be off the target."""


class Outcome(NamedTuple):
    reading: Reading
    misses: list[str]
    is_spent: bool
    """The search stopped for the work that it had done, and might yet have got there."""


class Pursuit:
    def __init__(
        self, file: FilePart, pilot: Pilot, rng: Isaac, tell: Callable[[int, float], object]
    ) -> None:
        """`tell` gets the games priced so far, and the nearest RTP."""
        self._pilot: Pilot = pilot
        self._tuner: Tuner = Tuner(file, rng, tell)
        self._first_file = self._tuner.file
        self.first = pilot.first_reading(self._first_file) if self._tuner.sketch() else None
        """None while some bonus cannot start, or would not end."""

    def tuned(self, rtp: float, start: Reading | None, *, is_own_target: bool) -> Outcome:
        """`is_own_target` says that the start was tuned to this RTP, so that an estimate may leave it be."""
        goal = Goal(rtp, self._pilot.tolerance, self._pilot.bounds)
        self._tuner.allow_more_work()
        nearest = self._pursued(goal, start, must_move=not is_own_target)
        # Where not all can be had, the RTP comes first, and then the bounds that are still met.
        if self._can_give_way(goal, nearest):
            nearest = self._pursued(goal._replace(pull=_WEAK_PULL), nearest)
        if self._can_give_way(goal, nearest) and (breached := goal.breached(nearest.figures_for(goal))):
            nearest = self._pursued(goal.without(breached), nearest)
        nearest = self._pilot.last_reading(nearest)
        return Outcome(nearest, goal.misses(nearest.figures_for(goal)), self._tuner.is_spent)

    def _can_give_way(self, goal: Goal, reading: Reading) -> bool:
        return bool(goal.bounds and goal.gap(reading.figures_for(goal))) and not self._tuner.is_spent

    def _pursued(self, goal: Goal, reading: Reading | None, *, must_move: bool = False) -> Reading:
        """The first reading that meets the goal, or else the nearest."""
        self._tuner.take(reading.file if reading else self._first_file)
        # An interval may hold several members of a family, and each must still move to its own RTP.
        if (
            reading
            and not (must_move and abs(reading.likely_rtp - goal.rtp) > goal.tolerance)
            and _meets(reading, goal)
        ):
            return reading
        readings: list[Reading] = [reading] if reading else []
        failures = 0
        for passes in range(_MOST_PASSES):
            reading, has_arrived = self._after_pass(goal, reading, passes)
            if _meets(reading, goal):
                return self._centred(goal, reading) if self._pilot.can_step_finely else reading
            is_closing_in = all(
                _distance(reading, goal) < _PROGRESS * _distance(each, goal) for each in readings
            )
            readings.append(reading)
            # A search that failed on a guess is worth another try, from a new reading.
            failures = 0 if has_arrived else 1 if is_closing_in else failures + 1
            if failures > self._pilot.is_guessing or self._tuner.is_spent:
                break
        return min(reversed(readings), key=lambda each: _distance(each, goal))

    def _centred(self, goal: Goal, reading: Reading) -> Reading:
        """The edge of a wide interval reaches the target while the game is still points away from it."""
        latest = reading
        for _ in range(_MOST_CENTRINGS):
            is_centred = abs(reading.likely_rtp - goal.rtp) <= max(goal.tolerance, _CENTRE * reading.doubt)
            if is_centred or self._tuner.is_spent:
                break
            latest, _ = self._after_pass(goal, latest, 0)
            if _meets(latest, goal):
                reading = min(latest, reading, key=lambda each: abs(each.likely_rtp - goal.rtp))
        return reading

    def _after_pass(self, goal: Goal, before: Reading | None, passes: int) -> tuple[Reading, bool]:
        """Also tells whether the search arrived, by its forecast."""
        tuner, pilot = self._tuner, self._pilot
        if before:
            pilot.sharpen(tuner.sketcher, goal, before, passes)
            if anchor := tuner.sketch():
                tuner.forecast = Forecast(before, anchor, pilot.gain)
        has_arrived = approach(tuner, pilot.aim(goal, before))
        if not (expected := tuner.figures()):
            raise InputError(
                "No strips were found on which every bonus can both start and end. Check the triggers."
            )
        if before and before.is_final and tuner.file == before.file:
            return before, False
        return pilot.next_reading(tuner.file, before, expected["rtp"]), has_arrived


def _meets(reading: Reading, goal: Goal) -> bool:
    return reading.is_final and not _distance(reading, goal)


def _distance(reading: Reading, goal: Goal) -> float:
    return goal.distance(reading.figures_for(goal))
