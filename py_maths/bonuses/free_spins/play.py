"""Playing any free-spin bonus from its states."""

from typing import Any

from py_maths.bonuses.free_spins.events import EndPrize, FreeSpin, FreeSpinsOutcome
from py_maths.bonuses.free_spins.states import SpinStates, SpinSummary, added_spins, end_prize_choice
from py_maths.core.money import exact
from py_maths.round.bonus import MOST_SPINS, EndlessBonusError
from py_maths.round.tree import Round, SpinTerms
from py_maths.spin.spinner import Spinner, SpinRules


def play_free_spins(bonus: SpinStates[Any], round_: Round, granted: int) -> FreeSpinsOutcome:
    def set_up(rules: SpinRules) -> tuple[SpinRules, Spinner, SpinTerms]:
        return rules, round_.machine.spinner(rules), SpinTerms(exact(rules.multiplier))

    trigger, state, spins_left = bonus.trigger, bonus.entry_state(), granted
    rules, spinner, terms = set_up(bonus.rules(state))
    free_spins: list[FreeSpin] = []
    while spins_left:
        if len(free_spins) == MOST_SPINS:
            raise EndlessBonusError(
                bonus.name, f"it ran past {MOST_SPINS:,} spins. Make the retrigger rarer."
            )
        played = round_.spin(spinner, terms)
        if round_.ledger.is_closed:
            return FreeSpinsOutcome(bonus.name, granted, [*free_spins, FreeSpin(played, 0, [], rules)], None)
        spin = played.spin
        triggered = trigger.fires(spin, round_.draws)
        summary = SpinSummary(played.payment is not None, triggered, trigger.count_in(spin), spin.expanded())
        added = added_spins(bonus, state, summary)
        before, state = state, bonus.next_state(state, summary)
        if state != before:
            rules, spinner, terms = set_up(bonus.rules(state))
        free_spins.append(FreeSpin(played, added, trigger.cells_in(spin) if triggered else [], rules))
        spins_left += added - 1

    choice = end_prize_choice(bonus, state)
    end_prize = EndPrize(choice, round_.pay_prize(choice.draw(round_.draws))) if choice else None
    return FreeSpinsOutcome(bonus.name, granted, free_spins, end_prize)
