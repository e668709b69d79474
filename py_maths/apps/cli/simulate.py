"""`py-maths simulate`."""

from typing import Annotated

import typer

from py_maths.apps.cli.common import (
    GameArgument,
    JsonOption,
    LinesOption,
    ModeOption,
    SeedOption,
    check_output,
    opened_game,
)
from py_maths.apps.cli.progress import progress
from py_maths.apps.cli.reels import ReelsOption, game_text_with
from py_maths.apps.cli.report_output import OutputOption, deliver
from py_maths.apps.cli.sharing import SchedulerOption, WorkersOption, quieten_dask, workers_or_cores
from py_maths.documents.files import SUFFIXES
from py_maths.pricing import simulation
from py_maths.reports.simulation import Trail, simulation_document


def simulate(
    game: GameArgument,
    *,
    rounds: Annotated[int, typer.Option(help="How many rounds to play.", metavar="N")],
    seed: SeedOption = None,
    lines: LinesOption = None,
    mode: ModeOption = None,
    reels: ReelsOption = None,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
    output: OutputOption = None,
) -> None:
    """Play many rounds and measure the game. Ctrl-C reports the rounds done."""
    check_output(output, SUFFIXES)
    quieten_dask(scheduler)
    loaded, trail = opened_game(game_text_with(game, reels)), Trail()
    with progress(rounds) as show:

        def on_progress(done: int, rtp: float, interval: tuple[float, float]) -> None:
            trail.note(done, rtp, interval)
            show(done, f"{done:,} of {rounds:,} rounds, RTP {rtp:.2%} ± {interval[1] - rtp:.2%}")

        report = simulation.simulate(
            loaded,
            rounds,
            seed=seed,
            lines=lines,
            mode=mode,
            workers=workers_or_cores(workers),
            scheduler=scheduler,
            on_progress=on_progress,
        )
    if report["rounds"]:
        deliver(report, simulation_document(report, trail), output, as_json=as_json)
    if "failure" in report:
        typer.echo(f"Error: {report['failure']} {report['rounds']:,} rounds were done.", err=True)
        raise typer.Exit(1)
    if not report["rounds"]:
        raise typer.Abort
