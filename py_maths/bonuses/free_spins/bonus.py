"""Free spins: the general mechanism, which a designer extends with states of their own."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, NamedTuple, cast

from py_maths.bonuses.free_spins import price as free_spin_odds
from py_maths.bonuses.free_spins.states import Prizes, SpinSummary, State, added_spins, end_prize_choice
from py_maths.core.draws import Choice, Draws
from py_maths.core.errors import InputError
from py_maths.core.money import Rational, exact, plain
from py_maths.model.base_game import BaseGame, CountTable, Prize
from py_maths.odds.budget import PRICING_STEPS, Budget
from py_maths.odds.spin_odds import Pricing
from py_maths.round.bonus import MOST_SPINS, Bonus, BonusPrice, EndlessBonusError, Entry, Labeller, Rule
from py_maths.round.spin_events import Book, Staging, add_spin, cells_json
from py_maths.spin.machine import Machine
from py_maths.spin.spinner import Spin, SpinRules


@dataclass(frozen=True)
class FreeSpins(Bonus, Generic[State]):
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

    def spins_for(self, trigger_count: int) -> int:
        return self.spins if isinstance(self.spins, int) else int(self.spins_table.at(trigger_count))

    @cached_property
    def spins_table(self) -> CountTable:
        by_count = {self.trigger.count: self.spins} if isinstance(self.spins, int) else self.spins
        return CountTable(tuple(sorted(by_count.items())))

    def prizes(self, game: BaseGame) -> Iterator[Prize]:
        for state in self.states_for_prizes(game):
            rules = self.rules(state)
            yield from game.prizes(
                rules.pay_mode, exact(rules.multiplier), game.showing(rules.reels, rules.stuck)
            )
            if choice := end_prize_choice(self, state):
                yield from map(Prize, choice.options)

    def states_for_prizes(self, game: BaseGame) -> list[State]:
        pricing = Pricing(Machine(game, len(game.paylines), units=1), Budget(PRICING_STEPS))
        return cast("list[State]", free_spin_odds.possible_states(self, pricing))

    def check_ends(self, pricing: Pricing) -> None:
        free_spin_odds.check_ends(self, pricing)

    def price(self, pricing: Pricing, counts: Mapping[int, float]) -> BonusPrice:
        return free_spin_odds.price(self, pricing, counts)

    def play(self, entry: Entry, draws: Draws) -> "FreeSpinsOutcome":
        return self.play_from(entry.machine, self.trigger.count_in(entry.spin), draws)

    def play_from(self, machine: Machine, trigger_count: int, draws: Draws) -> "FreeSpinsOutcome":
        granted = spins_left = self.spins_for(trigger_count)
        state = self.entry_state()
        rules = self.rules(state)
        spinner, multiplier = machine.spinner(rules), exact(rules.multiplier)
        played: list[FreeSpin] = []
        win: Rational = 0
        while spins_left:
            if len(played) == MOST_SPINS:
                raise EndlessBonusError(
                    self.name, f"it ran past {MOST_SPINS:,} spins. Make the retrigger rarer."
                )
            spin = spinner.spin(draws)
            amount = spin.win * multiplier
            triggered = self.trigger.fires(spin, draws)
            summary = SpinSummary(amount > 0, triggered, self.trigger.count_in(spin), spin.expanded())
            added = added_spins(self, state, summary)
            spin_multiplier, before, state = multiplier, state, self.next_state(state, summary)
            if state != before:
                rules = self.rules(state)
                spinner, multiplier = machine.spinner(rules), exact(rules.multiplier)
            played.append(FreeSpin(spin, spin_multiplier, added, triggered, rules))
            spins_left += added - 1
            win += amount

        choice = end_prize_choice(self, state)
        prize = choice.draw(draws) if choice else 0
        return FreeSpinsOutcome(self, granted, played, choice, prize, int(win + prize * machine.units))

    def wording(self, label: Labeller) -> Rule:
        if isinstance(self.spins, int):
            award = f"{self.spins} free {'spin' if self.spins == 1 else 'spins'}"
        else:
            award = ", ".join(f"{spins} free spins for {count}" for count, spins in self.spins_table.entries)
        sentences = [self.trigger.wording(label), f"You get {award}, at the bet and lines that started them."]
        return Rule("Free spins", self.trigger.symbol, sentences)


class FreeSpin(NamedTuple):
    spin: Spin
    multiplier: Rational
    added: int
    triggered: bool
    next_rules: SpinRules


@dataclass(frozen=True)
class FreeSpinsOutcome:
    bonus: Bonus
    granted: int
    played: list[FreeSpin]
    end_prizes: Choice[Rational] | None
    end_prize: Rational
    win: int

    @property
    def spins(self) -> int:
        return len(self.played)

    def add_events(self, book: Book) -> None:
        name, spins_left = self.bonus.name, self.granted
        book.add("free_start", bonus=name, spins=spins_left, multiplier=plain(self.played[0].multiplier))
        for number, (spin, multiplier, added, triggered, next_rules) in enumerate(self.played, start=1):
            spins_left -= 1
            book.add(
                "free_spin", bonus=name, number=number, spins_left=spins_left, multiplier=plain(multiplier)
            )
            add_spin(book, spin, Staging(name, multiplier, sticking=[reel for reel, _ in next_rules.stuck]))
            if added:
                spins_left += added
                cells = self.bonus.trigger.cells_in(spin) if triggered else []
                book.add("retrigger", bonus=name, spins=added, spins_left=spins_left, cells=cells_json(cells))
        if self.end_prizes:
            prizes = [book.from_bets(prize) for prize, _ in self.end_prizes.possible()]
            book.pay("end_prize", book.from_bets(self.end_prize), bonus=name, prizes=prizes)
        book.add("free_end", bonus=name, spins=self.spins, total=book.from_units(self.win))
