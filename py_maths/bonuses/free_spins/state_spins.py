"""One free spin in each standing, priced in as much detail as a question needs."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from itertools import starmap
from math import ceil, fsum
from typing import Any, NamedTuple

from py_maths.bonuses.free_spins.chain import Chain
from py_maths.bonuses.free_spins.extras import Setting, Standing, odds_of
from py_maths.bonuses.free_spins.states import SpinStates, SpinSummary, added_spins, check_state_count
from py_maths.core.memo import Memo
from py_maths.core.money import Rational, exact
from py_maths.model.coins import top_value
from py_maths.odds.budget import TooLargeError
from py_maths.odds.hauls import Wins, collected, empty_handed, without_blanks
from py_maths.odds.prices import NEVER, Price
from py_maths.odds.pricing import Pricing
from py_maths.odds.signals import Signal, Watch
from py_maths.round.openings import Opening, Openings, opening_watch, starts_at
from py_maths.spin.expanding import ExpandingSymbol
from py_maths.spin.gauges import Gauge, count_of

_STEPS_A_MOVE = 12


class Outcome(NamedTuple):
    """All of a spin that matters to the spins after it."""

    state: Hashable
    added: int
    metered: int
    cascades: int


Outcomes = Mapping[Outcome, Price]


class SettingSpin:
    """One spin in one setting."""

    def __init__(self, bonus: SpinStates[Any], pricing: Pricing, setting: Setting) -> None:
        self._bonus, self._pricing, self._setting = bonus, pricing, setting
        self._extras, rules = bonus.spin_extras, bonus.rules(setting.state)
        spinner = pricing.machine.spinner(rules).from_place(setting.place)
        self._odds = pricing.odds[spinner]
        self._multipliers: dict[Rational, float] = defaultdict(float)
        for factor, chance in odds_of(self._extras.each_factor, setting.factor).items():
            self._multipliers[exact(rules.multiplier) * factor] += chance
        self._expanding = (
            None if setting.expanding is None else ExpandingSymbol.on(spinner.evaluator, setting.expanding)
        )
        self._meter = count_of(self._extras.meter.symbol) if self._extras.meter else Gauge(())
        wilds = pricing.machine.game.symbols.values()
        expansions = [
            (reel, wild.name) for wild in wilds for reel in wild.expands_on if reel not in spinner.stuck
        ]
        gauges = [bonus.trigger.gauge, self._meter, *([self._expanding.gauge] if self._expanding else [])]
        self._watch = Watch((), tuple(sorted(expansions)), self._extras.last_place - setting.place).wider(
            gauge for gauge in gauges if gauge.symbols
        )

    def won_or_not(self) -> Outcomes:
        signals = self._odds.signals[self._watch]
        return self._by_outcome(
            {(signal, won): signals[signal] / 2 for signal in signals for won in (False, True)}
        )

    def odds_only(self) -> Outcomes:
        # The chance of winning is the costly part, and most bonuses never look at it.
        if not self._looks_at_wins():
            signals = self._odds.signals[self._watch]
            return self._by_outcome({(signal, False): chance for signal, chance in signals.items()})
        results: defaultdict[tuple[Signal, bool], float] = defaultdict(float)
        for (signal, won), probability in self._odds.results(self._watch).items():
            pays = won or self._expanding_win(signal) > 0
            for multiplier, chance in self._multipliers.items():
                results[signal, pays and multiplier > 0] += probability * chance
        return self._by_outcome(results)

    def with_mean_win(self) -> Outcomes:
        """As if the win were independent of what follows: wrong for a variance, exact for a mean."""
        signals = self._odds.signals
        mean = self._odds.mean_win(float(self._setting.collect_multiplier))
        mean += fsum(self._expanding_win(signal) * chance for signal, chance in signals[self._watch].items())
        mean *= fsum(multiplier * chance for multiplier, chance in self._multipliers.items())
        for nested in self._extras.starts:
            mean += nested.mean_price(self._pricing, nested.entry_odds(signals)).win
        spin = Price(1.0, win=mean, spins=1.0)
        return {outcome: price * spin for outcome, price in self.odds_only().items()}

    def with_wins(self) -> Outcomes:
        pricing, key = self._pricing, (self._bonus.name, self._setting)
        openings = pricing.kept(key, self.openings) if pricing.arc else self.openings()
        return {outcome: own.price(pricing) for outcome, own in openings.items()}

    def top_win(self) -> Rational:
        """In units, without the bonuses that it starts."""
        machine, watch = self._pricing.machine, opening_watch(self._watch, self._extras.starts, self._pricing)

        def top_with(signal: Signal, wins: Wins) -> Rational:
            hauls = collected(machine.game.collects, watch.readings(signal), self._setting.collect_multiplier)
            coins = sum(top_value(haul.valued.coins) * haul.coins * exact(haul.times) for haul in hauls)
            return max(wins) + self._expanding_win(self._watch.narrowed(signal)) + coins * machine.units

        return max(starmap(top_with, self._odds.wins[watch].items())) * max(self._multipliers)

    def openings(self) -> Mapping[Outcome, Openings]:
        starts, collects = self._extras.starts, self._pricing.machine.game.collects
        watch, looks_at_wins = opening_watch(self._watch, starts, self._pricing), self._looks_at_wins()
        openings: defaultdict[Outcome, Openings] = defaultdict(lambda: Openings(starts))
        for wide_signal, board_wins in self._board_wins(watch).items():
            readings, signal = watch.readings(wide_signal), self._watch.narrowed(wide_signal)
            more = self._expanding_win(signal)
            for multiplier, chance in self._multipliers.items():
                hauls = collected(collects, readings, multiplier * self._setting.collect_multiplier)
                opening = Opening(starts_at(starts, readings), hauls)
                wins = _scaled(board_wins, more, multiplier, chance)
                parts = self._lost_and_won(opening, wins) if looks_at_wins else [(False, opening, wins)]
                for won, own_opening, own_wins in parts:
                    for outcome, share in self._outcomes(signal, won=won) if own_wins else ():
                        openings[outcome].add(own_opening, own_wins, share)
        return openings

    def _board_wins(self, watch: Watch) -> Mapping[Signal, Wins]:
        """A search for a jackpot needs to know at most whether the board wins."""
        if not self._pricing.jackpot:
            return self._odds.wins[watch]
        if not self._looks_at_wins():
            return {signal: {0: chance} for signal, chance in self._odds.signals[watch].items()}
        wins: defaultdict[Signal, dict[int, float]] = defaultdict(dict)
        for (signal, won), chance in self._odds.board_results(watch).items():
            wins[signal][int(won)] = chance
        return wins

    def _lost_and_won(self, opening: Opening, wins: Wins) -> Iterator[tuple[bool, Opening, Wins]]:
        yield True, opening, {win: chance for win, chance in wins.items() if win}
        if 0 not in wins:
            return
        if not opening.hauls or not empty_handed(opening.hauls):
            yield bool(opening.hauls), opening, {0: wins[0]}
            return
        # Whether the spin wins now turns on the coins' values, which a bonus would have to be told.
        if any(start.entry.coins for start in opening.starts):
            raise TooLargeError
        for chance, hauls in without_blanks(opening.hauls):
            yield bool(hauls), opening._replace(hauls=hauls), {0: wins[0] * chance}

    def _looks_at_wins(self) -> bool:
        return any(self._multipliers) and any(
            list(self._outcomes(signal, won=True)) != list(self._outcomes(signal, won=False))
            for signal in self._odds.signals[self._watch]
        )

    def _expanding_win(self, signal: Signal) -> int:
        return (
            self._expanding.win(self._watch.readings(signal)[self._expanding.gauge]) if self._expanding else 0
        )

    def _by_outcome(self, results: Mapping[tuple[Signal, bool], float]) -> Outcomes:
        odds: defaultdict[Outcome, float] = defaultdict(float)
        for (signal, won), probability in results.items():
            for outcome, chance in self._outcomes(signal, won=won):
                odds[outcome] += probability * chance
        return {outcome: Price(probability) for outcome, probability in odds.items()}

    def _outcomes(self, signal: Signal, *, won: bool) -> Iterator[tuple[Outcome, float]]:
        bonus, state, readings = self._bonus, self._setting.state, self._watch.readings(signal)
        count = readings.get(bonus.trigger.gauge, 0)
        meets = bonus.trigger.probability_at(count)
        for triggered, chance in ((False, 1 - meets), (True, meets)):
            if chance:
                spin = SpinSummary(won, triggered, count, signal.expanded)
                added = added_spins(bonus, state, spin)
                yield (
                    Outcome(
                        bonus.next_state(state, spin), added, readings.get(self._meter, 0), signal.cascades
                    ),
                    chance,
                )


def chain_of(
    bonus: SpinStates[Any], pricing: Pricing, outcomes_of: Callable[[SettingSpin], Outcomes]
) -> Chain:
    """Over the standings that the bonus can reach."""
    extras = bonus.spin_extras
    known: Memo[Setting, Outcomes] = Memo(lambda setting: outcomes_of(SettingSpin(bonus, pricing, setting)))
    waiting = list(extras.first_standings(bonus.entry_state()))
    chain: dict[Standing, dict[tuple[Standing, int], Price]] = {standing: {} for standing in waiting}
    states = {bonus.entry_state()}
    for standing in waiting:
        moves = chain[standing]
        pricing.budget.spend(len(known[standing.setting]) * _STEPS_A_MOVE)
        for (state, added, metered, cascades), price in known[standing.setting].items():
            target, for_levels = extras.after(standing, state, metered, cascades)
            moves[target, added + for_levels] = moves.get((target, added + for_levels), NEVER) + price
            states.add(state)
            if target not in chain:
                chain[target] = {}
                waiting.append(target)
        check_state_count(bonus, len(states))
    return chain


def _scaled(wins: Wins, more: int, multiplier: Rational, chance: float) -> Wins:
    if (more, multiplier, chance) == (0, 1, 1):
        return wins
    if not multiplier:
        return {0: fsum(wins.values()) * chance}
    return {ceil((win + more) * multiplier): share * chance for win, share in wins.items()}
