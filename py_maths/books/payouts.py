"""Stake Engine's payouts, and the refusal of a game whose wins are finer than they can be."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from py_maths.core.errors import InputError, quoted
from py_maths.core.money import Rational, plain
from py_maths.model.base_game import CREDIT_MODES, Prize
from py_maths.round.game import Game

BET = 100
"""A payout is in hundredths of the bet, so at this bet it is the win."""
_STEPS_IN_A_BET = 10
_MOST_NAMED = 12


def check_payouts(game: Game) -> None:
    if _STEPS_IN_A_BET % game.bet_step():
        faults = [*_in_pays(game), *_in_prizes(game)] or list(_from_multipliers(game))
        more = [f"and {len(faults) - _MOST_NAMED} more."] * (len(faults) > _MOST_NAMED)
        heading = "Stake Engine pays in steps of 0.1× the bet, and nothing is rounded. These are finer:"
        ending = "Change them, bring the RTP back with `py-maths generate`, and try again."
        raise InputError("\n  ".join([heading, *faults[:_MOST_NAMED], *more]) + f"\n{ending}")
    for mode in game.modes:
        game.wager(BET, mode=mode.name)


def _in_pays(game: Game) -> Iterator[str]:
    for pay in game.base.pays:
        in_credits = pay.mode in CREDIT_MODES
        for count, amount in pay.table.entries:
            if _is_too_fine(bets := _in_bets(game, Prize(amount, in_credits))):
                step = Fraction(amount) / bets / _STEPS_IN_A_BET
                what = f"pays[{pay.place}]: {count} of {' or '.join(map(quoted, pay.symbols))}"
                yield f"{what} pays {plain(amount)}, which is {plain(bets):g}×. {_advice(amount, step)}"


def _in_prizes(game: Game) -> Iterator[str]:
    """Those that are set in total bets."""
    prizes = {
        f"symbols.{valued.symbol}.values": [coin.value for coin in valued.coins.options]
        for valued in game.base.valued
    }
    for bonus in game.bonuses:
        # A bonus that spins the reels lists the pays too, and those are named apart.
        if not any(bonus.reaches(game.base)):
            prizes[f"bonuses.{bonus.name}"] = [prize.amount for prize in bonus.prizes(game.base)]
    prizes["max_win"] = [game.max_win or 0]
    for place, amounts in prizes.items():
        for amount in sorted(set(filter(_is_too_fine, amounts))):
            yield f"{place}: {plain(amount)}×. {_advice(amount, Fraction(1, _STEPS_IN_A_BET))}"


def _from_multipliers(game: Game) -> Iterator[str]:
    base = game.base
    sources: dict[str, Iterable[Prize]] = {
        "pays": base.prizes(),
        **{f"modes.{mode.name}": base.prizes(shown=base.showing(mode.reels)) for mode in game.modes},
        **{f"bonuses.{bonus.name}": bonus.prizes(base) for bonus in game.bonuses},
    }
    for place, prizes in sources.items():
        if fine := [bets for prize in prizes if _is_too_fine(bets := _in_bets(game, prize))]:
            yield (
                f"{place}: a win can be {plain(min(fine)):g}×. "
                "Use whole multipliers, and prizes in steps of 0.1×."
            )


def _in_bets(game: Game, prize: Prize) -> Fraction:
    return Fraction(prize.amount) / (game.base.credits_at(len(game.base.paylines)) if prize.in_credits else 1)


def _is_too_fine(bets: Rational) -> bool:
    return bool(bets * _STEPS_IN_A_BET % 1)


def _advice(amount: Rational, step: Fraction) -> str:
    below = amount - amount % step
    return f"Use {' or '.join(str(plain(each)) for each in (below, below + step) if each)}."
