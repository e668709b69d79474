"""Reels as the generator edits them: rings of runs, so that no edit can break a stack."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from py_maths.core.rng import Isaac
from py_maths.loading.layout import Run
from py_maths.model.base_game import Strip

Option = TypeVar("Option")


class Piece(NamedTuple):
    run: Run
    weights: tuple[int, ...]


Ring = tuple[Piece, ...]
Rings = tuple[Ring, ...]


def ring_of(strip: Strip, piece_length: Callable[[Run], int]) -> Ring:
    """Each run is cut into pieces of the length given for it."""
    stops = list(zip(strip.symbols, strip.weights, strict=True))
    # Turn the ring until no run is cut by its ends.
    start = next((index for index, stop in enumerate(stops) if stop[0] != stops[index - 1][0]), 0)
    pieces = []
    for _, alike in groupby(stops[start:] + stops[:start], key=lambda stop: stop[0]):
        run, weights = zip(*alike, strict=True)
        length = piece_length(run)
        pieces += [
            Piece(run[at : at + length], weights[at : at + length]) for at in range(0, len(run), length)
        ]
    return tuple(pieces)


def strip_of(reel: Ring) -> Strip:
    return Strip(
        tuple(name for piece in reel for name in piece.run),
        tuple(weight for piece in reel for weight in piece.weights),
    )


def with_ring(reels: Rings, index: int, reel: Ring) -> Rings:
    return (*reels[:index], reel, *reels[index + 1 :])


def edited(reel: Ring, removed: Run | None, added: Run | None, times: int, rng: Isaac) -> Ring:
    """Take out runs of one kind, put in runs of another, or both. With the same kind, runs move."""
    pieces = list(reel)
    for _ in range(times):
        places = [index for index, piece in enumerate(pieces) if piece.run == removed]
        if removed and (not places or len(pieces) == 1):
            break
        place = any_of(places, rng) if removed else rng.below(len(pieces))
        # A new stop weighs what its neighbour does, so that a weighted reel keeps its scale.
        weight = max(1, *pieces[place].weights)
        if removed:
            del pieces[place]
        if added:
            pieces.insert(
                rng.below(len(pieces)) if added == removed else place, Piece(added, (weight,) * len(added))
            )
    return tuple(pieces)


def separated(reel: Ring, rng: Isaac) -> Ring:
    """Each piece that follows one of its own symbol is moved between two others, while there is room."""
    kept = [piece for place, piece in enumerate(reel) if piece.run[0] != reel[place - 1].run[0]]
    loose = [piece for place, piece in enumerate(reel) if piece.run[0] == reel[place - 1].run[0]]
    # In a random order, since each piece that is placed makes room for other symbols.
    while loose and kept:
        piece = loose.pop(rng.below(len(loose)))
        gaps = [at for at in range(len(kept)) if piece.run[0] not in (kept[at - 1].run[0], kept[at].run[0])]
        kept.insert(any_of(gaps or range(len(kept)), rng), piece)
    return tuple(kept) or reel


def any_of(options: Sequence[Option], rng: Isaac) -> Option:
    return options[rng.below(len(options))]
