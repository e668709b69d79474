"""What a mathematician needs to know of a game that has just been tuned."""

from collections.abc import Iterator
from decimal import Decimal

from py_maths.core.json_data import Json
from py_maths.documents.quantities import AMOUNT, BETS, ROUGH_ODDS, odds_of


def rtp_label(rtp: float) -> str:
    """As a percentage with no sign, in as many digits as it was given: 96, or 94.5."""
    return f"{(Decimal(repr(rtp)) * 100).normalize():f}"


def rtp_words(split: Json) -> str:
    return f"about {split['rtp']:.2%}" if "rtp" in split["estimated"] else f"{split['rtp']:.4%}"


def estimate_sentence(split: Json) -> str | None:
    if not (interval := split["estimated"].get("rtp")):
        return None
    estimated, lost = split["estimated"], split.get("max_win", {}).get("rtp_lost")
    is_only_the_cap = lost is not None and not any(
        key.endswith(".rtp") for key in estimated if not key.startswith("modes.")
    )
    basis = "an estimate" if "base.rtp" in estimated else "partly simulated"
    before_cap = f" Before the cap it is exactly {split['rtp'] + lost:.4%}." if is_only_the_cap else ""
    return (
        f"The RTP is {basis}, so the tolerance is its interval. "
        f"At 95% it lies from {interval[0]:.2%} to {interval[1]:.2%}.{before_cap}"
    )


def tuning_sentences(split: Json) -> Iterator[str]:
    """Of a tuned game's figures."""
    if "sigma" in split:
        yield f"Sigma: {split['sigma']:.3f}{' (simulated)' * ('sigma' in split['estimated'])}."
    for name, bonus in split["bonuses"].items():
        often = f"1 spin in {1 / bonus['probability']:,.1f}" if bonus["probability"] else "never in this mode"
        yield f"Bonus {name}: {often}, returning {bonus['rtp']:.2%}."
    if cap := split.get("max_win"):
        odds = odds_of(cap["probability"], ROUGH_ODDS)
        reached = f"reached {odds} rounds" if odds else "not seen to be reached"
        yield f"Max win {BETS.write(cap['win'])}: {reached}, taking {cap['rtp_lost']:.4%}."
    if estimate := estimate_sentence(split):
        yield estimate
    for name, mode in split.get("modes", {}).items():
        basis = " (simulated)" * (f"modes.{name}.rtp" in split["estimated"])
        yield (
            f"Mode {name}: returns {mode['rtp']:.4%}{basis} at a cost of {AMOUNT.write(mode['cost'])}. "
            f"A cost of {AMOUNT.write(mode['even_cost'])} would even it with the base mode."
        )
