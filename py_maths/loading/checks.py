"""Refusals that need the whole game: what can reach the evaluator, what can trigger, and what ends."""

from contextlib import suppress
from itertools import chain

from py_maths.core.errors import GameFileError, quoted
from py_maths.core.money import MAX_BET
from py_maths.model.modes import Mode
from py_maths.model.steps import RevealStep
from py_maths.odds.bought_spin import BoughtSpin
from py_maths.odds.budget import PRICING_STEPS, Budget, TooLargeError
from py_maths.odds.pricing import Pricing
from py_maths.round.bonus import Bonus, EndlessBonusError
from py_maths.round.game import Game

_CHECKING_STEPS = 5_000_000


def check_game(game: Game) -> None:
    check_rules(game)
    pricing = Pricing(game.machine(), Budget(_CHECKING_STEPS))
    for bonus in game.bonuses:
        # A game too large to check still plays, and a bonus that runs away stops with an error.
        with suppress(TooLargeError):
            _check_lands(game, bonus, pricing)
            _check_ends(bonus, pricing)
    for mode in game.modes:
        _check_purchase(game, mode)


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
    for mode in game.modes:
        if max(game.mode_step(mode, lines) for lines in game.line_choices) > MAX_BET:
            raise GameFileError(
                ("modes", mode.name, "cost"),
                f"no bet up to {MAX_BET:,} makes this stake whole. Give it fewer decimals.",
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
    strip_sets += [mode.reels for mode in game.modes if mode.reels]
    settled = {name for reels in strip_sets for shown in game.base.showing(reels) for name in shown}
    for index, step in enumerate(game.base.steps):
        if isinstance(step, RevealStep) and step.mystery in settled:
            raise GameFileError(
                ("steps", index),
                f"the mystery tile {quoted(step.mystery)} can reach the evaluator. "
                "Reveal it with no `chance`, after every step that makes one, and never into itself.",
            )


def _check_purchase(game: Game, mode: Mode) -> None:
    bonus, place = game.bought(mode), ("modes", mode.name, "bonus")
    if bonus is None or (wanted := bonus.trigger.in_view) is None:
        return
    try:
        spin = BoughtSpin(game.machine(mode=mode.name).paid, wanted, Budget(PRICING_STEPS))
    except TooLargeError:
        raise GameFileError(
            place, "the steps can go too many ways for a bonus to be bought. Use fewer, or remove this mode."
        ) from None
    if not spin.chance:
        strips = "its `reels`" if mode.strips else "the base reels"
        raise GameFileError(
            place,
            f"this mode's spin cannot start {quoted(bonus.name)}: {strips} never show {wanted.least} of "
            f"{quoted(wanted.symbol)}. Put more there, or buy another bonus.",
        )


def _check_lands(game: Game, bonus: Bonus, pricing: Pricing) -> None:
    others = (pricing.on(game.machine(mode=mode.name)) for mode in game.modes)
    if not any(map(bonus.trigger.entries, chain([pricing], others))):
        raise GameFileError(
            ("bonuses", bonus.name, "trigger"),
            f"this trigger can never land: {bonus.trigger.count} of {quoted(bonus.trigger.symbol)} are never "
            "in view. Lower the count, or put more on the reels, in stacks if need be.",
        )


def _check_ends(bonus: Bonus, pricing: Pricing) -> None:
    try:
        bonus.check_ends(pricing)
    except EndlessBonusError as error:
        raise GameFileError(("bonuses", bonus.name), f"this bonus would not end: {error.reason}") from None
