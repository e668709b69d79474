"""A whole round's distribution the slow and obvious way: by following every chance to its end or the cap."""

from collections import defaultdict
from functools import cache

from tests.maths.plain_bonuses import SOLVERS
from tests.maths.plain_maths import PlainGame


def paid_spins(document, mode):
    """`(probability, win, counted board)`, and the chance of each bonus given that board."""
    game, own = PlainGame(document), document.get("modes", {}).get(mode, {})
    strips = {"reels": own.get("reels", document["reels"]), "reel_weights": own.get("reel_weights")}
    paid = PlainGame(document | strips) if {"reels", "reel_weights"} & set(own) else game
    spins = []
    for chance, shown, counted, _ in paid.spins():
        starts = {
            name: game.trigger_chance(each["trigger"], counted) for name, each in document["bonuses"].items()
        }
        buys = starts.get(own.get("bonus"), 1)
        if "bonus" in own:
            starts[own["bonus"]] = 1
        spins.append((chance * buys, game.win(shown, counted), counted, starts))
    total = sum(spin[0] for spin in spins)
    return [(chance / total, *rest) for chance, *rest in spins if chance]


def solvers(document):
    game = PlainGame(document)
    return {name: SOLVERS[bonus["kind"]](game, bonus) for name, bonus in document["bonuses"].items()}


def uncapped_mean(document, mode):
    bonuses = solvers(document)
    return sum(
        chance * (win + sum(odds * bonuses[name].value(counted)[0] for name, odds in starts.items() if odds))
        for chance, win, counted, starts in paid_spins(document, mode)
    )


def capped_distribution(document, mode):
    cap, bonuses = document["max_win"], solvers(document)
    moves = {name: cache(bonus.moves) for name, bonus in bonuses.items()}
    followed = cache(lambda name, start: _followed(start, moves[name], cap))
    openings = defaultdict(lambda: defaultdict(float))
    for chance, win, counted, starts in paid_spins(document, mode):
        started = tuple((name, odds, bonuses[name].start(counted)) for name, odds in starts.items() if odds)
        openings[started][_sum(0, win, cap)] += chance
    whole = defaultdict(float)
    for started, paid in openings.items():
        wins = paid
        for name, odds, start in started:
            before, wins = wins, defaultdict(float)
            for win, chance in before.items():
                wins[win] += chance * (1 - odds)
                for more, share in followed(name, start).items():
                    wins[_sum(win, more, cap)] += chance * odds * share
        for win, chance in wins.items():
            whole[win] += chance
    return {win: chance for win, chance in whole.items() if chance}


def _sum(win, more, cap):
    return min(cap, round(win + more, 9))


def _followed(start, moves_from, cap):
    ended, going = defaultdict(float), {(start, 0): 1.0}
    while going:
        before, going = going, defaultdict(float)
        for (state, win), chance in before.items():
            moves = moves_from(state) if state is not None and win < cap else []
            if not moves:
                ended[win] += chance
            for share, more, _, target in moves if chance > 1e-17 else ():
                going[target, _sum(win, more, cap)] += chance * share
    return ended
