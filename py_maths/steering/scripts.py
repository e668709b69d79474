"""Scripted rounds: a tester names the reel stops, and whatever a kind of bonus lets a script decide."""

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
_SHAPE = f'A script is {{"stops": [one for each reel]{_EXAMPLES}}}.'


def scripted_round(game: Game, machine: Machine, script: object, seed: int) -> tuple[PlayedSpin, list[int]]:
    """Whatever the script leaves open, such as coin values, comes from the seed."""
    if not isinstance(script, dict) or "stops" not in script or not set(script) <= {"stops", *_BONUS_KEYS}:
        raise InputError(_SHAPE)
    stops = _read_stops(script["stops"], machine)
    directions = [_direction(game, key, script[key]) for key in _BONUS_KEYS if key in script]

    def to_stops(draw: PendingDraw) -> list[int] | None:
        if draw.choice.label != "stop" or draw.spin:
            return None
        return [stop == stops[draw.reel] for stop in range(len(draw.choice.options))]

    leans = [to_stops, *(direction.lean for direction in directions)]
    if bought := game.bought(machine.mode):
        leans.append(towards_trigger(game.base, bought.trigger, PAID_SPIN))
    draws = RecordingDraws(LeaningDraws(SeededDraws(seed), leans, len(stops), effort=0))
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
    reels = machine.paid.reels
    if not isinstance(stops, list) or len(stops) != len(reels):
        raise InputError(f"The script needs {len(reels)} stops, one for each reel.")
    for reel, (stop, choice) in enumerate(zip(stops, reels, strict=True)):
        if type(stop) is not int or not 0 <= stop < len(choice.options):
            raise InputError(f"Reel {reel} has no stop {quoted(stop)}. Use 0 to {len(choice.options) - 1}.")
        if not choice.weights[stop]:
            raise InputError(f"Stop {stop} of reel {reel} has a weight of zero, so it never lands.")
    return stops
