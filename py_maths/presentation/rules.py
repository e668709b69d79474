"""A game's rules in words."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Literal

from py_maths.core.money import plain
from py_maths.core.phrases import Phrase, labelled, listed
from py_maths.model.base_game import PAY_MODES, BaseGame, Symbol
from py_maths.model.coins import Collect
from py_maths.model.steps import GiantStep, RevealStep, Step, TransformStep, UpgradeStep
from py_maths.presentation.board_rules import board_rules
from py_maths.presentation.modes import mode_rule
from py_maths.presentation.phrases import say
from py_maths.round.game import Game
from py_maths.round.wording import Rule, percent, prizes_in, say_pay_mode
from py_maths.spin.factors import cell_factor

_FACTOR_PHRASES = {"multiply": "everyFactor", "once": "largestFactor", "add": "addedFactor"}


def rules_of(game: Game, lines: int) -> Iterator[Rule]:
    base = game.base
    yield from board_rules(game)
    for bonus in game.bonuses:
        yield bonus.wording()
        yield from bonus.further_rules()
        if bonus.own_spin_rules and bonus.own_spin_rules.steps:
            yield from (_step_rule(step, "free") for step in bonus.own_spin_rules.steps)
    yield from map(_collect_rule, base.collects)
    yield from (mode_rule(game, mode) for mode in game.modes)
    if game.max_win:
        sentences = [say("cap", times=plain(game.max_win)), say("capStops")]
        yield Rule(say("maxWin"), None, sentences, [(None, game.max_win)])
    for symbol in base.symbols.values():
        if sentences := list(_symbol_sentences(base, symbol)):
            yield Rule(labelled(symbol.name), symbol.name, sentences)
    has_own_steps = any(
        bonus.own_spin_rules and bonus.own_spin_rules.steps is not None for bonus in game.bonuses
    )
    yield from (_step_rule(step, "paid" if has_own_steps else "any") for step in base.steps)
    yield Rule(say("paying"), None, [*_fixed_line_sentences(base, lines), *_pay_sentences(base)])


def _symbol_sentences(game: BaseGame, symbol: Symbol) -> Iterator[Phrase]:
    if symbol.pays_as != symbol.name:
        yield say("split", symbol=labelled(symbol.pays_as), count=symbol.split_count)
    if symbol.wild:
        others = [other for other in game.symbols.values() if other.pays_as != symbol.pays_as]
        barred = [labelled(other.name) for other in others if not symbol.stands_in_for(other)]
        yield say("wildExcept", symbols=listed(barred)) if barred else say("wild")
    if reels := [reel + 1 for reel in sorted(symbol.expands_on)]:
        yield say("expands", count=len(reels), reels=listed(reels))
        if not game.counts_before_expansion:
            yield say("coversScatters")
    if symbol.multiplier != 1 and cell_factor(game, symbol, standing_in=symbol.wild) is not None:
        yield say(_FACTOR_PHRASES[game.factor_rule], factor=plain(symbol.multiplier))
    if factors := game.bombs.get(symbol.name):
        yield say("bombLands", factors=listed(map(plain, sorted(dict(factors.possible()))), "or"))
        yield say("bombMultiplies")


def _collect_rule(collect: Collect) -> Rule:
    collector, coin = labelled(collect.symbol), labelled(collect.of.symbol)
    sentences = [say("coinValues", coin=coin), say("collector", collector=collector, coin=coin)]
    return Rule(say("cashCollect"), collect.symbol, sentences, prizes_in([collect.of.coins]))


def _step_rule(step: Step, spin: Literal["any", "paid", "free"]) -> Rule:
    when = say("whenAlways", spin=spin)
    if step.happens:
        when = say("whenSometimes", spin=spin, percent=percent(step.happens.probability(wanted=True)))
    if isinstance(step, GiantStep):
        rarest, _ = min(step.choice.possible(), key=itemgetter(1))
        fills = say(
            "giantFills", when=when, count=len(step.reels), reels=listed(reel + 1 for reel in step.reels)
        )
        return Rule(say("giant"), rarest, [fills, say("giantCounts")])
    if isinstance(step, RevealStep):
        results = listed((labelled(name) for name, _ in step.choice.possible()), "or")
        how = "mysteryShared" if step.shared else "mysteryApart"
        return Rule(say("mystery"), step.mystery, [say(how, mystery=labelled(step.mystery), symbols=results)])
    if isinstance(step, TransformStep):
        becomes = say("transforms", when=when, source=labelled(step.source), target=labelled(step.target))
        return Rule(say("transform"), step.source, [becomes])
    assert isinstance(step, UpgradeStep)
    climb = say("upgrades", when=when, ladder=listed(map(labelled, step.ladder), "arrow"))
    return Rule(say("upgrade"), next(iter(step.ladder), None), [climb])


def _pay_sentences(game: BaseGame) -> Iterator[Phrase]:
    for mode in PAY_MODES:
        if names := [labelled(pay.symbol) for pay in game.pays if pay.mode == mode and not pay.mix]:
            is_most = 2 * len(names) > len(game.pays)
            how = say_pay_mode("lineBothWays" if mode == "line" and game.pays_both_ways else mode)
            yield say("mostPay", how=how) if is_most else say("somePay", symbols=listed(names), how=how)
    yield from (say("mixPays", symbols=listed(map(labelled, pay.mix))) for pay in game.pays if pay.mix)
    if any(pay.mode == "line" for pay in game.pays):
        yield say("bestFromEachEnd" if game.pays_both_ways else "bestOnLine")
    if any(pay.mode == "cluster" for pay in game.pays):
        yield say("eachCluster")
    yield say("winsAdd")


def _fixed_line_sentences(game: BaseGame, lines: int) -> Iterator[Phrase]:
    if game.forfeited_lines(lines):
        yield say("fewerLines", all=len(game.paylines), played=lines)
        yield say("forfeitedLines")
    elif game.credits and lines > 1:
        yield say("fixedLines", lines=lines)
