"""What a mathematician needs to know of a game that has just been tuned."""

from collections.abc import Iterator

from py_maths.core.json_data import Json
from py_maths.documents.quantities import AMOUNT, BETS, ROUGH_ODDS, odds_of


def tuning_sentences(split: Json) -> Iterator[str]:
    """Of `mode_returns`."""
    for name, bonus in split["bonuses"].items():
        often = f"1 spin in {1 / bonus['probability']:,.1f}" if bonus["probability"] else "never in this mode"
        yield f"Bonus {name}: {often}, returning {bonus['rtp']:.2%}."
    if cap := split.get("max_win"):
        odds = odds_of(cap["probability"], ROUGH_ODDS)
        reached = f"reached {odds} rounds" if odds else "not seen to be reached"
        yield f"Max win {BETS.write(cap['win'])}: {reached}, taking {cap['rtp_lost']:.4%}."
    if interval := split["estimated"].get("rtp"):
        basis = "an estimate" if "base.rtp" in split["estimated"] else "partly simulated"
        yield f"The RTP is {basis}. At 95% it lies from {interval[0]:.2%} to {interval[1]:.2%}."
    for name, mode in split.get("modes", {}).items():
        basis = " (simulated)" * (f"modes.{name}.rtp" in split["estimated"])
        yield (
            f"Mode {name}: returns {mode['rtp']:.4%}{basis} at a cost of {AMOUNT.write(mode['cost'])}. "
            f"A cost of {AMOUNT.write(mode['even_cost'])} would even it with the base mode."
        )
