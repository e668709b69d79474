"""A whole game, and the wagers at which it can be played."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from math import lcm

from py_maths.core.draws import Draws
from py_maths.core.errors import PhrasedError, quoted, suggested
from py_maths.core.json_data import Json
from py_maths.core.money import MAX_BET, Rational, common_measure, default_bet, plain
from py_maths.core.phrases import Phrase, listed, phrases
from py_maths.model.base_game import BaseGame, Prize
from py_maths.model.coins import ValuedSymbol, jackpots_in
from py_maths.model.modes import BASE_MODE, Mode
from py_maths.model.steps import Step
from py_maths.odds.signals import Watch
from py_maths.round.bonus import Bonus, SpecialCoin, valued_symbols
from py_maths.round.tree import PlayedSpin, Round, SpinTerms
from py_maths.round.wager import Wager
from py_maths.spin.machine import Machine
from py_maths.spin.spinner import SpinRules

_Measures = tuple[Fraction, Fraction]
"""Of which every prize in credits, and every prize in bets, is a whole multiple."""

_say = phrases(
    "wager",
    {
        "noSuchLines": "This game cannot be played on {lines} lines. Choose from 1 to {most}.",
        "noLines": "This game cannot be played on {lines} lines. It has no paylines, so leave the lines out.",
        "noSuchMode": "This game has no mode {mode}. {suggestion}",
        "notABet": "A bet is a whole number of minor units from 1 to {most, number}, not {bet}.",
        "prizesNotWhole": "At a bet of {bet} some prizes would not be whole. {advice}",
        "stakeNotWhole": (
            "The mode {mode} costs {cost, number} bets, so at a bet of {bet} "
            "its stake, {stake, number}, would not be whole. {advice}"
        ),
        "advice": "Bet a multiple of {step}, such as {nearest}.",
    },
)


@dataclass(frozen=True, eq=False)
class Game:
    name: str
    hash: str
    """Covers the maths, not the name or the theme."""
    base: BaseGame
    bonuses: tuple[Bonus, ...]
    theme: Json
    max_win: Rational | None = None
    """In total bets."""
    modes: tuple[Mode, ...] = ()
    """Besides the base mode."""

    def play(self, machine: Machine, draws: Draws) -> PlayedSpin:
        """One round, as the paid spin at the root of its tree. To buy a bonus is to give it other draws."""
        return Round(machine, draws, self.cap(machine)).spin(machine.paid, self.paid_terms)

    def play_uncapped(self, machine: Machine, draws: Draws) -> PlayedSpin:
        """The round as it would go on past the max win."""
        return Round(machine, draws).spin(machine.paid, self.paid_terms)

    def cap(self, machine: Machine) -> int | None:
        """The max win, in units."""
        return None if self.max_win is None else int(self.max_win * machine.units)

    def bought(self, mode: Mode) -> Bonus | None:
        return next((bonus for bonus in self.bonuses if bonus.name == mode.bonus), None)

    @cached_property
    def valued_symbols(self) -> tuple[ValuedSymbol, ...]:
        return valued_symbols(self.base, self.bonuses)

    @cached_property
    def paid_terms(self) -> SpinTerms:
        return SpinTerms(valued=self.valued_symbols, starts=self.bonuses)

    @property
    def special_coins(self) -> Mapping[str, SpecialCoin]:
        return {symbol: coin for bonus in self.bonuses for symbol, coin in bonus.special_coins.items()}

    @property
    def _own_spin_rules(self) -> list[SpinRules]:
        """Of the bonuses that have them."""
        return [rules for bonus in self.bonuses if (rules := bonus.own_spin_rules)]

    @property
    def every_step(self) -> list[Step]:
        """The game's, and its bonuses' own."""
        return [*self.base.steps, *(step for rules in self._own_spin_rules for step in rules.steps or ())]

    @property
    def watch(self) -> Watch:
        """Most of what pricing will ask of its spins."""
        longest = max((len(rules.own_multipliers or [1]) for rules in self._own_spin_rules), default=1)
        return Watch(cascades=longest - 1).wider(
            gauge for bonus in self.bonuses for gauge in (*bonus.watch.gauges, *bonus.spin_gauges)
        )

    @property
    def jackpot_ladder(self) -> Mapping[str, Rational]:
        """The first that a bonus has, or else that of the symbols' own values."""
        of_bonuses = (bonus.jackpot_ladder for bonus in self.bonuses)
        return next(filter(None, of_bonuses), jackpots_in(valued.coins for valued in self.base.valued))

    def label(self, symbol: str) -> str:
        """The name by which players know a symbol."""
        return str(self.theme.get("symbols", {}).get(symbol, {}).get("label", symbol))

    @property
    def line_choices(self) -> range:
        """Just 0, for a game with no paylines."""
        return range(min(1, len(self.base.paylines)), len(self.base.paylines) + 1)

    def checked_lines(self, lines: int | None) -> int:
        most = self.line_choices[-1]
        if lines is None:
            return most
        if type(lines) is not int or lines not in self.line_choices:
            if not most:
                raise PhrasedError(_say("noLines", lines=quoted(lines)))
            raise PhrasedError(_say("noSuchLines", lines=quoted(lines), most=most))
        return lines

    def checked_mode(self, name: str | None) -> Mode:
        modes = {mode.name: mode for mode in (BASE_MODE, *self.modes)}
        if name is not None and (not isinstance(name, str) or name not in modes):
            raise PhrasedError(_say("noSuchMode", mode=quoted(name), suggestion=suggested(str(name), modes)))
        return modes[name or BASE_MODE.name]

    def bet_step(self, lines: int | None = None) -> int:
        """The smallest bet at which every prize is whole. The valid bets are its multiples."""
        return self._step_for(self._prize_measures, lines)

    def units(self, lines: int | None = None) -> int:
        """The parts of a bet in which a board's win is whole even before a bonus multiplies it."""
        return lcm(self.bet_step(lines), self._step_for(self._board_measures, lines))

    def mode_step(self, mode: Mode, lines: int | None = None) -> int:
        """The smallest bet at which the mode's stake is whole too."""
        return lcm(self.bet_step(lines), mode.cost.denominator)

    def wager(self, bet: int | None = None, lines: int | None = None, mode: str | None = None) -> Wager:
        """By default, the usual bet on every line, in the base mode."""
        lines, chosen = self.checked_lines(lines), self.checked_mode(mode)
        step, mode_step = self.bet_step(lines), self.mode_step(chosen, lines)
        if bet is None:
            usual = default_bet(step)
            return Wager(default_bet(mode_step) if usual % mode_step else usual, lines, chosen)
        if type(bet) is not int or not 0 < bet <= MAX_BET:
            raise PhrasedError(_say("notABet", most=MAX_BET, bet=quoted(bet)))
        if bet % step:
            raise PhrasedError(_say("prizesNotWhole", bet=bet, advice=_advice(bet, mode_step)))
        if bet % mode_step:
            price = {"cost": plain(chosen.cost), "bet": bet, "stake": plain(bet * chosen.cost)}
            advice = _advice(bet, mode_step)
            raise PhrasedError(_say("stakeNotWhole", mode=quoted(chosen.name), advice=advice, **price))
        return Wager(bet, lines, chosen)

    def machine(self, lines: int | None = None, mode: str | None = None) -> Machine:
        return _machines(self, self.checked_lines(lines))[self.checked_mode(mode).name]

    @cached_property
    def _prizes(self) -> set[Prize]:
        base = self.base
        sources: list[Iterable[Prize]] = [
            *(bonus.prizes(base) for bonus in self.bonuses),
            *(base.prizes(shown=base.showing(mode.reels)) for mode in self.modes),
            [Prize(self.max_win or 0)],
        ]
        return set(base.prizes()).union(*sources)

    @cached_property
    def _prize_measures(self) -> _Measures:
        return _measures_of(self._prizes)

    @cached_property
    def _board_measures(self) -> _Measures:
        return _measures_of(
            [Prize(Fraction(amount, by), in_credits) for amount, in_credits, by in self._prizes if by]
        )

    def _step_for(self, measures: _Measures, lines: int | None) -> int:
        in_credits, in_bets = measures
        credits_bet = self.base.credits_at(self.checked_lines(lines))
        return lcm((in_credits / credits_bet).denominator, in_bets.denominator)


def _advice(bet: int, step: int) -> Phrase:
    below = bet - bet % step
    nearest = (str(valid) for valid in (below, below + step) if 0 < valid <= MAX_BET)
    return _say("advice", step=step, nearest=listed(nearest, "or"))


def _measures_of(prizes: Collection[Prize]) -> _Measures:
    return (
        common_measure(prize.amount for prize in prizes if prize.in_credits),
        common_measure(prize.amount for prize in prizes if not prize.in_credits),
    )


@lru_cache(maxsize=4)
def _machines(game: Game, lines: int) -> dict[str, Machine]:
    """Kept outside the game, so that a game stays plain data that can be sent to another process."""
    machine = Machine(game.base, lines, game.units(lines))
    return {BASE_MODE.name: machine} | {mode.name: machine.in_mode(mode) for mode in game.modes}
