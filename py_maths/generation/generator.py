"""From a game file with a target to one that meets it, or to a family that meet several."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from py_maths.core.errors import GameFileError, InputError
from py_maths.core.json_data import Json
from py_maths.core.rng import Isaac
from py_maths.core.seeds import checked_seed
from py_maths.generation.pilots import pilot_for
from py_maths.generation.pursuit import Outcome, Pursuit
from py_maths.generation.reading import Reading
from py_maths.generation.start import starting_point
from py_maths.loading.games import checked_file, parse_game
from py_maths.loading.shape import check_shape
from py_maths.loading.target import read_target
from py_maths.loading.text import formatted, parsed
from py_maths.model.file_part import FilePart
from py_maths.odds.budget import TooLargeError
from py_maths.pricing.sheet import check_effort

TUNING_EFFORT = 4
_MOST_RTP = 10
_MOST_MEMBERS = 20


class TunedGame(NamedTuple):
    rtp: float
    """The one that was asked for."""
    text: str
    """The game file that meets the target, or else the nearest that was found."""
    misses: list[str]
    """A clause for each part of the target that it does not meet."""
    figures: Json
    """Its RTP and where that comes from, under the keys of a PAR sheet."""
    failure: str | None
    """What it misses and what to try, in sentences."""


class TargetMissedError(InputError):
    """No game was found that meets the target. `nearest` is the best that was."""

    def __init__(self, nearest: TunedGame) -> None:
        super().__init__(nearest)
        self.nearest = nearest

    def __str__(self) -> str:
        return str(self.nearest.failure)


def generate(
    text: str,
    *,
    rtp: float | None = None,
    seed: int | str | None = None,
    on_progress: Callable[[int, float], object] | None = None,
    change: Sequence[str] | None = None,
    effort: float = TUNING_EFFORT,
    target: Mapping[str, object] | None = None,
) -> str:
    """The game file, tuned. `rtp`, `change` and the keys of `target` override the file's target.

    The RTP is the base mode's, after any cap. `on_progress` gets the games priced, and the best RTP so far.
    With cascades or clusters, `effort` is that of the estimate whose interval must hold the target.
    """
    parts = [change] if isinstance(change, str) else change
    (tuned,) = generate_family(
        text,
        [] if rtp is None else [rtp],
        target={**(target or {}), **({} if parts is None else {"change": list(dict.fromkeys(parts))})},
        seed=seed,
        on_progress=lambda _, games, nearest: on_progress and on_progress(games, nearest),
        effort=effort,
        with_modes=False,
    )
    if tuned.misses:
        raise TargetMissedError(tuned)
    return tuned.text


def generate_family(
    text: str,
    rtps: Sequence[float],
    *,
    target: Mapping[str, object] | None = None,
    seed: int | str | None = None,
    on_progress: Callable[[float, int, float], object] | None = None,
    effort: float = TUNING_EFFORT,
    with_modes: bool = True,
) -> Iterator[TunedGame]:
    """A game for each RTP, as soon as it is found, or with none for the file's own.

    Each starts from the nearest of those before it, so they differ little, and come nearest first.
    A key of `target` that is None is taken out of the file's. `on_progress` gets the RTP in hand, and then
    as for `generate`. `with_modes` adds the return of each other mode to the figures.
    """
    original = checked_file(text)
    file = _with_target(original, target or {})
    waiting = _checked_rtps(file, rtps)
    check_effort(effort)
    rng, own_rtp, rtp = (
        Isaac(checked_seed(seed or 0)),
        original.value.get("target", {}).get("rtp"),
        waiting[0],
    )

    def tell(games: int, nearest: float) -> None:
        if on_progress:
            on_progress(rtp, games, nearest)

    try:
        pilot = pilot_for(file, effort, with_modes=with_modes)
        pursuit = Pursuit(starting_point(file, rtp), pilot, rng, tell)
        made: dict[float, Reading] = {}
        if first := pursuit.first:
            waiting.sort(key=lambda each: abs(each - first.likely_rtp))
        for rtp in waiting:
            start = made[_nearest(list(made), rtp)] if made else first
            outcome = pursuit.tuned(rtp, start, is_own_target=not made and rtp == own_rtp)
            if not outcome.misses:
                made[rtp] = outcome.reading
            yield _tuned_game(rtp, outcome)
    except TooLargeError:
        raise InputError(
            "This game is too large to price exactly, so it cannot be tuned. Use fewer steps."
        ) from None


def _nearest(rtps: Sequence[float], rtp: float) -> float:
    return min(rtps, key=lambda each: abs(each - rtp))


def _tuned_game(rtp: float, outcome: Outcome) -> TunedGame:
    document, misses = outcome.reading.file.value, "; ".join(outcome.misses)
    others = {key: value for key, value in document["target"].items() if key != "rtp"}
    text = formatted({**document, "target": {"rtp": rtp, **others}}) + "\n"
    parse_game(text)
    failure = (
        f"The search ran out of work: {misses}. Start from strips nearer the target."
        if outcome.is_spent
        else f"The target is out of reach: {misses}. Loosen it, let more change, or change the pays."
    )
    return TunedGame(rtp, text, outcome.misses, outcome.reading.split, failure if misses else None)


def _with_target(file: FilePart, given: Mapping[str, object]) -> FilePart:
    target = {
        key: value for key, value in {**file.value.get("target", {}), **given}.items() if value is not None
    }
    # Through JSON, so that what was given is checked just as a file's target is.
    document = {**file.value, **parsed(json.dumps({"target": target}))}
    check_shape(document)
    read_target(file := replace(file, value=document))
    return file


def _checked_rtps(file: FilePart, rtps: Sequence[float]) -> list[float]:
    if not rtps and "rtp" not in file.value["target"]:
        raise GameFileError(("target", "rtp"), "there is no RTP to aim for. Add one here, or give --rtp.")
    if not all(0 < rtp <= _MOST_RTP for rtp in rtps):
        raise InputError(f"An RTP is above 0 and at most {_MOST_RTP}. Write 0.96 for 96%.")
    if len(set(rtps)) > _MOST_MEMBERS:
        raise InputError(f"A family has at most {_MOST_MEMBERS} RTPs.")
    return list(dict.fromkeys(rtps)) or [file.value["target"]["rtp"]]
