"""A game's prizes and rules at one bet."""

from fractions import Fraction
from typing import NotRequired, TypedDict

from py_maths.core.json_data import Count, Money
from py_maths.core.money import exact
from py_maths.core.phrases import Phrase, Words, english
from py_maths.model.base_game import CREDIT_MODES, BaseGame, Pay, PayMode
from py_maths.presentation.rules import rules_of
from py_maths.round.event_log import jackpots_json
from py_maths.round.events import JackpotJson
from py_maths.round.game import Game
from py_maths.round.wager import Wager
from py_maths.round.wording import Rule
from py_maths.spin.spinner import SpinRules


class QuotedAmount(TypedDict):
    count: Count
    amount: Money


class QuotedPay(TypedDict):
    symbol: str
    symbols: NotRequired[list[str]]
    """If it pays for any mix of several, of which `symbol` is the first."""
    mode: PayMode
    amounts: list[QuotedAmount]


class QuotedPrize(TypedDict):
    label: str | None
    phrase: Words | None
    """The label, for the page to word."""
    amount: Money


class QuotedRule(TypedDict):
    title: str
    symbol: str | None
    """To show beside it."""
    sentences: list[str]
    title_phrase: Words
    phrases: list[Phrase]
    """The title and the sentences, for the page to word."""
    prizes: list[QuotedPrize]
    pays: list[QuotedPay]
    """The paytable of its spins, with their multiplier. Empty unless they have one of their own."""
    mode: NotRequired[str]
    """The one that it is about, which a market may bar."""


class Quote(TypedDict):
    """The prizes at one bet."""

    bet: Money
    lines: Count
    jackpots: list[JackpotJson]
    """The jackpot ladder, rising."""
    pays: list[QuotedPay]
    rules: list[QuotedRule]


def quote(game: Game, bet: int | None = None, lines: int | None = None) -> Quote:
    wager = game.wager(bet, lines)
    return {
        "bet": wager.bet,
        "lines": wager.lines,
        "jackpots": jackpots_json(game.jackpot_ladder, wager.bet),
        "pays": _quoted_pays(game.base, wager, SpinRules()),
        "rules": [_quoted_rule(game, wager, rule) for rule in rules_of(game, wager.lines)],
    }


def _quoted_pays(game: BaseGame, wager: Wager, rules: SpinRules) -> list[QuotedPay]:
    def amounts(pay: Pay) -> list[QuotedAmount]:
        unit = Fraction(wager.bet, game.credits_at(wager.lines) if pay.mode in CREDIT_MODES else 1)
        worth = unit * exact(rules.multiplier)
        return [{"count": count, "amount": int(amount * worth)} for count, amount in pay.table.entries]

    def quoted(pay: Pay) -> QuotedPay:
        entry = QuotedPay(symbol=pay.symbol, mode=pay.mode, amounts=amounts(pay))
        return {**entry, "symbols": list(pay.mix)} if pay.mix else entry

    return list(map(quoted, game.pays_in(rules.pay_mode)))


def _quoted_rule(game: Game, wager: Wager, rule: Rule) -> QuotedRule:
    quoted: QuotedRule = {
        "title": english(rule.title, game.label),
        "symbol": rule.symbol,
        "sentences": [english(sentence, game.label) for sentence in rule.sentences],
        "title_phrase": rule.title,
        "phrases": list(rule.sentences),
        "prizes": [
            {"label": english(label) if label else None, "phrase": label, "amount": int(bets * wager.bet)}
            for label, bets in rule.prizes
        ],
        "pays": _quoted_pays(game.base, wager, rule.repriced) if rule.repriced else [],
    }
    if rule.mode:
        quoted["mode"] = rule.mode
    return quoted
