"""The figures of free spins that the PAR sheet shows besides their price."""

from collections.abc import Callable, Mapping
from math import fsum
from typing import Any

from py_maths.bonuses.free_spins.chain import ByState, Chain
from py_maths.bonuses.free_spins.extras import Level, Standing
from py_maths.bonuses.free_spins.price import SolvedSpins, standing_name
from py_maths.bonuses.free_spins.states import SpinStates
from py_maths.core.json_data import Json
from py_maths.core.money import plain
from py_maths.odds.prices import no_win
from py_maths.odds.pricing import Pricing


def spin_details(bonus: SpinStates[Any], pricing: Pricing, awards: Mapping[int, float]) -> Json:
    """`awards` is the share of entries that get each number of spins."""
    solved, meter, details = SolvedSpins.of(bonus, pricing), bonus.spin_extras.meter, {}
    # With a bound, what a spin is worth depends on how many came before it.
    if solved.excursions:
        details["states"] = [
            _state_json(bonus, standing, solved.chain, solved.excursions[standing], pricing.machine.units)
            for standing in solved.chain
        ]
    if meter:
        details["meter_levels"] = [_level_json(solved, level, awards) for level in meter.levels]
    return details


def _level_json(solved: SolvedSpins, level: Level, awards: Mapping[int, float]) -> Json:
    reaching = solved.closed_by(lambda standing: no_win(standing.metered >= level.reached_at), awards)
    return {
        "count": level.reached_at,
        "spins": level.spins,
        "multiplier": plain(level.multiplier),
        "probability": fsum(share * reaching[spins].probability for spins, share in awards.items()),
    }


def _state_json(
    bonus: SpinStates[Any], standing: Standing, chain: Chain, excursion: ByState, units: int
) -> Json:
    moves = chain[standing]

    def table(wanted: Callable[[int], bool]) -> list[float] | None:
        """None where the condition can never hold."""
        shares = dict.fromkeys(chain, 0.0)
        for (target, added), price in moves.items():
            shares[target] += price.probability * wanted(added)
        total = fsum(shares.values())
        return [share / total for share in shares.values()] if total else None

    return {
        "name": standing_name(bonus, standing),
        "spin_value": fsum(price.win for price in moves.values()) / units,
        "value": fsum(price.win for price in excursion.values()) / units,
        "retrigger_probability": fsum(price.probability for (_, added), price in moves.items() if added),
        "transitions": table(lambda _: True),
        "given_retrigger": table(lambda added: added > 0),
        "given_no_retrigger": table(lambda added: added == 0),
    }
