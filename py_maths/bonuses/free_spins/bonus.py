"""Free spins: the general mechanism, which a designer extends with states of their own."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, cast

from py_maths.bonuses.free_spins.details import spin_details
from py_maths.bonuses.free_spins.events import FreeSpinsOutcome
from py_maths.bonuses.free_spins.extras import SpinExtras
from py_maths.bonuses.free_spins.phrases import TITLE, say
from py_maths.bonuses.free_spins.play import play_free_spins
from py_maths.bonuses.free_spins.price import SolvedSpins, check_spins_end, possible_states
from py_maths.bonuses.free_spins.states import (
    Prizes,
    SpinSummary,
    State,
    conceivable_states,
    end_prize_choice,
)
from py_maths.bonuses.free_spins.top_award import bounded_top_award, exact_top_award
from py_maths.core.errors import InputError
from py_maths.core.json_data import Json
from py_maths.core.money import exact
from py_maths.core.phrases import listed
from py_maths.model.base_game import BaseGame, CountTable, Prize
from py_maths.model.reach import Reach
from py_maths.odds.budget import PRICING_STEPS, Budget, TooLargeError
from py_maths.odds.pricing import Pricing
from py_maths.round.bonus import BonusScenario, Entry, EntryPrice, StandaloneBonus, TopAward
from py_maths.round.leaning import towards_trigger
from py_maths.round.tree import Round
from py_maths.round.wording import Rule
from py_maths.spin.gauges import Gauge, count_of
from py_maths.spin.machine import Machine
from py_maths.spin.spinner import SpinRules

RETRIGGER = BonusScenario("retrigger", say("retrigger"), lambda outcome: outcome.is_retriggered)

_NO_EXTRAS = SpinExtras()


@dataclass(frozen=True)
class FreeSpins(StandaloneBonus, Generic[State]):
    """Plain free spins, until a subclass overrides some of the first six methods.

    Those must be pure, and the states hashable and finite in number. The engine then plays the bonus,
    and derives its exact price from them.
    """

    kind = "free_spins"
    spins: int | Mapping[int, int]
    """A number, or the spins for each trigger count."""

    def __post_init__(self) -> None:
        if self.spins_for(self.trigger.count) < 1 or min(self.spins_table.amounts) < 1:
            raise InputError(f"The bonus {self.name!r} must give at least one spin whenever it triggers.")

    def entry_state(self) -> State:
        """The state in which the first spin is played."""
        return cast("State", None)

    def rules(self, state: State) -> SpinRules:
        """The rules in force in a state."""
        del state
        return SpinRules()

    def next_state(self, state: State, spin: SpinSummary) -> State:
        """The state after a spin."""
        del spin
        return state

    def retrigger(self, state: State, spin: SpinSummary) -> int:
        """How many more spins a spin gives."""
        del state
        return self.spins_for(spin.trigger_count) if spin.triggered else 0

    def end_prizes(self, state: State) -> Prizes:
        """The prizes of which one is drawn after the last spin, given the state that it leaves."""
        del state
        return ()

    def state_name(self, state: State) -> str:
        """What the PAR sheet calls a state."""
        return "any spin" if state is None else str(state)

    @property
    def spin_extras(self) -> SpinExtras:
        return _NO_EXTRAS

    @property
    def spin_gauges(self) -> tuple[Gauge, ...]:
        return (count_of(self.spin_extras.meter.symbol),) if self.spin_extras.meter else ()

    def spins_for(self, trigger_count: int) -> int:
        return self.spins if isinstance(self.spins, int) else int(self.spins_table.at(trigger_count))

    @cached_property
    def spins_table(self) -> CountTable:
        by_count = {self.trigger.count: self.spins} if isinstance(self.spins, int) else self.spins
        return CountTable(tuple(sorted(by_count.items())))

    def prizes(self, game: BaseGame) -> Iterator[Prize]:
        extras = self.spin_extras
        for state in self.states_for_prizes(game):
            rules = self.rules(state)
            shown = game.with_steps(rules.steps).showing(rules.reels, rules.stuck)
            for multiplier in (exact(rules.multiplier) * factor for factor in extras.factors):
                yield from game.with_multipliers(rules.own_multipliers).prizes(
                    rules.pay_mode, multiplier, shown
                )
                yield from game.prizes(None, multiplier, shown) if extras.expanding else ()
                for level in extras.collect_multipliers:
                    yield from game.collect_prizes(multiplier * level)
            if choice := end_prize_choice(self, state):
                yield from map(Prize, choice.options)

    def states_for_prizes(self, game: BaseGame) -> list[State]:
        if game.cascade:
            return cast("list[State]", conceivable_states(self, sum(game.rows)))
        pricing = Pricing(Machine(game, len(game.paylines), units=1), Budget(PRICING_STEPS))
        return cast("list[State]", possible_states(self, pricing))

    def reaches(self, game: BaseGame) -> Iterator[Reach]:
        for rules in map(self.rules, self.states_for_prizes(game)):
            yield Reach(game.with_steps(rules.steps), rules.reels, rules.pay_mode, rules.stuck)

    def check_ends(self, pricing: Pricing) -> None:
        check_spins_end(self, pricing)

    def entry_prices(self, pricing: Pricing, entries: Collection[Entry]) -> Mapping[Entry, EntryPrice]:
        awards = {entry: self.spins_for(entry.trigger_count) for entry in entries}
        by_spins = SolvedSpins.of(self, pricing).prices(set(awards.values()))
        return {entry: {0: by_spins[spins]} for entry, spins in awards.items()}

    def sheet_details(self, pricing: Pricing, shares: Mapping[Entry, float]) -> Json:
        awards: defaultdict[int, float] = defaultdict(float)
        for entry, share in shares.items():
            awards[self.spins_for(entry.trigger_count)] += share
        return spin_details(self, pricing, awards)

    def top_award(self, pricing: Pricing, counts: Collection[int]) -> TopAward:
        try:
            return exact_top_award(self, pricing, set(map(self.spins_for, counts)))
        except TooLargeError:
            return bounded_top_award(self, pricing.machine, self.states_for_prizes(pricing.machine.game))

    def play_from(self, round_: Round, trigger_count: int) -> FreeSpinsOutcome:
        return play_free_spins(self, round_, self.spins_for(trigger_count))

    def own_scenarios(self, game: BaseGame) -> list[BonusScenario]:
        return [RETRIGGER._replace(lean=towards_trigger(game, self.trigger, spins=[1]))]

    def wording(self) -> Rule:
        if isinstance(self.spins, int):
            award = say("award", spins=self.spins)
        else:
            each = (
                say("awardFor", spins=int(spins), count=count) for count, spins in self.spins_table.entries
            )
            award = say("awards", awards=listed(each, "comma"))
        return Rule(TITLE, self.trigger.symbol, [self.trigger.wording(), award])
