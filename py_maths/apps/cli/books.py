"""`py-maths books`."""

from pathlib import Path
from typing import Annotated

import typer

from py_maths.apps.cli.common import EffortOption, GameArgument, JsonOption, opened_game
from py_maths.apps.cli.progress import Stages
from py_maths.apps.cli.report_output import deliver
from py_maths.apps.cli.sharing import WorkersOption, workers_or_cores
from py_maths.apps.hosting.scratch import scratch_folder
from py_maths.books import USUAL_BOOKS
from py_maths.core.errors import InputError
from py_maths.loading.text import game_text
from py_maths.pricing.workers import WorkersLostError


def books(
    game: GameArgument,
    *,
    output: Annotated[Path, typer.Option("--output", "-o", help="The directory to write.", metavar="DIR")],
    rounds: Annotated[int, typer.Option(help="Books for each mode.", metavar="N")] = USUAL_BOOKS,
    seed: Annotated[str, typer.Option(help="Another seed gives other books.", metavar="N")] = "0",
    mode: Annotated[
        list[str] | None,
        typer.Option(help="Only this mode; it can be repeated. Default: all.", metavar="NAME"),
    ] = None,
    effort: EffortOption = 1,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write Stake Engine's files: books of rounds, and tables that give them the game's odds."""
    from py_maths.books import writing
    from py_maths.books.document import books_document, miss_sentences

    loaded = opened_game(game_text(game))
    order = writing.checked_order(loaded, rounds=rounds, seed=seed, modes=mode)
    stages = Stages()

    def show(name: str, done: int) -> None:
        stages.show(done, rounds, f"{name}: {done:,} of {max(done, rounds):,} books")

    try:
        output.mkdir(parents=True, exist_ok=True)
        # All is written to one side first, so that Ctrl-C or a full disk leaves earlier books whole.
        with scratch_folder(output) as scratch, stages:
            report = writing.write_books(
                order,
                scratch,
                effort=effort,
                workers=workers_or_cores(workers),
                on_progress=show,
            )
            for path in list(scratch.iterdir()):
                path.replace(output / path.name)
    except OSError as error:
        raise InputError(f"Cannot write {output}: {error.strerror or error}.") from None
    except WorkersLostError as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from None
    deliver(report, books_document(report), None, as_json=as_json)
    typer.echo(f"\nWrote {output}", err=as_json)
    for sentence in miss_sentences(report):
        typer.echo(f"Warning: {sentence}", err=True)
