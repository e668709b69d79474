"""Scripted rounds: a tester names the reel stops, and the cells where coins land on each respin."""

from typing import Any

from py_maths.bonuses.hold_and_win.bonus import HoldAndWin, HoldOutcome
from py_maths.core.draws import RecordingDraws, SeededDraws
from py_maths.core.errors import InputError, quoted
from py_maths.round.game import Game
from py_maths.round.leaning import LeaningDraws, PendingDraw
from py_maths.round.tree import Round, play
from py_maths.spin.machine import Machine
from py_maths.symbols import Cell

_SHAPE = 'A script is {"stops": [one for each reel], "respins": [[{"col": 0, "row": 1}, …], …]}.'


def scripted_round(game: Game, machine: Machine, script: object, seed: int) -> tuple[Round, list[int]]:
    """Whatever the script leaves open, such as coin values, comes from the seed.

    With `respins` given, no other coin lands. Without it, the respins are left to chance.
    """
    if not isinstance(script, dict) or "stops" not in script or not set(script) <= {"stops", "respins"}:
        raise InputError(_SHAPE)
    stops = _read_stops(script["stops"], machine)
    respins = _read_respins(script["respins"]) if "respins" in script else None
    coins = {id(bonus.alphabet): bonus.symbol for bonus in game.bonuses if isinstance(bonus, HoldAndWin)}

    def lean(draw: PendingDraw) -> list[int] | None:
        choice, spot = draw.choice, draw.spot
        if choice.label == "stop" and draw.spin == 0:
            return [stop == stops[draw.reel] for stop in range(len(choice.options))]
        if spot is None or respins is None:
            return None
        is_coin = spot.respin < len(respins) and spot.cell in respins[spot.respin]
        options = zip(choice.options, choice.weights, strict=True)
        return [weight * ((option == coins[id(choice)]) == is_coin) for option, weight in options]

    draws = RecordingDraws(LeaningDraws(SeededDraws(seed), [lean], len(stops), effort=0))
    played = play(game, machine, draws)
    if respins is not None:
        _check_followed(respins, played)
    return played, draws.results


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


def _read_respins(respins: Any) -> list[set[Cell]]:  # noqa: ANN401 - any JSON
    try:
        return [{(cell["col"], cell["row"]) for cell in cells} for cells in respins]
    except (KeyError, TypeError):
        raise InputError(_SHAPE) from None


def _check_followed(respins: list[set[Cell]], played: Round) -> None:
    holds = [outcome for _, outcome in played.bonuses if isinstance(outcome, HoldOutcome)]
    if not holds:
        if respins:
            raise InputError("The script has respins, but its stops do not start hold-and-win.")
        return
    landed = [set(respin.new_coins) for respin in holds[0].respins]
    if any(respins[len(landed) :]):
        raise InputError(f"The bonus is over after {len(landed)} respins, but the script lands coins later.")
    for number, (wanted, got) in enumerate(zip(respins, landed, strict=False), start=1):
        if wanted != got:
            col, row = min(wanted ^ got, key=str)
            raise InputError(
                f"Respin {number} cannot go as scripted at col {quoted(col)}, row {quoted(row)}: "
                "the cell is held or off the board, or the game's weights forbid it."
            )
