"""From a game file with a target to one that meets it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf

from py_maths.core.errors import GameFileError, InputError
from py_maths.core.json_data import Json
from py_maths.core.rng import Isaac
from py_maths.core.seeds import checked_seed
from py_maths.generation.first_counts import with_first_counts
from py_maths.generation.goal import TOLERANCE, Cut, Goal
from py_maths.generation.rings import ring_of
from py_maths.generation.stand_in import needs_stand_in, tuned_by_stand_in
from py_maths.generation.tuner import Move, Tuner
from py_maths.loading.checks import check_rules
from py_maths.loading.games import checked_file, parse_game, unchecked_game
from py_maths.loading.shape import check_shape
from py_maths.loading.text import formatted
from py_maths.model.file_part import FilePart
from py_maths.odds.budget import TooLargeError
from py_maths.round.game import Game

TUNING_EFFORT = 4
_MOST_RTP = 10
_MOST_DILUTION = 4
_FAR_TOO_HIGH = 1.6
_MOST_PASSES = 16
_PASSES_TO_SETTLE = 6
_SMALL_MISS = 10 * TOLERANCE


def generate(
    text: str,
    *,
    rtp: float | None = None,
    seed: int | str | None = None,
    on_progress: Callable[[int, float], object] | None = None,
    change: Sequence[str] | None = None,
    effort: float = TUNING_EFFORT,
) -> str:
    """The game file, tuned. `rtp` and `change` override the file's target, and the seed defaults to 0.

    The RTP is the base mode's, after any cap. `on_progress` gets the games priced, and the best RTP so far.
    With cascades or clusters, `effort` is that of the estimate whose interval must hold the target.
    """
    file = checked_file(text)
    target = _target(file, rtp, change)
    parts = target.get("change", ["strips"])
    if not _has_strips(file) and "strips" not in parts:
        raise GameFileError(
            ("target", "change"), 'the game has no strips yet. Add "strips" to what may change.'
        )
    try:
        start = _starting_point(file, target["rtp"]) if "strips" in parts else file
        check_rules(game := unchecked_game(start))
        start = _with_own_strips_in_modes(start, game) if "strips" in parts else start
        rng = Isaac(checked_seed(seed or 0))
        if needs_stand_in(file):
            tuned = tuned_by_stand_in(start, target, rng, effort, on_progress)
        else:
            tuner = Tuner(start, rng, on_progress)
            _tune(tuner, tuner.moves(parts), target["rtp"], shares_out=_has_strips(file))
            tuned = tuner.file
    except TooLargeError:
        raise InputError(
            "This game is too large to price exactly, so it cannot be tuned. Use fewer steps."
        ) from None
    generated = formatted({**tuned.value, "target": target}) + "\n"
    parse_game(generated)
    return generated


def _tune(tuner: Tuner, moves: Sequence[Move], rtp: float, *, shares_out: bool) -> None:
    """First each part takes its share of the gap. A cap moves with the game, so more passes may follow."""
    for place, move in enumerate(moves[:-1]):
        now = tuner.rtp() if shares_out else None
        move(now + (rtp - now) / (len(moves) - place) if now else rtp)
    for done in range(1, _MOST_PASSES + 2):
        has_arrived = any(move(rtp) for move in reversed(moves))
        failures, has_settled = tuner.failures(rtp), done >= _PASSES_TO_SETTLE
        if not failures or (has_arrived and has_settled and tuner.is_estimated):
            return
        if not has_arrived:
            break
        if done == _MOST_PASSES or (has_settled and abs((tuner.rtp() or 0) - rtp) > _SMALL_MISS):
            tuner.caps_each_candidate = True
    if tuner.is_spent:
        raise InputError(
            f"The search ran out of work: {'; '.join(failures)}. Start from strips nearer the target."
        )
    raise InputError(
        f"The target is out of reach: {'; '.join(failures)}. Loosen it, let more change, or change the pays."
    )


def _has_strips(file: FilePart) -> bool:
    return "reels" in file or "reel_counts" in file


def _starting_point(file: FilePart, rtp: float) -> FilePart:
    """With only a target, ordinary symbols are added in bulk while the special ones pay far too much."""
    for dilution in range(1, _MOST_DILUTION + 1):
        start = file if "reels" in file else with_first_counts(file, dilution)
        if (
            _has_strips(file)
            or needs_stand_in(file)
            or _rough_rtp(unchecked_game(start)) < rtp * _FAR_TOO_HIGH
        ):
            break
    return start


def _rough_rtp(game: Game) -> float:
    check_rules(game)
    goal = Goal(lambda _: (game.machine(), game), 0.0, [], Cut(), optional=())
    figures = goal.figures(tuple(map(ring_of, game.base.strips)))
    return figures[0] if figures else inf


def _with_own_strips_in_modes(file: FilePart, game: Game) -> FilePart:
    """A mode that only weights the base strips keeps those strips, since its weights would fit no others."""
    modes = {
        mode.name: {
            **file.value["modes"][mode.name],
            **({"reels": list(map(list, mode.reels))} if mode.reels else {}),
        }
        for mode in game.modes
    }
    return replace(file, value={**file.value, "modes": modes}) if modes else file


def _target(file: FilePart, rtp: float | None, change: Sequence[str] | None) -> Json:
    if rtp is not None and not 0 < rtp <= _MOST_RTP:
        raise InputError(f"An RTP is above 0 and at most {_MOST_RTP}. Write 0.96 for 96%.")
    given = {
        "rtp": rtp,
        "change": [change] if isinstance(change, str) else change and list(dict.fromkeys(change)),
    }
    target: Json = {
        **file.value.get("target", {}),
        **{key: value for key, value in given.items() if value is not None},
    }
    if "rtp" not in target:
        raise GameFileError(("target", "rtp"), "there is no RTP to aim for. Add one here, or give --rtp.")
    check_shape({**file.value, "target": target})
    return target
