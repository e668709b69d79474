"""Scenarios: rare rounds on demand. A scenario chooses draws, never outcomes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from py_maths.bonuses.free_spins.bonus import FreeSpins, FreeSpinsOutcome
from py_maths.bonuses.free_spins.file_bonus import FileFreeSpins
from py_maths.bonuses.hold_and_win.bonus import HoldAndWin, HoldOutcome
from py_maths.core.draws import RecordingDraws, SeededDraws
from py_maths.core.errors import InputError, quoted, suggestion
from py_maths.round.bonus import Bonus
from py_maths.round.game import Game
from py_maths.round.leaning import Lean, LeaningDraws, PendingDraw, sharing, tilted, towards_symbol
from py_maths.round.tree import WIN_TIERS, Round, play
from py_maths.spin.machine import Machine

_TRIES = 512
_KNOWN = ("bonus", "full-grid", "no-new-coins", "last-respin-save", "retrigger", "big-win")


@dataclass(frozen=True)
class Scenario:
    name: str
    label: str
    plans: Sequence[Sequence[Lean]]
    """Ways to lean, tried in turn."""
    is_met: Callable[[Round], bool]
    is_offered: bool = True
    """False for a second name of a scenario that is already listed."""


def scenarios_of(game: Game, machine: Machine) -> dict[str, Scenario]:
    """Every scenario that is not plainly impossible for the game."""
    found: dict[str, Scenario] = {}
    for scenario in _all_scenarios(game, machine):
        found.setdefault(scenario.name, scenario)
    return found


def find_round(game: Game, machine: Machine, name: str, seed: int) -> tuple[Round, list[int]]:
    """A round that meets the scenario, and its draws."""
    scenarios = scenarios_of(game, machine)
    if name not in scenarios:
        if name in _KNOWN or name.startswith(("bonus:", "jackpot:")):
            others = f"It has: {', '.join(scenarios)}." if scenarios else "It has none."
            raise InputError(f"The scenario {quoted(name)} is impossible for this game. {others}")
        raise InputError(f"There is no scenario {quoted(name)}. {suggestion(name, scenarios)}")
    scenario, source = scenarios[name], SeededDraws(seed)
    for attempt in range(_TRIES):
        turn, plan = divmod(attempt, len(scenario.plans))
        # Leaning too hard can overshoot, so the effort falls back to nothing at each power of two.
        effort = turn - (1 << turn.bit_length() >> 1)
        draws = RecordingDraws(LeaningDraws(source, scenario.plans[plan], len(game.base.rows), effort))
        played = play(game, machine, draws)
        if scenario.is_met(played):
            return played, draws.results
    raise InputError(
        f"The scenario {quoted(name)} was not found in {_TRIES} tries. It may be impossible here."
    )


def _all_scenarios(game: Game, machine: Machine) -> Iterator[Scenario]:
    if game.bonuses:
        yield _entry_scenario(game, game.bonuses[0], "bonus")
    for bonus in game.bonuses:
        own = _entry_scenario(game, bonus, f"bonus:{bonus.name}")
        yield replace(own, is_offered=bonus is not game.bonuses[0])
        if isinstance(bonus, HoldAndWin):
            yield from _hold_scenarios(game, bonus)
        if isinstance(bonus, FreeSpins):
            yield from _retrigger_scenario(game, bonus)
    yield from _big_win_scenario(game, machine)


def _entry_scenario(game: Game, bonus: Bonus, name: str) -> Scenario:
    """A bonus that is over before its first spin shows nothing, so it serves only if no other can be had."""
    can_spin = bonus.can_spin(game.base)
    return _in_bonus(
        game, bonus, name, bonus.wording(str).title, is_met=lambda outcome: outcome.spins >= can_spin
    )


def _in_bonus(
    game: Game,
    bonus: Bonus,
    name: str,
    label: str,
    lean: Lean = lambda _: None,
    is_met: Callable[[Any], bool] = lambda _: True,
) -> Scenario:
    def bonus_meets_it(played: Round) -> bool:
        return any(each is bonus and is_met(outcome) for each, outcome in played.bonuses)

    return Scenario(name, label, [[lean, _towards_trigger(game, bonus, spin=0)]], bonus_meets_it)


def _towards_trigger(game: Game, bonus: Bonus, spin: int) -> Lean:
    if bonus.trigger.symbol is not None:
        return towards_symbol(game.base, bonus.trigger.symbol, spin)
    return lambda draw: [0, 1] if draw.choice is bonus.trigger.choice and draw.spin == spin else None


def _hold_scenarios(game: Game, bonus: HoldAndWin) -> Iterator[Scenario]:
    scenario = partial(_in_bonus, game, bonus)
    coin_chance, respins = bonus.alphabet.probability(bonus.symbol), bonus.rules.respins
    has_room = bonus.can_spin(game.base)

    def coins_at(odds: Callable[[int, PendingDraw], tuple[int, int] | None]) -> Lean:
        def lean(draw: PendingDraw) -> list[int] | None:
            parts = odds(draw.spot.respin, draw) if draw.spot else None
            return sharing(draw, bonus.symbol, *parts) if parts else None

        return lean

    def is_saved(outcome: HoldOutcome) -> bool:
        before = [outcome.first, *(respin.held for respin in outcome.respins)]
        return any(
            held.respins_left == 1 and respin.new_coins
            for held, respin in zip(before, outcome.respins, strict=False)
        )

    filling = coins_at(lambda _, draw: (1 + draw.effort, 5))
    full_grid = scenario("full-grid", "Full grid", filling, lambda outcome: outcome.last.is_full)
    yield full_grid
    if has_room and coin_chance < 1:
        dry = coins_at(lambda *_: (0, 1))
        yield scenario(
            "no-new-coins",
            "No new coins",
            dry,
            lambda outcome: not outcome.last.is_full and outcome.last.coins == outcome.first.coins,
        )
    if has_room and bonus.rules.refills and coin_chance > 0 and (coin_chance < 1 or respins == 1):
        late = coins_at(
            lambda respin, _: (0, 1) if respin < respins - 1 else (1, 5) if respin < respins else None
        )
        yield scenario("last-respin-save", "Saved on the last respin", late, is_saved)
    for name, value in bonus.ladder.items():
        if name not in bonus.jackpots:
            yield replace(full_grid, name=f"jackpot:{name}", label=f"{name} jackpot")
        elif bonus.rules.values.probability(value):
            yield scenario(
                f"jackpot:{name}",
                f"{name} jackpot",
                partial(_towards_value, value),
                partial(_holds_value, value),
            )


def _towards_value(value: object, draw: PendingDraw) -> list[int] | None:
    return sharing(draw, value, 1, 12) if draw.choice.label == "coin value" else None


def _holds_value(value: object, outcome: HoldOutcome) -> bool:
    return value in outcome.last.coins.values()


def _retrigger_scenario(game: Game, bonus: FreeSpins[Any]) -> Iterator[Scenario]:
    def is_met(outcome: FreeSpinsOutcome) -> bool:
        return outcome.spins > outcome.granted

    retriggers_on = bonus.retriggers_on if isinstance(bonus, FileFreeSpins) else "trigger"
    if retriggers_on == "trigger":
        yield _in_bonus(game, bonus, "retrigger", "Retrigger", _towards_trigger(game, bonus, spin=1), is_met)
    elif retriggers_on == "any_win":
        yield _in_bonus(game, bonus, "retrigger", "Retrigger", is_met=is_met)


def _big_win_scenario(game: Game, machine: Machine) -> Iterator[Scenario]:
    least = WIN_TIERS["big"] * machine.units
    if not game.bonuses and machine.paid.evaluator.ceiling() < least:
        return
    pays = sorted(machine.paid.evaluator.pays, key=lambda pay: max(pay.table.amounts), reverse=True)
    plans: list[list[Lean]] = [
        [towards_symbol(game.base, pay.symbol, 0, with_wilds=pay.mode != "scatter")] for pay in pays[:3]
    ]
    plans += [[_towards_more, _towards_trigger(game, bonus, spin=0)] for bonus in game.bonuses]
    if plans:
        yield Scenario("big-win", "Big win", plans, lambda played: played.win >= least)


def _towards_more(draw: PendingDraw) -> list[int] | None:
    if draw.choice.label not in ("coin value", "prize", "box"):
        return None
    best = max(draw.choice.options)
    return tilted(draw, lambda option: option == best)
