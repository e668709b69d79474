"""The round record: a round played at a stake, with its draws and its events."""

from collections.abc import Sequence

from py_maths.core.draws import RecordingDraws, ReplayedDraws, SeededDraws
from py_maths.core.errors import InputError
from py_maths.core.json_data import Json
from py_maths.core.seeds import checked_seed
from py_maths.round.game import Game
from py_maths.round.tree import Round, events_of, play
from py_maths.steering.scenarios import find_round
from py_maths.steering.scripts import scripted_round

RECORD_FORMAT = 1


def play_round(
    game: Game,
    *,
    bet: int | None = None,
    lines: int | None = None,
    seed: int | str | None = None,
    scenario: str | None = None,
    script: Json | None = None,
) -> Json:
    """Play one round. The same arguments give the same record on every platform."""
    machine = game.machine(lines)
    bet = game.checked_bet(bet, machine.lines)
    seed = checked_seed(seed)
    if script is not None:
        if scenario is not None:
            raise InputError("A round follows a scenario or a script. Give only one.")
        (played, results), scenario = scripted_round(game, machine, script, seed), "script"
    elif scenario is not None:
        played, results = find_round(game, machine, str(scenario), seed)
    else:
        draws = RecordingDraws(SeededDraws(seed))
        played, results = play(game, machine, draws), draws.results
    return {**_record(game, bet, machine.lines, played, results), "seed": str(seed), "scenario": scenario}


def replay_round(
    game: Game, draws: Sequence[int], *, bet: int | None = None, lines: int | None = None
) -> Json:
    """Play a record's `draws` again."""
    if not isinstance(draws, list | tuple):
        raise InputError("`draws` must be a list of whole numbers.")
    machine, source = game.machine(lines), ReplayedDraws(draws)
    played = play(game, machine, source)
    source.check_all_used()
    return _record(game, game.checked_bet(bet, machine.lines), machine.lines, played, draws)


def _record(game: Game, bet: int, lines: int, played: Round, draws: Sequence[int]) -> Json:
    machine = game.machine(lines)
    return {
        "format": RECORD_FORMAT,
        "game": game.name,
        "game_hash": game.hash,
        "bet": bet,
        "lines": lines,
        "seed": None,
        "scenario": None,
        "draws": list(draws),
        "win": played.win * (bet // machine.units),
        "events": events_of(game, machine, played, bet),
    }
