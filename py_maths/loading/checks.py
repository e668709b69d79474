"""Refusals that need the whole game: what can reach the evaluator, what can trigger, and what ends."""

from contextlib import suppress

from py_maths.core.errors import GameFileError, quoted
from py_maths.core.money import MAX_BET
from py_maths.model.steps import RevealStep
from py_maths.odds.budget import Budget, TooLargeError
from py_maths.odds.spin_odds import Pricing
from py_maths.round.bonus import Bonus, EndlessBonusError
from py_maths.round.game import Game

_CHECKING_STEPS = 5_000_000


def check_game(game: Game) -> None:
    check_rules(game)
    pricing = Pricing(game.machine(), Budget(_CHECKING_STEPS))
    for bonus in game.bonuses:
        # A game too large to check still plays, and a bonus that runs away stops with an error.
        with suppress(TooLargeError):
            _check_odds(bonus, pricing)


def check_rules(game: Game) -> None:
    """The checks that other odds on the reels could not satisfy."""
    for bonus in game.bonuses:
        _check_trigger_symbol(game, bonus)
    _check_mysteries(game)
    if max(map(game.bet_step, game.line_choices)) > MAX_BET:
        raise GameFileError(
            (),
            f"No bet up to {MAX_BET:,} makes every prize whole. Give amounts and multipliers fewer decimals.",
        )


def _check_trigger_symbol(game: Game, bonus: Bonus) -> None:
    name, place = bonus.trigger.symbol, ("bonuses", bonus.name, "trigger")
    if name is None:
        if not 0 < bonus.trigger.chance <= 1:
            raise GameFileError(
                (*place, "chance"), "this trigger can never land. Give a chance above 0, up to 1."
            )
    elif name not in game.base.symbols or game.base.symbols[name].pays_as != name:
        raise GameFileError(
            (*place, "symbol"), f"{quoted(name)} is never counted. Name a symbol that is not split."
        )
    elif bonus.valued_symbol and [valued.symbol for valued in game.valued_symbols].count(name) > 1:
        raise GameFileError((*place, "symbol"), "two bonuses would price the same coin. Give each its own.")


def _check_mysteries(game: Game) -> None:
    strip_sets = [None, *(bonus.own_reels for bonus in game.bonuses if bonus.own_reels)]
    settled = {name for reels in strip_sets for shown in game.base.showing(reels) for name in shown}
    for index, step in enumerate(game.base.steps):
        if isinstance(step, RevealStep) and step.mystery in settled:
            raise GameFileError(
                ("steps", index),
                f"the mystery tile {quoted(step.mystery)} can reach the evaluator. "
                "Reveal it with no `chance`, after every step that makes one, and never into itself.",
            )


def _check_odds(bonus: Bonus, pricing: Pricing) -> None:
    if not bonus.trigger.entries(pricing):
        raise GameFileError(
            ("bonuses", bonus.name, "trigger"),
            f"this trigger can never land: {bonus.trigger.count} of {quoted(bonus.trigger.symbol)} are never "
            "in view. Lower the count, or put more on the reels, in stacks if need be.",
        )
    try:
        bonus.check_ends(pricing)
    except EndlessBonusError as error:
        raise GameFileError(("bonuses", bonus.name), f"this bonus would not end: {error.reason}") from None
