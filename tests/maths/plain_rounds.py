"""A whole round's distribution the slow and obvious way: by following every chance to its end or the cap."""

from collections import defaultdict

from tests.maths.plain_bonuses import solver
from tests.maths.plain_chains import capped_sum
from tests.maths.plain_maths import PlainGame


def paid_spins(document, mode):
    """`(probability, win, board)`, and the chance of each bonus given that board."""
    game, own = PlainGame(document), document.get("modes", {}).get(mode, {})
    strips = {"reels": own.get("reels", document["reels"]), "reel_weights": own.get("reel_weights")}
    paid = PlainGame(document | strips) if {"reels", "reel_weights"} & set(own) else game
    spins = []
    for chance, shown, counted, _, coins in paid.valued_spins():
        starts = {name: game.trigger_chance(each, counted) for name, each in document["bonuses"].items()}
        buys = starts.get(own.get("bonus"), 1)
        if "bonus" in own:
            starts[own["bonus"]] = 1
        spins.append((chance * buys, game.paid(shown, counted, coins), (counted, coins), starts))
    total = sum(spin[0] for spin in spins)
    return [(chance / total, *rest) for chance, *rest in spins if chance]


def solvers(document):
    game = PlainGame(document)
    return {name: solver(game, bonus) for name, bonus in document["bonuses"].items()}


def uncapped_mean(document, mode):
    bonuses = solvers(document)
    return sum(
        chance * (win + sum(odds * bonuses[name].value(*board)[0] for name, odds in starts.items() if odds))
        for chance, win, board, starts in paid_spins(document, mode)
    )


def capped_distribution(document, mode):
    cap, bonuses = document["max_win"], solvers(document)
    openings = defaultdict(lambda: defaultdict(float))
    for chance, win, board, starts in paid_spins(document, mode):
        started = tuple((name, odds, bonuses[name].start(*board)) for name, odds in starts.items() if odds)
        openings[started][capped_sum(0, win, cap)] += chance
    whole = defaultdict(float)
    for started, paid in openings.items():
        wins = paid
        for name, odds, start in started:
            before, wins = wins, defaultdict(float)
            for win, chance in before.items():
                wins[win] += chance * (1 - odds)
                for more, share in bonuses[name].followed(start, cap).items():
                    wins[capped_sum(win, more, cap)] += chance * odds * share
        for win, chance in wins.items():
            whole[win] += chance
    return {win: chance for win, chance in whole.items() if chance}
