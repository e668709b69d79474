"""A game's prizes and rules at one bet."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TypedDict

from py_maths.core.json_data import Count, Money
from py_maths.core.money import plain
from py_maths.model.base_game import CREDIT_MODES, PAY_MODE_WORDING, BaseGame, PayMode, Symbol
from py_maths.model.steps import RevealStep, Step, TransformStep, UpgradeStep
from py_maths.round.event_log import jackpots_json
from py_maths.round.events import JackpotJson
from py_maths.round.game import Game
from py_maths.round.wording import Labeller, Rule


class QuotedAmount(TypedDict):
    count: Count
    amount: Money


class QuotedPay(TypedDict):
    symbol: str
    mode: PayMode
    amounts: list[QuotedAmount]


class QuotedPrize(TypedDict):
    label: str | None
    amount: Money


class QuotedRule(TypedDict):
    title: str
    symbol: str | None
    """To show beside it."""
    sentences: list[str]
    prizes: list[QuotedPrize]


class Quote(TypedDict):
    """The prizes at one bet."""

    bet: Money
    lines: Count
    jackpots: list[JackpotJson]
    """The jackpot ladder, rising."""
    pays: list[QuotedPay]
    rules: list[QuotedRule]


def quote(game: Game, bet: int | None = None, lines: int | None = None) -> Quote:
    bet, lines = game.wager(bet, lines)
    credit = Fraction(bet, game.base.credits_at(lines))
    ladders = [bonus.jackpot_ladder for bonus in game.bonuses if bonus.jackpot_ladder]
    return {
        "bet": bet,
        "lines": lines,
        "jackpots": jackpots_json(ladders[0], bet) if ladders else [],
        "pays": [
            {
                "symbol": pay.symbol,
                "mode": pay.mode,
                "amounts": [
                    {"count": count, "amount": int(amount * (credit if pay.mode in CREDIT_MODES else bet))}
                    for count, amount in pay.table.entries
                ],
            }
            for pay in game.base.pays
        ],
        "rules": [
            {
                "title": rule.title,
                "symbol": rule.symbol,
                "sentences": list(rule.sentences),
                "prizes": [{"label": label, "amount": int(bets * bet)} for label, bets in rule.prizes],
            }
            for rule in _rules(game)
        ],
    }


def _rules(game: Game) -> Iterator[Rule]:
    def label(name: str) -> str:
        return str(game.theme.get("symbols", {}).get(name, {}).get("label", name))

    yield from (bonus.wording(label) for bonus in game.bonuses)
    for symbol in game.base.symbols.values():
        if sentences := list(_symbol_sentences(game.base, symbol, label)):
            yield Rule(label(symbol.name), symbol.name, sentences)
    yield from (_step_rule(step, label) for step in game.base.steps)
    yield Rule("How wins are paid", None, list(_pay_sentences(game.base, label)))


def _symbol_sentences(game: BaseGame, symbol: Symbol, label: Labeller) -> Iterator[str]:
    if symbol.pays_as != symbol.name:
        yield f"Is {label(symbol.pays_as)}, and counts {symbol.split_count} times in ways wins."
    if symbol.wild:
        others = [other for other in game.symbols.values() if other.pays_as != symbol.pays_as]
        barred = [label(other.name) for other in others if not symbol.stands_in_for(other)]
        yield f"Wild: stands in for every symbol{' except ' + _listed(barred) if barred else ''}."
    if symbol.expands_on:
        reels = _listed([str(reel + 1) for reel in sorted(symbol.expands_on)])
        yield f"On {'reels' if len(symbol.expands_on) > 1 else 'reel'} {reels} it fills the whole reel."
        if not game.counts_before_expansion:
            yield "Scatters that it covers do not count."
    if symbol.multiplier != 1 and game.factors_multiply:
        yield f"Multiplies each win that it is in by {plain(symbol.multiplier)}. Several multiply together."
    elif symbol.multiplier != 1 and symbol.wild:
        yield f"Multiplies a win where it stands in by {plain(symbol.multiplier)}. Only the largest counts."


def _step_rule(step: Step, label: Labeller) -> Rule:
    when = (
        f"On {step.happens.probability(wanted=True) * 100:g}% of spins" if step.happens else "On every spin"
    )
    if isinstance(step, RevealStep):
        results = _listed([label(name) for name, _ in step.choice.possible()], "or")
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
            yield f"Symbols pay {wording}." if is_most else f"{_listed(names)} symbols pay {wording}."
    if any(pay.mode == "line" for pay in game.pays):
        yield "Each line pays only its best win."
    yield "All wins on a spin add up, and stand even when a bonus starts."


def _listed(words: list[str], conjunction: str = "and") -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
