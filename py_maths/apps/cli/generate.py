"""`py-maths generate`."""

from pathlib import Path
from typing import Annotated

import typer

from py_maths import generation
from py_maths.apps.cli.common import EffortOption, GameArgument, opened_game, write_whole
from py_maths.generation.generator import TUNING_EFFORT
from py_maths.generation.stand_in import needs_stand_in
from py_maths.loading.games import checked_file
from py_maths.loading.text import game_text
from py_maths.pricing.sheet import mode_returns
from py_maths.reports.tuning import tuning_sentences


def generate(
    game: GameArgument,
    *,
    output: Annotated[
        Path, typer.Option("--output", "-o", help="The game file to write.", metavar="OUT.json")
    ],
    rtp: Annotated[float | None, typer.Option(help="Such as 0.96. Default: the file's target.")] = None,
    change: Annotated[
        list[str] | None,
        typer.Option(
            help="What may move: strips (the default), bonus_strips, coin_weights or respin_weights. "
            "Repeat it for several.",
            metavar="PART",
        ),
    ] = None,
    seed: Annotated[str, typer.Option(help="Another seed gives other strips.", metavar="N")] = "0",
    effort: EffortOption = TUNING_EFFORT,
) -> None:
    """Make reel strips that meet a target, or retune a game."""
    from rich.console import Console

    parts = [part.strip() for each in change or () for part in each.split(",")] or None
    with Console(stderr=True).status("Pricing") as status:

        def show(games: int, nearest: float) -> None:
            status.update(f"{games:,} games priced, nearest RTP {nearest:.4%}")

        text = generation.generate(
            game_text(game), rtp=rtp, change=parts, seed=seed, on_progress=show, effort=effort
        )
    write_whole(output, text.encode())
    tuned = opened_game(text)
    split = mode_returns(tuned, effort=effort if needs_stand_in(checked_file(text)) else 1)
    lengths = ", ".join(str(len(strip.symbols)) for strip in tuned.base.strips)
    typer.echo(f"Wrote {output}: RTP {split['rtp']:.4%}, on reels of {lengths} stops.")
    for sentence in tuning_sentences(split):
        typer.echo(sentence)
