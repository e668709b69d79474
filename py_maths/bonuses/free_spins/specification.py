"""Free spins, set out for a test lab."""

from collections.abc import Iterator
from fractions import Fraction

from py_maths.bonuses.specification import BaseSpin, Key, Specification
from py_maths.core.json_data import Json
from py_maths.core.money import Rational, exact
from py_maths.documents.formulas import Term, compared, divided, either, less, product, total
from py_maths.documents.quantities import AMOUNT

_BY_COUNT = "A count takes the entry for the highest count not above it."
_KEYS = {
    "spins": Key("Spins", "The spins awarded.", "Trigger count", "Spins"),
    "retrigger": Key("Retriggers", "What adds spins: see Rules.", "Trigger count", "Spins added"),
    "most_spins": Key("Most spins", "The most that one bonus awards in all."),
    "multiplier": Key("Multipliers", "A factor on wins: see Rules.", "No.", layout="records"),
    "multiplier_each_spin": Key("Each spin", "The multiplier is drawn for every spin, and not once."),
    "pay_mode": Key("Pay mode", "In place of each pay entry's own."),
    "sticky_wilds": Key("Sticky wilds", "A reel on which a wild expands stays wild."),
    "keep_multiplier": Key("Kept multiplier", "The place among the cascade multipliers is kept."),
    "cascade_multipliers": Key(
        "Cascade multipliers", "The last stands for all later boards.", "Board", "Factor"
    ),
    "starts": Key("Bonuses that they start", "", "No.", "Bonus"),
    "meter": Key("Meter"),
    "levels": Key("Levels", "", "Level", layout="records"),
    "expanding_symbol": Key("Expanding symbol", "One is drawn at the start.", "Symbol", "Weight"),
    "end_prize": Key(
        "End prizes", "One is drawn after the last spin, in total bets.", "No.", layout="records"
    ),
}
_RETRIGGERS = {
    "trigger": "A free spin that meets the trigger adds the spins that its own count would award.",
    "any_win": "Each free spin that wins anything itself adds one spin.",
    "none": "No trigger adds spins.",
}
_PLAIN_KEYS = {"kind", "trigger", "spins", "retrigger", "multiplier", "multiplier_each_spin", "end_prize"}
"""With no others, every free spin is a base spin with a multiplier."""
_EXPANDING = (
    "One expanding symbol is drawn at the start. After each spin is paid, the reels that show it are "
    "counted, adjacent or not, wilds aside. If its line entry pays that count, that amount is won on every "
    "line played, with no symbols' factors. Triggers see the board as it was."
)
_STICKY = (
    "A reel on which a wild expands during the bonus is filled with that wild on every later spin. It then "
    "shows nothing else, and no step touches it."
)
_KEPT = (
    "The place among the cascade multipliers is kept from spin to spin. It moves on by one for each board "
    "that cascades, and never goes back."
)


def _rules(part: Json) -> Iterator[str]:
    spins, retrigger = part["spins"], part.get("retrigger", "trigger")
    award = (
        f"{spins} spin{'s' * (spins > 1)}."
        if isinstance(spins, int)
        else f"spins by the trigger count. {_BY_COUNT}"
    )
    yield f"It awards {award}"
    strips = (
        "strips of their own, with even stops" if "reels" in part else "the base strips, with any weights"
    )
    steps = ""
    if "steps" in part:
        steps = (
            " They have the steps below in place of the game's." if part["steps"] else " They have no steps."
        )
    yield f"Each is played and paid as a paid spin is, at the same bet and lines, on {strips}.{steps}"
    yield from _wins(part)
    if isinstance(retrigger, dict):
        yield f"Each free spin adds spins by its trigger count, from the table of retriggers. {_BY_COUNT}"
    elif retrigger == "trigger" and "chance" in part["trigger"]:
        yield "The trigger's chance is drawn again on each free spin, and adds the same award."
    else:
        yield _RETRIGGERS[retrigger]
    if meter := part.get("meter"):
        yield (
            f"“{meter['symbol']}” is counted over the whole bonus, as a scatter is. Reaching a level's count "
            "adds its spins, once. From the next spin, the highest level's multiplier is on cash-collect "
            "wins."
        )
    if most := part.get("most_spins"):
        yield f"One bonus awards at most {most:,} spins in all. Any award that would pass that is cut short."
    if starts := part.get("starts"):
        yield (
            f"A free spin can start {', '.join(f'“{name}”' for name in starts)} by the same trigger as a "
            "paid spin. That plays straight after the spin, and is not multiplied. A free spin starts no "
            "other bonus."
        )
    else:
        yield "A free spin starts no other bonus."
    if part.get("end_prize"):
        yield (
            "After the last spin one end prize is drawn by its weight. It is in total bets, and is not "
            "multiplied."
        )


def _wins(part: Json) -> Iterator[str]:
    if mode := part.get("pay_mode"):
        yield f"Every pay entry but a collect, scatters too, pays as {mode} pays do, in that mode's unit."
    multiplier = part.get("multiplier", 1)
    if isinstance(multiplier, list):
        when = "for every spin" if part.get("multiplier_each_spin") else "once, at the start"
        yield f"A multiplier is drawn by its weight {when}. It is on every win of the spin itself."
    elif multiplier != 1:
        yield f"Every win of the spin itself is multiplied by {AMOUNT.write(multiplier)}."
    if "cascade_multipliers" in part:
        yield "They have cascade multipliers of their own, in place of the game's."
    extras = {"keep_multiplier": _KEPT, "sticky_wilds": _STICKY, "expanding_symbol": _EXPANDING}
    yield from (rule for key, rule in extras.items() if part.get(key))


def _mean_win(part: Json, spin: BaseSpin) -> Term | None:
    """Each spin adds so many more on average, so the spins played are a geometric series."""
    trigger, spins, retrigger = part["trigger"], part["spins"], part.get("retrigger", "trigger")
    if part.keys() - _PLAIN_KEYS or retrigger == "any_win":
        return None
    least = trigger.get("count") or trigger.get("reels")

    def by_count(table: Json, lowest: int) -> Term:
        rising = sorted((int(count), amount) for count, amount in table.items())
        return spin.mean_by_count({max(count, lowest): amount for count, amount in rising})

    starts = by_count({least: 1}, least) if least else exact(trigger["chance"])
    awarded = by_count(spins, least) if isinstance(spins, dict) else product(starts, spins)
    added = (
        by_count(retrigger, 1) if isinstance(retrigger, dict) else awarded if retrigger == "trigger" else 0
    )
    played = (
        either(compared(added, "<", 1), divided(awarded, less(1, added)), "endless") if added else awarded
    )
    multiplier = part.get("multiplier", 1)
    factor = _mean(multiplier, "factor") if isinstance(multiplier, list) else exact(multiplier)
    end_prize = _mean(part["end_prize"], "prize") if part.get("end_prize") else 0
    return total([product(played, spin.mean_win, factor), product(starts, end_prize)])


def _mean(table: list[Json], key: str) -> Rational:
    weighted = sum(exact(entry[key]) * exact(entry["weight"]) for entry in table)
    return Fraction(weighted) / sum(exact(entry["weight"]) for entry in table)


SPECIFICATION = Specification(_KEYS, _rules, _mean_win)
