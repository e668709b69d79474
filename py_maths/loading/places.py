"""Places on the reels as the lab's forms name them. The file counts from 0, and people from 1."""

from py_maths.core.errors import Place


def reel_words(place: Place) -> str | None:
    """None for a place that is on no one reel."""
    match place:
        case ("bonuses" | "modes", _, "reels" | "reel_weights", *within):
            return reel_words(("reels", *within))
        case ("reels" | "reel_weights", int(reel), int(stop)):
            return f"Reel {reel + 1}, stop {stop + 1}"
        case ("reels" | "reel_weights" | "reel_counts" | "rows", int(reel), *_) | (
            "reel_counts",
            _,
            int(reel),
        ):
            return f"Reel {reel + 1}"
        case ("paylines", int(line), int(reel)):
            return f"Line {line + 1}, reel {reel + 1}"
        case ("paylines", int(line)):
            return f"Line {line + 1}"
        case _:
            return None
