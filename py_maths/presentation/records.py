"""The round record: a round played for a wager, with its draws and its events."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from py_maths.core.draws import RecordingDraws, ReplayedDraws, SeededDraws
from py_maths.core.errors import InputError, quoted
from py_maths.core.json_data import Count, Json, Money
from py_maths.core.seeds import checked_seed
from py_maths.model.modes import BASE_MODE
from py_maths.round.corrections import uncorrected
from py_maths.round.event_log import EventLog
from py_maths.round.events import Event
from py_maths.round.game import Game
from py_maths.round.purchase import delivers, draws_in_mode
from py_maths.round.telling import add_round
from py_maths.round.tree import PlayedSpin
from py_maths.round.wager import Wager
from py_maths.steering.scenarios import find_round, seed_worth_showing
from py_maths.steering.scripts import scripted_round


class RoundRecord(TypedDict):
    """Money is in minor units. Reels and rows count from 0."""

    format: Literal[1]
    game: str
    game_hash: str
    bet: Money
    lines: Count
    """0 for a game with no paylines."""
    mode: NotRequired[str]
    """Left out for the base mode, as `stake` is."""
    stake: NotRequired[Money]
    """What the round cost. Without it, the bet."""
    seed: Annotated[str, ("pattern", "^[0-9]+$")] | None
    """Null for a replay."""
    scenario: str | None
    """Its name, or "script" for a scripted round."""
    draws: list[Count]
    win: Money
    events: Annotated[list[Event], ("minItems", 2)]
    predates: NotRequired[str]
    """On the replay of a round that was played before a correction to the maths, a sentence that says so."""


def play_round(
    game: Game,
    *,
    bet: int | None = None,
    lines: int | None = None,
    seed: int | str | None = None,
    scenario: str | None = None,
    script: Json | None = None,
    mode: str | None = None,
) -> Json:
    """Play one round. The same arguments give the same record on every platform."""
    wager = game.wager(bet, lines, mode)
    machine, is_seeded, seed = game.machine(wager.lines, mode), seed is not None, checked_seed(seed)
    if script is not None:
        if scenario is not None:
            raise InputError("A round follows a scenario or a script. Give only one.")
        (played, results), scenario = scripted_round(game, machine, script, seed), "script"
    elif scenario is not None:
        if not is_seeded:
            seed = seed_worth_showing(game, machine, str(scenario), seed)
        played, results = find_round(game, machine, str(scenario), seed)
    else:
        draws = RecordingDraws(draws_in_mode(game, machine)(SeededDraws(seed)))
        played, results = game.play(machine, draws), draws.results
    return {**_record(game, wager, played, results), "seed": str(seed), "scenario": scenario}


def replay_round(
    game: Game,
    draws: Sequence[int],
    *,
    bet: int | None = None,
    lines: int | None = None,
    mode: str | None = None,
) -> Json:
    """Play a record's `draws` again. One from before a correction to the maths plays as it did then."""
    if not isinstance(draws, list | tuple):
        raise InputError("`draws` must be a list of whole numbers.")
    wager = game.wager(bet, lines, mode)
    try:
        return dict(_replayed(game, wager, draws))
    except InputError:
        if earlier := uncorrected(game):
            return {**_replayed(earlier.game, wager, draws), "predates": earlier.notice}
        raise


def stake_of(record: Json) -> int:
    return int(record["stake" if "stake" in record else "bet"])


def wager_of(record: Json) -> Json:
    """The keywords that play or replay a record as it was staked."""
    return {"bet": record["bet"], "lines": record["lines"], "mode": record.get("mode")}


def _replayed(game: Game, wager: Wager, draws: Sequence[int]) -> RoundRecord:
    source, machine = ReplayedDraws(draws), game.machine(wager.lines, wager.mode.name)
    played = game.play(machine, source)
    source.check_all_used()
    if not delivers(game, machine, played):
        raise InputError(
            f"These draws do not fit the mode {quoted(wager.mode.name)}: they do not start its bonus."
        )
    return _record(game, wager, played, draws)


def _record(game: Game, wager: Wager, played: PlayedSpin, draws: Sequence[int]) -> RoundRecord:
    log = EventLog(wager, game.machine(wager.lines).units)
    add_round(log, played)
    record = RoundRecord(
        format=1,
        game=game.name,
        game_hash=game.hash,
        bet=wager.bet,
        lines=wager.lines,
        seed=None,
        scenario=None,
        draws=list(draws),
        win=log.from_units(played.total),
        events=log.events,
    )
    return record if wager.mode is BASE_MODE else {**record, "mode": wager.mode.name, "stake": wager.stake}
