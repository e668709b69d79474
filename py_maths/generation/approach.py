"""One pass towards a goal, in which each part that may change takes its turn."""

from math import inf

from py_maths.generation.goal import Goal
from py_maths.generation.tuner import Tuner
from py_maths.loading.target import Bound

_TRADE = 0.03
"""The share of the RTP that one part hands to another."""
_MOST_TRADES = 16
_MOST_FAILED_TRADES = 3
_ROUGH_TOLERANCE = 0.001


def approach(tuner: Tuner, goal: Goal) -> bool:
    """Tells whether the forecast now meets the goal."""
    if len(tuner.moves) > 1:
        # Only the last move need be fine, and sigma is best left until the return has been shared out.
        rough = goal.without([bound for bound in goal.bounds if bound.figure == "sigma"])
        rough = rough._replace(tolerance=max(goal.tolerance, _ROUGH_TOLERANCE))
        _share_out(tuner, rough)
        _trade_for_sigma(tuner, goal, rough)
    for move in reversed(tuner.moves):
        if goal.distance(tuner.figures()):
            move(goal)
    return not goal.distance(tuner.figures())


def _share_out(tuner: Tuner, goal: Goal) -> None:
    for place, move in enumerate(tuner.moves):
        figures = tuner.figures()
        now = figures["rtp"] if figures else goal.rtp
        move(goal._replace(rtp=now + (goal.rtp - now) / (len(tuner.moves) - place)))


def _trade_for_sigma(tuner: Tuner, goal: Goal, rough: Goal) -> None:
    """Return is handed between the first part and each other. In a bonus it widens the spread of wins."""
    of_sigma = goal.without(rough.bounds)
    if not (figures := tuner.figures()):
        return
    for move in reversed(tuner.moves[1:]):
        is_too_high = any(figures["sigma"] > bound.high for bound in of_sigma.bounds)
        step, failures = _TRADE * goal.rtp * (-1 if is_too_high else 1), 0
        for _ in range(_MOST_TRADES):
            if not (breach := of_sigma.breach(figures)) or failures == _MOST_FAILED_TRADES:
                break
            before = tuner.file
            move(rough._replace(rtp=goal.rtp + step))
            # Left to itself, the search might pay for the step by undoing it, with a rarer bonus.
            halfway = (figures["sigma"] + (tuner.figures() or figures)["sigma"]) / 2
            held = Bound("sigma", None, *((0.0, halfway) if is_too_high else (halfway, inf)))
            tuner.moves[0](rough._replace(bounds=[*rough.bounds, held]))
            after = tuner.figures()
            if after and not rough.gap(after) and of_sigma.breach(after) < breach:
                figures = after
            else:
                tuner.take(before)
                step, failures = -step / 2, failures + 1
