"""Estimating a round's distribution where only its bonuses are too hard to price.

The rounds with no bonus are exact, and so is the chance of one. Only the others are sampled, so every round
that is played tells something of the large wins.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import accumulate, islice
from math import fsum, sqrt
from typing import NamedTuple

from py_maths.core.draws import Choice, FastDraws
from py_maths.core.json_data import Json
from py_maths.odds.prices import Distribution, distribution_of
from py_maths.pricing.measures import FigurePath, Measure, mean_of, of_cap, share_of
from py_maths.pricing.tally import Tally
from py_maths.round.game import Game
from py_maths.round.purchase import draws_in_mode
from py_maths.round.tree import PlayedSpin
from py_maths.spin.machine import Machine

Wins = Counter[int]
"""How many rounds had each win, in units and before the cap."""


class EstimatedRound(NamedTuple):
    chances: dict[int, float]
    """After the cap, rising."""
    figures: dict[FigurePath, Measure]


def wins_json(wins: Wins) -> Json:
    """The wins rise, and each is given as its step from the one before, which keeps a file small."""
    rising = sorted(wins)
    steps = [win - before for win, before in zip(rising, [0, *rising], strict=False)]
    return {"win_steps": steps, "rounds": [wins[win] for win in rising]}


def wins_from_json(part: Json) -> Wins:
    return Counter(dict(zip(accumulate(part["win_steps"]), part["rounds"], strict=True)))


def bonus_rounds(
    game: Game, machine: Machine, chances: Mapping[str, float], seed: str
) -> Iterator[PlayedSpin]:
    """Rounds of the machine's mode, given that they start one of the bonuses that have these chances.

    A round that starts several would come up under each, so it is kept only under the first.
    """
    buying = {name: machine.in_mode(machine.mode._replace(bonus=name)) for name in chances}
    sources = {name: draws_in_mode(game, each) for name, each in buying.items()}
    bought, draws = Choice("bonus", chances, chances.values()), FastDraws(seed)
    while True:
        name = bought.draw(draws)
        played = game.play_uncapped(buying[name], sources[name](draws))
        if next(each.bonus.name for each in played.bonuses if each.bonus.name in chances) == name:
            yield played


def bonus_block(game: Game, bonus: str, seed: int, block: int, rounds: int) -> Wins:
    """Each block has a stream of its own, so it plays the same on any worker."""
    played = bonus_rounds(game, game.machine(), {bonus: 1.0}, f"{seed}/{block}")
    return Counter(each.total for each in islice(played, rounds))


def estimated_round(
    game: Game, machine: Machine, quiet: Distribution, wins: Wins, mean: float
) -> EstimatedRound:
    """`quiet` are the rounds with no bonus, and `mean` is the exact mean win before the cap."""
    cap, stake, rounds, share = game.cap(machine), machine.stake, wins.total(), 1 - quiet.probability
    tally = Tally(rounds)
    for win, times in wins.items():
        tally.note("square", min(win, cap or win) ** 2, times)
        if cap and win >= cap:
            tally.note("lost", win - cap, times)
    exact = distribution_of((min(win, cap or win), chance) for win, chance in quiet.chances.items())

    def whole(exact_part: float, sampled: Measure) -> Measure:
        return Measure(*(exact_part + share * bound for bound in sampled))

    hits = fsum(chance for win, chance in exact.chances.items() if win)
    figures: dict[FigurePath, Measure] = {
        ("round", "hit_rate"): whole(hits, share_of(rounds - wins[0], rounds))
    }
    lost = Measure(0.0, 0.0, 0.0)
    if cap:
        reached, sampled_loss = of_cap(tally, cap, stake).values()
        figures["max_win", "probability"] = whole(exact.chances.get(cap, 0.0), reached)
        figures["max_win", "rtp_lost"] = lost = whole((quiet.win - exact.win) / stake, sampled_loss)
    rtp = figures["rtp",] = Measure(
        *(max(0.0, mean / stake - bound) for bound in (lost.value, lost.high, lost.low))
    )
    square = whole(exact.win_squared / stake**2, mean_of(tally, "square", rounds, stake**2))
    bounds = zip(square, (rtp.value, rtp.high, rtp.low), strict=True)
    figures["sigma",] = Measure(*(sqrt(max(0.0, second - first**2)) for second, first in bounds))
    sampled = ((min(win, cap or win), share * times / rounds) for win, times in wins.items())
    chances = distribution_of([*exact.chances.items(), *sampled]).chances
    return EstimatedRound({win: chances[win] for win in sorted(chances)}, figures)
