"""A game's modes, as players are offered them."""

from typing import TypedDict

from py_maths.core.json_data import Money, Multiple
from py_maths.core.money import plain
from py_maths.documents.quantities import AMOUNT
from py_maths.model.modes import Mode
from py_maths.round.game import Game
from py_maths.round.wording import Rule


class Priced(TypedDict):
    bet: Money
    stake: Money


class ModeView(TypedDict):
    """The bets and the stake are on all lines."""

    name: str
    title: str
    cost: Multiple
    """The stake, in total bets."""
    bonus: str | None
    """The bonus that it buys. A mode that buys none is an ante."""
    symbol: str | None
    """That bonus's, to show beside it."""
    least: Priced
    """The least bet at which the stake is whole. It is whole at the multiples of that, and at no other."""
    bet_step: Money
    default_bet: Money
    stake: Money
    """At the default bet."""


def mode_view(game: Game, mode: Mode) -> ModeView:
    wager, bought = game.wager(mode=mode.name), game.bought(mode)
    return {
        "name": mode.name,
        "title": mode_title(game, mode),
        "cost": plain(mode.cost),
        "bonus": mode.bonus,
        "symbol": bought.trigger.symbol if bought else None,
        "least": {"bet": mode.cost.denominator, "stake": mode.cost.numerator},
        "bet_step": game.mode_step(mode),
        "default_bet": wager.bet,
        "stake": wager.stake,
    }


def mode_title(game: Game, mode: Mode) -> str:
    """Its name in the file means little to a player, and is given only to tell two of a kind apart."""

    def kind_of(each: Mode) -> str:
        bought = game.bought(each)
        return bought.wording(game.label).title if bought else "Ante bet"

    is_alone = list(map(kind_of, game.modes)).count(kind_of(mode)) == 1
    return kind_of(mode) if is_alone else f"{kind_of(mode)} ({mode.name})"


def mode_rule(game: Game, mode: Mode) -> Rule:
    bought, title = game.bought(mode), mode_title(game, mode)
    price = f"{AMOUNT.write(plain(mode.cost))} times the bet"
    sentences = [
        f"For {price}, the next spin is sure to start the bonus. Its other wins are paid too."
        if bought
        else f"While it is on, each round costs {price}."
    ]
    if mode.strips:
        sentences.append("The paid spin is played on other reels.")
    sentences.append("Prizes stay multiples of the bet, not of what the round costs.")
    return Rule(f"Buy: {title}" if bought else title, bought.trigger.symbol if bought else None, sentences)
