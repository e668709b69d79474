"""From a game file with a target to one with strips that meet it."""

from collections.abc import Callable

from py_maths.core.errors import GameFileError, InputError
from py_maths.core.json_data import Json
from py_maths.core.rng import Isaac
from py_maths.core.seeds import checked_seed
from py_maths.generation.craft import Craft
from py_maths.generation.first_counts import with_first_counts
from py_maths.generation.goal import Goal
from py_maths.generation.rings import Rings, ring_of, strip_of
from py_maths.generation.search import Search
from py_maths.loading.base_game import special_symbols
from py_maths.loading.checks import check_rules
from py_maths.loading.games import checked_file, parse_game, unchecked_game
from py_maths.loading.target import read_bounds
from py_maths.loading.text import formatted, with_reels
from py_maths.model.file_part import FilePart
from py_maths.odds.budget import TooLargeError
from py_maths.round.game import Game

_MOST_RTP = 10
_MOST_DILUTION = 4
_FAR_TOO_HIGH = 1.6


def generate(
    text: str,
    *,
    rtp: float | None = None,
    seed: int | str | None = None,
    on_progress: Callable[[int, float], object] | None = None,
) -> str:
    """The game file with new base strips. `rtp` overrides the file's target, and the seed defaults to 0.

    `on_progress` gets the number of strips priced, and the best RTP so far.
    """
    file = checked_file(text)
    target = _target(file, rtp)
    rng = Isaac(checked_seed(seed or 0))
    try:
        file, game, goal = _starting_point(file, target["rtp"])
        start = _rings_of(game)
        craft = Craft(game.machine().paid.evaluator, special_symbols(file), start)
        search = Search(craft, goal, rng, on_progress)
        best = search.best_from(craft.tidied(start, rng))
    except TooLargeError:
        raise InputError(
            "This game is too large to price exactly, so it cannot be tuned. Use fewer steps."
        ) from None
    if best.figures is None:
        raise InputError(
            "No strips were found on which every bonus can both start and end. Check the triggers."
        )
    if best.distance:
        failures = "; ".join(goal.failures(best.figures))
        if search.is_spent:
            raise InputError(f"The search ran out of work: {failures}. Start from strips nearer the target.")
        raise InputError(f"The target is out of reach: {failures}. Loosen it, or change the pays.")
    generated = formatted(_with_strips(file.value, best.reels, target)) + "\n"
    parse_game(generated)
    return generated


def _starting_point(file: FilePart, rtp: float) -> tuple[FilePart, Game, Goal]:
    """With only a target, ordinary symbols are added in bulk while the special ones pay far too much."""
    has_strips = "reels" in file or "reel_counts" in file
    for dilution in range(1, _MOST_DILUTION + 1):
        start = file if "reels" in file else with_first_counts(file, dilution)
        game = unchecked_game(start)
        check_rules(game)
        goal = Goal(game, rtp, read_bounds(file))
        if has_strips or ((figures := goal.figures(_rings_of(game))) and figures[0] < rtp * _FAR_TOO_HIGH):
            break
    return start, game, goal


def _rings_of(game: Game) -> Rings:
    return tuple(map(ring_of, game.base.strips))


def _target(file: FilePart, rtp: float | None) -> Json:
    if rtp is not None and not 0 < rtp <= _MOST_RTP:
        raise InputError(f"An RTP is above 0 and at most {_MOST_RTP}. Write 0.96 for 96%.")
    target: Json = {**file.value.get("target", {}), **({} if rtp is None else {"rtp": rtp})}
    if "rtp" not in target:
        raise GameFileError(("target", "rtp"), "there is no RTP to aim for. Add one here, or give --rtp.")
    return target


def _with_strips(document: Json, reels: Rings, target: Json) -> Json:
    strips = list(map(strip_of, reels))
    result = with_reels(document, [list(strip.symbols) for strip in strips]) | {"target": target}
    if "reel_weights" in document:
        result["reel_weights"] = [list(strip.weights) for strip in strips]
    return result
