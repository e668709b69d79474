"""`py-maths par`."""

from datetime import timedelta
from time import monotonic
from typing import Annotated

import typer

from py_maths.apps.cli.common import (
    EffortOption,
    JsonOption,
    LinesOption,
    ModeOption,
    check_output,
    opened_game,
)
from py_maths.apps.cli.par_comparison import compared
from py_maths.apps.cli.par_output import deliver_par
from py_maths.apps.cli.progress import Stages
from py_maths.apps.cli.reels import ReelsOption, game_text_with
from py_maths.apps.cli.report_output import OutputOption, deliver
from py_maths.apps.cli.sharing import SchedulerOption, WorkersOption, quieten_dask, workers_or_cores
from py_maths.core.errors import InputError
from py_maths.core.json_data import Json
from py_maths.documents.files import SUFFIXES
from py_maths.pricing.full_cycle import FullCycle
from py_maths.pricing.sheet import par_sheet
from py_maths.round.game import Game


def par(
    games: Annotated[
        list[str],
        typer.Argument(
            metavar="GAME...", help="A game file, or a shipped game's name. Give several to compare them."
        ),
    ],
    *,
    lines: LinesOption = None,
    mode: ModeOption = None,
    brief: Annotated[
        bool, typer.Option("--brief", help="Leave out the whole round and sessions, unless a cap needs them.")
    ] = False,
    full_cycle: Annotated[
        bool, typer.Option("--full-cycle", help="Visit every stop of a game with cascades or clusters.")
    ] = False,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    effort: EffortOption = 1,
    reels: ReelsOption = None,
    as_json: JsonOption = False,
    output: OutputOption = None,
) -> None:
    """Price a game, exactly where it can be: its PAR sheet. Several games are set side by side."""
    check_output(output, SUFFIXES)
    if not full_cycle and (workers is not None or scheduler is not None):
        raise InputError(
            "--workers and --scheduler share out a full cycle. Add --full-cycle, or leave them out."
        )
    quieten_dask(scheduler)

    def sheet_of(game: Game) -> Json:
        with Stages() as stages:
            cycle = full_cycle and FullCycle(
                workers_or_cores(workers), scheduler, _CycleProgress(stages).show
            )
            return par_sheet(game, lines=lines, mode=mode, brief=brief, full_cycle=cycle, effort=effort)

    if len(games) == 1:
        text = game_text_with(games[0], reels)
        deliver_par(sheet_of(opened_game(text)), text, output, as_json=as_json)
    else:
        sheets, document = compared(games, sheet_of, reels=reels, lines=lines, mode=mode)
        deliver(sheets, document, output, as_json=as_json)


class _CycleProgress:
    def __init__(self, stages: Stages) -> None:
        self._stages = stages

    def show(self, done: int, total: int) -> None:
        words = f"{done:,} of {total:,} stops"
        if not done:
            self._started = monotonic()
        elif done < total:
            words += (
                f", about {timedelta(seconds=round((monotonic() - self._started) * (total / done - 1)))} left"
            )
        self._stages.show(done, total, words)
