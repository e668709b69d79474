"""The keys of free spins in a game file."""

from typing import Literal

from py_maths.bonuses.free_spins.extras import Level, Meter, SpinExtras
from py_maths.core.draws import Choice, PrizeChoice
from py_maths.core.errors import quoted
from py_maths.core.money import Rational
from py_maths.model.base_game import BaseGame, CountTable
from py_maths.model.file_part import FilePart
from py_maths.model.reading_steps import read_steps
from py_maths.round.trigger import Trigger
from py_maths.spin.spinner import SpinRules

Retrigger = Literal["trigger", "any_win", "none"] | CountTable


def read_spins(part: FilePart, trigger: Trigger) -> int | dict[int, int]:
    if isinstance(part.value, int):
        return part.value
    if trigger.symbol is None:
        raise part.fault("a trigger by chance has no count to look up. Give one number of spins.")
    spins = {int(count): entry.value for count, entry in part.items()}
    if min(spins) > trigger.count:
        raise part.fault(f'{trigger.count} symbols trigger but give no spins. Add a "{trigger.count}" entry.')
    return spins


def read_rules(part: FilePart, game: BaseGame) -> SpinRules:
    mode = part.get("pay_mode", None)
    if mode.value == "line" and not game.paylines:
        raise mode.fault("the game has no `paylines`. Add some, or choose another mode.")
    if mode.value and any(pay.mix for pay in game.pays):
        raise mode.fault(
            "an entry of `pays` has `symbols`, a mix, which only a line can pay. Remove one of the two."
        )
    paying = [pay.symbol for pay in game.pays]
    if mode.value and (twice := [name for name in paying if paying.count(name) > 1]):
        raise mode.fault(f"{quoted(twice[0])} would have two pay entries in this mode. Remove one, or this.")
    reels = None
    if "reels" in part:
        part["reels"].check_one_each(len(game.rows), "reel")
        reels = part["reels"].strips()
    multiplier = part.get("multiplier", 1)
    steps = read_steps(part["steps"], len(game.rows)) if "steps" in part else None
    fixed = 1 if isinstance(multiplier.value, list) else multiplier.number()
    return SpinRules(
        fixed, mode.value, reels, steps=steps, cascade_multipliers=part.value.get("cascade_multipliers")
    )


def read_retrigger(part: FilePart, trigger: Trigger) -> Retrigger:
    if not isinstance(part.value, dict):
        named: Retrigger = part.value
        return named
    if trigger.symbol is None:
        raise part.fault('a trigger by chance has no count to look up. Use "trigger", "any_win" or "none".')
    return part.count_table()


def read_extras(part: FilePart, game: BaseGame) -> SpinExtras:
    """Without the bonuses that they start, which may not have been read yet."""
    factors, each_spin = _read_factors(part.get("multiplier", 1)), part.value.get("multiplier_each_spin")
    retrigger = part.value.get("retrigger")
    multipliers = part.value.get("cascade_multipliers", game.cascade.multipliers if game.cascade else [1])
    return SpinExtras(
        most_spins=part.value.get("most_spins"),
        first_factor=None if each_spin else factors,
        each_factor=factors if each_spin else None,
        expanding=_read_expanding(part["expanding_symbol"], game) if "expanding_symbol" in part else None,
        meter=_read_meter(part["meter"], game) if "meter" in part else None,
        only_meter_adds=retrigger == "none",
        retriggers_by_count=isinstance(retrigger, dict),
        last_place=len(multipliers) - 1 if part.value.get("keep_multiplier") else 0,
    )


def _read_factors(part: FilePart) -> Choice[Rational] | None:
    if not isinstance(part.value, list):
        return None
    return PrizeChoice("multiplier", [entry["factor"].number() for entry in part], part.weights())


def _read_expanding(part: FilePart, game: BaseGame) -> Choice[str]:
    for name, entry in part.symbol_items():
        entry.check_unsplit(name, game.symbols)
    return part.symbol_choice("expanding symbol")


def _read_meter(part: FilePart, game: BaseGame) -> Meter:
    symbol = part["symbol"].unsplit_symbol(game.symbols)
    levels: list[Level] = []
    for entry in part["levels"]:
        if levels and entry["count"].value <= levels[-1].reached_at:
            raise entry["count"].fault(
                f"must be above the level before it, which is at {levels[-1].reached_at}."
            )
        levels.append(
            Level(entry["count"].value, entry.value.get("spins", 0), entry.get("multiplier", 1).number())
        )
    return Meter(symbol, tuple(levels))
