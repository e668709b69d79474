"""Scripted rounds: a tester names the reel stops, and whatever a kind of bonus lets a script decide."""

from math import gcd

from py_maths.bonuses.kind import Direction
from py_maths.bonuses.registry import KINDS
from py_maths.core.draws import RecordingDraws, SeededDraws
from py_maths.core.errors import InputError, quoted
from py_maths.round.game import Game
from py_maths.round.leaning import PAID_SPIN, LeaningDraws, PendingDraw, towards_trigger
from py_maths.round.purchase import delivers
from py_maths.round.tree import PlayedSpin
from py_maths.spin.machine import Machine

_BONUS_KEYS = {key.name: key for kind in KINDS.values() for key in kind.script_keys}
_EXAMPLES = "".join(f', "{key.name}": {key.example}' for key in _BONUS_KEYS.values())
_SHAPE = (
    f'A script is {{"stops": [one for each reel]{_EXAMPLES}}}. '
    'Where reels vary in height, it may give "heights": [one for each reel].'
)
_REEL_KEYS = {"stops", "heights"}


def scripted_round(game: Game, machine: Machine, script: object, seed: int) -> tuple[PlayedSpin, list[int]]:
    """Whatever the script leaves open, such as coin values, comes from the seed."""
    if (
        not isinstance(script, dict)
        or not _REEL_KEYS & set(script)
        or set(script) - {*_REEL_KEYS, *_BONUS_KEYS}
    ):
        raise InputError(_SHAPE)
    stops = _read_stops(script["stops"], machine) if "stops" in script else None
    heights = _read_heights(script["heights"], machine) if "heights" in script else None
    directions = [_direction(game, key, script[key]) for key in _BONUS_KEYS if key in script]

    def to_stops(draw: PendingDraw) -> list[int] | None:
        if draw.choice.label != "stop" or draw.spin:
            return None
        reel, length = draw.reel, len(machine.paid.strips[draw.reel].symbols)
        fitting = [
            weight
            * (not stops or drawn % length == stops[reel])
            * (not heights or len(view) == heights[reel])
            for drawn, (view, weight) in enumerate(zip(draw.choice.options, draw.choice.weights, strict=True))
        ]
        divisor = gcd(*fitting)
        return [weight // divisor for weight in fitting]

    leans = [to_stops, *(direction.lean for direction in directions)]
    if bought := game.bought(machine.mode):
        leans.append(towards_trigger(game.base, bought.trigger, PAID_SPIN))
    draws = RecordingDraws(LeaningDraws(SeededDraws(seed), leans, len(game.base.rows), effort=0))
    played = game.play(machine, draws)
    if not delivers(game, machine, played):
        raise InputError(
            f"The script's stops do not start the bonus that the mode {quoted(machine.mode.name)} buys. "
            "Give stops that do, or leave the mode out."
        )
    for direction in directions:
        direction.check(played)
    return played, draws.results


def _direction(game: Game, key: str, value: object) -> Direction:
    direction = _BONUS_KEYS[key].read(value, game.bonuses)
    if direction is None:
        raise InputError(_SHAPE)
    return direction


def _read_stops(stops: object, machine: Machine) -> list[int]:
    strips = machine.paid.strips
    if not isinstance(stops, list) or len(stops) != len(strips):
        raise InputError(f"The script needs {len(strips)} stops, one for each reel.")
    for reel, (stop, strip) in enumerate(zip(stops, strips, strict=True)):
        if type(stop) is not int or not 0 <= stop < len(strip.symbols):
            raise InputError(f"Reel {reel} has no stop {quoted(stop)}. Use 0 to {len(strip.symbols) - 1}.")
        if not strip.weights[stop]:
            raise InputError(f"Stop {stop} of reel {reel} has a weight of zero, so it never lands.")
    return stops


def _read_heights(heights: object, machine: Machine) -> list[int]:
    game = machine.game
    if not isinstance(heights, list) or len(heights) != len(game.rows):
        raise InputError(f"The script needs {len(game.rows)} heights, one for each reel.")
    for reel, height in enumerate(heights):
        possible = [each for each, _ in game.heights_of(reel)]
        if type(height) is not int or height not in possible:
            choices = ", ".join(map(str, possible))
            raise InputError(f"Reel {reel} is never {quoted(height)} rows tall. Use one of: {choices}.")
    return heights
