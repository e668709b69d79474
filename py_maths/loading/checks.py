"""Refusals that need the whole game: what can reach the evaluator, what can trigger, and what ends."""

from contextlib import suppress

from py_maths.core.errors import GameFileError, Place, quoted
from py_maths.core.money import MAX_BET
from py_maths.loading.cascade_checks import cascades_only_help, check_cascades, check_tries, without_cascades
from py_maths.model.coins import Coin, ValuedSymbol
from py_maths.model.modes import BASE_MODE, Mode
from py_maths.model.reach import Reach
from py_maths.model.steps import RevealStep, Step
from py_maths.odds.bought_spin import BoughtSpin
from py_maths.odds.budget import PRICING_STEPS, Budget, TooLargeError
from py_maths.odds.census.taker import CensusTaker
from py_maths.odds.pricing import Pricing
from py_maths.round.bonus import Bonus, EndlessBonusError
from py_maths.round.game import Game
from py_maths.round.trigger import Trigger
from py_maths.spin.cascading import CascadingSpinner
from py_maths.spin.spinner import Spinner, SpinRules

_CHECKING_STEPS = 5_000_000
_CHECKING_STOPS = 40_000


def check_game(game: Game) -> None:
    check_rules(game)
    pricing = Pricing(
        game.machine(), Budget(_CHECKING_STEPS), CensusTaker(game.watch, most_stops=_CHECKING_STOPS)
    )
    if game.base.cascade:
        check_cascades(game, pricing)
    for bonus in game.bonuses:
        # A game too large to check still plays, and a bonus that runs away stops with an error.
        try:
            _check_lands(game, bonus, pricing)
            _check_ends(bonus, pricing)
        except TooLargeError:
            if cascades_only_help(game.base, bonus):
                with suppress(TooLargeError):
                    _check_ends(bonus, without_cascades(pricing))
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
    elif (own := bonus.valued_symbol) and _odds_of(own) not in map(_odds_of, game.valued_symbols):
        raise GameFileError(
            (*place, "symbol"),
            "two bonuses would price the same coin differently. Give the symbol `values`, for both to share.",
        )


def _odds_of(valued: ValuedSymbol) -> tuple[str, dict[Coin, float]]:
    return valued.symbol, {coin: valued.coins.probability(coin) for coin, _ in valued.coins.possible()}


def _check_mysteries(game: Game) -> None:
    base = game.base
    own_rules = {bonus.name: rules for bonus in game.bonuses if (rules := bonus.own_spin_rules)}
    lists: dict[Place, tuple[Step, ...]] = {("steps",): base.steps}
    lists |= {
        ("bonuses", name, "steps"): rules.steps
        for name, rules in own_rules.items()
        if rules.steps is not None
    }
    spins = [SpinRules(), *own_rules.values(), *(SpinRules(reels=mode.reels) for mode in game.modes)]
    for place, steps in lists.items():
        boards = [
            base.with_steps(steps).showing(rules.reels)
            for rules in spins
            if (base.steps if rules.steps is None else rules.steps) == steps
        ]
        settled = {name for board in boards for shown in board for name in shown}
        for index, step in enumerate(steps):
            if isinstance(step, RevealStep) and step.mystery in settled:
                raise GameFileError(
                    (*place, index),
                    f"the mystery tile {quoted(step.mystery)} can reach the evaluator. "
                    "Reveal it with no `chance`, after every step that makes one, and never into itself.",
                )


def _check_purchase(game: Game, mode: Mode) -> None:
    bonus, place = game.bought(mode), ("modes", mode.name, "bonus")
    if bonus is None or (wanted := bonus.trigger.in_view) is None:
        return
    if isinstance(spinner := game.machine(mode=mode.name).paid, CascadingSpinner):
        check_tries(spinner, wanted, place)
        return
    try:
        spin = BoughtSpin(spinner, wanted, Budget(PRICING_STEPS))
    except TooLargeError:
        raise GameFileError(
            place, "the steps can go too many ways for a bonus to be bought. Use fewer, or remove this mode."
        ) from None
    if not spin.chance:
        strips = "its `reels`" if mode.strips else "the base reels"
        raise GameFileError(
            place,
            f"this mode's spin cannot start {quoted(bonus.name)}: {strips} never show "
            f"{_wanted(bonus.trigger)}. Put more there, or buy another bonus.",
        )


def _check_lands(game: Game, bonus: Bonus, pricing: Pricing) -> None:
    hosts = [each.own_spin_rules for each in game.bonuses if bonus in each.nested_bonuses]
    spinners = [
        *(game.machine(mode=mode.name).paid for mode in (BASE_MODE, *game.modes)),
        *map(pricing.machine.spinner, filter(None, hosts)),
    ]
    if not any(_can_land(bonus, spinner, pricing) for spinner in spinners):
        raise GameFileError(
            ("bonuses", bonus.name, "trigger"),
            f"this trigger can never land: {_wanted(bonus.trigger)} are never in view. "
            "Lower the count, or put more on the reels, in stacks if need be.",
        )


def _can_land(bonus: Bonus, spinner: Spinner, pricing: Pricing) -> bool:
    game, trigger = spinner.evaluator.game, bonus.trigger
    # The stops of a cascading game may be too many to visit, but it is plain if its strips lack the symbol.
    is_out_of_reach = (
        game.cascade
        and trigger.symbol
        and trigger.most_within(Reach(game, [strip.symbols for strip in spinner.strips])) < trigger.count
    )
    return not is_out_of_reach and bool(bonus.entry_odds(pricing.odds[spinner].signals))


def _wanted(trigger: Trigger) -> str:
    return f"{trigger.count} {'reels with' if trigger.counts_reels else 'of'} {quoted(trigger.symbol)}"


def _check_ends(bonus: Bonus, pricing: Pricing) -> None:
    try:
        bonus.check_ends(pricing)
    except EndlessBonusError as error:
        raise GameFileError(("bonuses", bonus.name), f"this bonus would not end: {error.reason}") from None
