"""A game's rules in words."""

from collections.abc import Iterator
from operator import itemgetter

from py_maths.core.money import plain
from py_maths.documents.quantities import AMOUNT
from py_maths.model.base_game import PAY_MODE_WORDING, BaseGame, Symbol
from py_maths.model.coins import Collect
from py_maths.model.steps import GiantStep, RevealStep, Step, TransformStep, UpgradeStep
from py_maths.presentation.modes import mode_rule
from py_maths.round.game import Game
from py_maths.round.wording import Labeller, Rule, listed, prizes_in


def rules_of(game: Game, lines: int) -> Iterator[Rule]:
    base, label = game.base, game.label
    for bonus in game.bonuses:
        yield bonus.wording(label)
        yield from bonus.further_rules(label)
        if bonus.own_spin_rules and bonus.own_spin_rules.steps:
            yield from (_step_rule(step, label, "free spin") for step in bonus.own_spin_rules.steps)
    yield from (_collect_rule(collect, label) for collect in base.collects)
    yield from (mode_rule(game, mode) for mode in game.modes)
    if game.max_win:
        sentences = [
            f"A round pays at most {AMOUNT.write(plain(game.max_win))} times the bet.",
            "As soon as it has won that much it stops, and any spins or picks left are not played.",
        ]
        yield Rule("Max win", None, sentences, [(None, game.max_win)])
    for symbol in base.symbols.values():
        if sentences := list(_symbol_sentences(base, symbol, label)):
            yield Rule(label(symbol.name), symbol.name, sentences)
    has_own_steps = any(
        bonus.own_spin_rules and bonus.own_spin_rules.steps is not None for bonus in game.bonuses
    )
    yield from (_step_rule(step, label, "paid spin" if has_own_steps else "spin") for step in base.steps)
    yield Rule("How wins are paid", None, [*_fixed_line_sentences(base, lines), *_pay_sentences(base, label)])


def _symbol_sentences(game: BaseGame, symbol: Symbol, label: Labeller) -> Iterator[str]:
    if symbol.pays_as != symbol.name:
        yield f"Is {label(symbol.pays_as)}, and counts {symbol.split_count} times in ways wins."
    if symbol.wild:
        others = [other for other in game.symbols.values() if other.pays_as != symbol.pays_as]
        barred = [label(other.name) for other in others if not symbol.stands_in_for(other)]
        yield f"Wild: stands in for every symbol{' except ' + listed(barred) if barred else ''}."
    if symbol.expands_on:
        reels = listed([str(reel + 1) for reel in sorted(symbol.expands_on)])
        yield f"On {'reels' if len(symbol.expands_on) > 1 else 'reel'} {reels} it fills the whole reel."
        if not game.counts_before_expansion:
            yield "Scatters that it covers do not count."
    if symbol.multiplier != 1 and game.factors_multiply:
        yield f"Multiplies each win that it is in by {plain(symbol.multiplier)}. Several multiply together."
    elif symbol.multiplier != 1 and symbol.wild:
        yield f"Multiplies a win where it stands in by {plain(symbol.multiplier)}. Only the largest counts."


def _collect_rule(collect: Collect, label: Labeller) -> Rule:
    collector, coin = label(collect.symbol), label(collect.of.symbol)
    sentences = [
        f"Every {coin} lands with one of these values.",
        f"Each {collector} in view wins the value of every {coin} in view.",
    ]
    return Rule("Cash collect", collect.symbol, sentences, prizes_in([collect.of.coins]))


def _step_rule(step: Step, label: Labeller, spin: str) -> Rule:
    share = step.happens.probability(wanted=True) if step.happens else None
    when = f"On every {spin}" if share is None else f"On {share * 100:g}% of {spin}s"
    if isinstance(step, GiantStep):
        reels = listed([str(reel + 1) for reel in step.reels])
        rarest, _ = min(step.choice.possible(), key=itemgetter(1))
        sentences = [
            f"{when}, one giant symbol fills {'reels' if len(step.reels) > 1 else 'reel'} {reels}.",
            "It counts as that symbol in every cell that it covers.",
        ]
        return Rule("Giant symbol", rarest, sentences)
    if isinstance(step, RevealStep):
        results = listed([label(name) for name, _ in step.choice.possible()], "or")
        how = "all turn into the same symbol" if step.shared else "each turn into a symbol of their own"
        return Rule("Mystery tiles", step.mystery, [f"{label(step.mystery)} tiles {how}: {results}."])
    if isinstance(step, TransformStep):
        return Rule(
            "Transform", step.source, [f"{when}, each {label(step.source)} becomes {label(step.target)}."]
        )
    assert isinstance(step, UpgradeStep)
    ladder = " → ".join(map(label, step.ladder))
    return Rule("Upgrade", next(iter(step.ladder), None), [f"{when}, symbols climb one rung: {ladder}."])


def _pay_sentences(game: BaseGame, label: Labeller) -> Iterator[str]:
    for mode, wording in PAY_MODE_WORDING.items():
        names = [label(pay.symbol) for pay in game.pays if pay.mode == mode]
        if names:
            is_most = 2 * len(names) > len(game.pays)
            yield f"Symbols pay {wording}." if is_most else f"{listed(names)} symbols pay {wording}."
    if any(pay.mode == "line" for pay in game.pays):
        yield "Each line pays only its best win."
    yield "All wins on a spin add up, and stand even when a bonus starts."


def _fixed_line_sentences(game: BaseGame, lines: int) -> Iterator[str]:
    if game.forfeited_lines(lines):
        played = "the first is" if lines == 1 else f"the first {lines} are"
        yield f"The bet pays for all {len(game.paylines)} lines, but only {played} being played."
        yield "The others win nothing, and those in play pay no more for it."
    elif game.credits and lines > 1:
        yield f"All {lines} lines are played on every spin."
