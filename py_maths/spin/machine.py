"""A base game set up for a number of lines and a mode, with a spinner for any rules."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from math import inf

from py_maths.core.errors import InputError, quoted, suggestion
from py_maths.core.memo import Memo
from py_maths.core.money import Rational
from py_maths.model.base_game import PAY_MODES, BaseGame, PayMode, Strip
from py_maths.model.modes import BASE_MODE, Mode
from py_maths.model.steps import Step
from py_maths.spin.cascading import CascadingSpinner
from py_maths.spin.evaluator import Evaluator
from py_maths.spin.spinner import Spinner, SpinRules

Evaluators = Memo[PayMode | None, Evaluator]


class Machine:
    def __init__(self, game: BaseGame, lines: int, units: int, evaluators: Evaluators | None = None) -> None:
        self.game = game
        self.lines = lines
        self.units = units
        """The total bet, in the units that make every prize whole."""
        self._evaluators: Evaluators = evaluators or Memo(lambda mode: Evaluator(game, lines, units, mode))
        self._spinners: Memo[SpinRules, Spinner] = Memo(self._spinner)
        self.mode = BASE_MODE
        self.base = self.spinner(SpinRules())
        self.paid = self.base

    @property
    def stake(self) -> Rational:
        """In units."""
        return self.units * self.mode.cost

    def in_mode(self, mode: Mode) -> "Machine":
        """It shares every spinner but the paid spin's, so the modes of a game share their odds too."""
        machine = copy(self)
        machine.mode = mode
        machine.paid = _spinner_on(self.base.evaluator, mode.strips) if mode.strips else self.base
        return machine

    def spinner(self, rules: SpinRules) -> Spinner:
        """Rules that differ only in their multiplier share a spinner, which leaves it to the caller."""
        return self._spinners[rules]

    def with_strips(self, strips: tuple[Strip, ...]) -> "Machine":
        """The same machine on other base strips. It keeps the evaluators, and all that they have learnt."""
        return Machine(replace(self.game, strips=strips), self.lines, self.units, self._evaluators)

    def _spinner(self, rules: SpinRules) -> Spinner:
        self._check(rules)
        if rules.multiplier != 1:
            return self._spinners[replace(rules, multiplier=1)]
        if rules.stuck:
            return self._spinners[replace(rules, stuck=())].with_stuck(rules.stuck)
        strips = list(map(Strip.even, rules.reels or ()))
        if multipliers := rules.own_multipliers:
            return self._spinners[replace(rules, cascade_multipliers=None)].with_multipliers(multipliers)
        return _spinner_on(self._evaluators[rules.pay_mode], strips or self.game.strips, rules.steps)

    def _check(self, rules: SpinRules) -> None:
        """A game file's rules are sound already. These may come from a designer's own code."""
        reels = range(len(self.game.rows))
        for name in [
            *(wild for _, wild in rules.stuck),
            *(name for strip in rules.reels or () for name in strip),
        ]:
            if name not in self.game.symbols:
                raise InputError(f"`SpinRules` names {quoted(name)}. {suggestion(name, self.game.symbols)}")
        if any(reel not in reels for reel, _ in rules.stuck) or len(rules.reels or reels) != len(reels):
            raise InputError(f"`SpinRules` must fit the game's reels, which count from 0 to {reels[-1]}.")
        if not 0 <= rules.multiplier < inf:
            raise InputError(f"`SpinRules` needs a finite multiplier from 0 up, not {rules.multiplier}.")
        if self.game.cascade and (rules.stuck or rules.steps):
            raise InputError("`SpinRules` can have no stuck reels or steps in a game that cascades.")
        if rules.pay_mode and not self.game.can_pay_in(rules.pay_mode):
            raise InputError(
                f"`SpinRules` has the mode {quoted(rules.pay_mode)}, which this game cannot pay in."
            )
        if rules.pay_mode not in (None, *PAY_MODES):
            raise InputError(f"`SpinRules` has an unknown mode. {suggestion(str(rules.pay_mode), PAY_MODES)}")


def _spinner_on(
    evaluator: Evaluator, strips: Sequence[Strip], steps: tuple[Step, ...] | None = None
) -> Spinner:
    cascade = evaluator.game.cascade
    return CascadingSpinner(evaluator, strips, cascade) if cascade else Spinner(evaluator, strips, steps)
