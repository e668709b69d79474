"""Tuning a draft, to one RTP or to several."""

from collections.abc import Iterator

from py_maths.apps import bridge
from py_maths.apps.lab_bridge.page import tell_page
from py_maths.core.json_data import Json
from py_maths.generation import TargetMissedError, TunedGame, generate_family
from py_maths.reports.tuning import estimate_sentence, rtp_label, rtp_words, tuning_sentences

_EFFORT = 1
"""That of the lab's PAR sheet."""


def _tune(game: str, rtp: float | None, target: Json | None = None, effort: float = _EFFORT) -> str:
    (tuned,) = _told(game, [] if rtp is None else [rtp], target, effort, with_modes=False)
    if tuned.misses:
        raise TargetMissedError(tuned)
    return tuned.text


def _tune_family(game: str, rtps: list[float], target: Json | None = None, effort: float = _EFFORT) -> int:
    return len(list(_told(game, rtps, target, effort, with_modes=True)))


def _told(
    game: str, rtps: list[float], target: Json | None, effort: float, *, with_modes: bool
) -> Iterator[TunedGame]:
    """Each game goes to the page as soon as it is made, so that neither a miss nor Cancel can lose it."""

    def on_progress(wanted: float, tried: int, nearest: float) -> None:
        tell_page({"wanted": rtp_label(wanted), "tried": tried, "rtp": nearest})

    for tuned in generate_family(
        game, rtps, target=target, on_progress=on_progress, effort=effort, with_modes=with_modes
    ):
        made = {
            "label": rtp_label(tuned.rtp),
            "text": tuned.text,
            "rtp": rtp_words(tuned.figures),
            "misses": tuned.misses,
            "estimate": estimate_sentence(tuned.figures),
            "sentences": list(tuning_sentences(tuned.figures)),
        }
        tell_page({"made": made})
        yield tuned


METHODS: bridge.Methods = {"tune": _tune, "tune_family": _tune_family}
