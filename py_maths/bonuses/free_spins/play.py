"""Playing any free-spin bonus from its states."""

from dataclasses import replace
from sys import maxsize
from typing import Any

from py_maths.bonuses.free_spins.events import EndPrize, FreeSpin, FreeSpinsOutcome, MeterStep
from py_maths.bonuses.free_spins.extras import Setting
from py_maths.bonuses.free_spins.states import SpinStates, SpinSummary, added_spins, end_prize_choice
from py_maths.core.money import exact
from py_maths.round.bonus import MOST_SPINS, EndlessBonusError, valued_symbols
from py_maths.round.tree import Round, SpinTerms
from py_maths.spin.expanding import ExpandingSymbol
from py_maths.spin.machine import Machine
from py_maths.spin.spinner import Spinner, SpinRules


def play_free_spins(bonus: SpinStates[Any], round_: Round, spins: int) -> FreeSpinsOutcome:
    trigger, extras, draws = bonus.trigger, bonus.spin_extras, round_.draws
    standing = extras.first_standing(bonus.entry_state(), draws)
    spins_left = granted = extras.granted(spins)
    spare = (extras.most_spins or maxsize) - granted
    rules, spinner, terms = _set_up(bonus, round_.machine, standing.setting)
    free_spins: list[FreeSpin] = []
    outcome = FreeSpinsOutcome(bonus.name, extras, granted, free_spins)
    while spins_left:
        if len(free_spins) == MOST_SPINS:
            raise EndlessBonusError(
                bonus.name, f"it ran past {MOST_SPINS:,} spins. Make the retrigger rarer."
            )
        if extras.each_factor:
            terms = replace(terms, multiplier=extras.each_factor.draw(draws))
        played = round_.spin(spinner, terms)
        free_spin = FreeSpin(played, rules)
        free_spins.append(free_spin)
        if round_.ledger.is_closed:
            return outcome

        spin, before, state = played.spin, standing, standing.setting.state
        triggered = trigger.fires(spin, draws)
        summary = SpinSummary(played.has_won, triggered, trigger.count_in(spin), spin.expanded())
        metered = spin.count(extras.meter.symbol) if extras.meter else 0
        standing, for_levels = extras.after(before, bonus.next_state(state, summary), metered, spin.cascades)
        spins_left -= 1
        if added := added_spins(bonus, state, summary):
            free_spin.added = added = min(added, spare)
            spins_left, spare = spins_left + added, spare - added
            if added and (triggered or extras.retriggers_by_count):
                free_spin.triggers = trigger.cells_in(spin)
        if metered and standing.metered > before.metered:
            free_spin.meter_step = step = MeterStep(standing, min(for_levels, spare))
            spins_left, spare = spins_left + step.added, spare - step.added
        if standing is not before and standing.setting != before.setting:
            rules, spinner, terms = _set_up(bonus, round_.machine, standing.setting)
            free_spin.next_rules = rules

    if choice := end_prize_choice(bonus, standing.setting.state):
        outcome.end_prize = EndPrize(choice, round_.pay_prize(choice.draw(draws)))
    return outcome


def _set_up(
    bonus: SpinStates[Any], machine: Machine, setting: Setting
) -> tuple[SpinRules, Spinner, SpinTerms]:
    rules, starts = bonus.rules(setting.state), bonus.spin_extras.starts
    spinner = machine.spinner(rules).from_place(setting.place)
    terms = SpinTerms(
        exact(rules.multiplier) * setting.factor,
        valued_symbols(machine.game, starts),
        starts,
        setting.collect_multiplier,
        None if setting.expanding is None else ExpandingSymbol.on(spinner.evaluator, setting.expanding),
    )
    return rules, spinner, terms
