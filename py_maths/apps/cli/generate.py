"""`py-maths generate`."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from py_maths.apps.cli.common import EffortOption, GameArgument, check_output, opened_game, write_whole
from py_maths.core.errors import InputError
from py_maths.generation import TunedGame, generate_family
from py_maths.generation.generator import TUNING_EFFORT
from py_maths.loading.text import game_text, parsed
from py_maths.reports.tuning import rtp_label, rtp_words, tuning_sentences

_OUTPUT_HELP = "The game file to write, or a directory for a file of each RTP."
_RTP_HELP = "Such as 0.96. Repeat it for a family. Default: the file's target."
_CHANGE_HELP = (
    "What may move: strips (the default), bonus_strips, coin_weights or respin_weights. "
    "Repeat it for several."
)
_KEEP_HELP = "A symbol whose counts must not change. Repeat it for several."
_TOLERANCE_HELP = "How far the RTP may be from its target. Default: 0.00005."
_KEEP_BEST_HELP = "Where a target is missed, write the nearest game, and say what it misses."


def generate(
    game: GameArgument,
    *,
    output: Annotated[str, typer.Option("--output", "-o", help=_OUTPUT_HELP, metavar="OUT.json|DIR")],
    rtp: Annotated[list[float] | None, typer.Option(help=_RTP_HELP, metavar="N")] = None,
    change: Annotated[list[str] | None, typer.Option(help=_CHANGE_HELP, metavar="PART")] = None,
    keep: Annotated[list[str] | None, typer.Option(help=_KEEP_HELP, metavar="SYMBOL")] = None,
    sigma_min: Annotated[float | None, typer.Option(help="The least sigma of a round.", metavar="N")] = None,
    sigma_max: Annotated[float | None, typer.Option(help="The most sigma of a round.", metavar="N")] = None,
    tolerance: Annotated[float | None, typer.Option(help=_TOLERANCE_HELP, metavar="N")] = None,
    keep_best: Annotated[bool, typer.Option("--keep-best", help=_KEEP_BEST_HELP)] = False,
    seed: Annotated[str, typer.Option(help="Another seed gives other strips.", metavar="N")] = "0",
    effort: EffortOption = TUNING_EFFORT,
) -> None:
    """Make reel strips that meet a target, or retune a game to one RTP or several."""
    from rich.console import Console

    text, rtps = game_text(game), rtp or []
    path_for = _destination(output, game, text, rtps)
    given = {
        "change": change and _listed(change, known=()),
        "keep": keep and _listed(keep, known=parsed(text).get("symbols", ())),
        "sigma_min": sigma_min,
        "sigma_max": sigma_max,
        "tolerance": tolerance,
    }
    target = {key: value for key, value in given.items() if value is not None}
    status, failures = Console(stderr=True).status("Pricing"), []

    def show(wanted: float, games: int, nearest: float) -> None:
        status.update(f"Tuning to {rtp_label(wanted)}%: {games:,} games priced, nearest RTP {nearest:.4%}")

    with status:
        for tuned in generate_family(text, rtps, target=target, seed=seed, on_progress=show, effort=effort):
            status.stop()
            if tuned.failure and not keep_best:
                failures.append(f"{path_for(tuned.rtp)} was not written. {tuned.failure}")
            else:
                _write(tuned, path_for(tuned.rtp))
            status.start()
    if failures:
        raise InputError("\n".join(failures) + " Add --keep-best to write the nearest game.")


def _listed(options: Sequence[str], known: object) -> list[str]:
    """One option may list several names between commas, unless the whole of it is a known name."""
    whole = known if isinstance(known, dict) else {}
    lists = ([option] if option in whole else map(str.strip, option.split(",")) for option in options)
    return list(dict.fromkeys(name for names in lists for name in names))


def _destination(output: str, game: str, text: str, rtps: Sequence[float]) -> Callable[[float], Path]:
    """The file for each RTP. A slip in the path is refused now, so that it does not waste the work."""
    path = Path(output)
    is_folder = os.path.isdir(path) or output.endswith(("/", os.sep))  # noqa: PTH112 - it never raises
    if not is_folder and (len(rtps) < 2 or path.suffix.lower() == ".json"):
        if len(set(rtps)) > 1:
            raise InputError(
                f"Several RTPs need a file each. Give -o a directory, such as {path.with_suffix('')}."
            )
        check_output(path, [path.suffix.lower()])
        return lambda _: path
    existing = next(each for each in [path, *path.absolute().parents] if os.path.lexists(each))
    if not os.access(f"{existing}{os.sep}", os.W_OK):
        raise InputError(f"Cannot write {path}: {existing} is not a directory that can be written to.")
    return lambda rtp: path / f"{_family_name(game, text)}-{rtp_label(rtp)}.json"


def _family_name(game: str, text: str) -> str:
    """A member that is tuned again gives up its own RTP's label."""
    name, own_rtp = Path(game).name.removesuffix(".json"), parsed(text).get("target", {}).get("rtp")
    return name.removesuffix(f"-{rtp_label(own_rtp)}") if own_rtp else name


def _write(tuned: TunedGame, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
    write_whole(path, tuned.text.encode())
    lengths = ", ".join(str(len(strip.symbols)) for strip in opened_game(tuned.text).base.strips)
    typer.echo(f"Wrote {path}: RTP {rtp_words(tuned.figures)}, on reels of {lengths} stops.")
    if tuned.misses:
        typer.echo(f"  It is the nearest game found, and misses its target: {'; '.join(tuned.misses)}.")
    for sentence in tuning_sentences(tuned.figures):
        typer.echo(f"  {sentence}")
