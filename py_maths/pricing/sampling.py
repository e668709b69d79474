"""The simulation behind a PAR sheet's estimates: a few seconds of it, judged by work and not by the clock."""

from collections import Counter
from collections.abc import Mapping
from math import fsum

from py_maths.core.draws import Choice, FastDraws
from py_maths.odds.prices import no_win
from py_maths.pricing.bonus_rounds import Wins, bonus_rounds
from py_maths.pricing.measures import Measure, mean_of
from py_maths.pricing.tally import Tally, play_block
from py_maths.round.bonus import Entry, StandaloneBonus
from py_maths.round.game import Game
from py_maths.round.tree import Round
from py_maths.spin.machine import Machine

_WORK = 15_000_000
_BONUS_SPIN_WORK = 3
_CASCADE_WORK = 2
_CLUSTER_WORK = 3
_LARGEST_BLOCK = 250
_FEWEST_SAMPLES = 8


def sample_rounds(game: Game, machine: Machine, effort: float) -> tuple[Tally, Counter[int]]:
    """With the rounds that had each win. The blocks start small, in case the bonuses are very long."""
    tally, wins, block, spins = Tally(), Counter[int](), 0, 0
    while spins < spins_allowed(machine, effort) or tally.rounds < _FEWEST_SAMPLES:
        rounds = min(_LARGEST_BLOCK, 1 + tally.rounds // 4)
        tally += play_block(game, machine.lines, machine.mode.name, 0, block, rounds, wins)
        bonus_spins = sum(tally.powers[f"spins:{bonus.name}", 1] for bonus in game.bonuses)
        block, spins = block + 1, tally.rounds + _BONUS_SPIN_WORK * bonus_spins
    return tally, wins


def sample_bonus_rounds(game: Game, machine: Machine, chances: Mapping[str, float], effort: float) -> Wins:
    """Given that they start one of the bonuses that have these chances."""
    wins, spins, allowed = Counter[int](), 0, spins_allowed(machine, effort)
    for played in bonus_rounds(game, machine, chances, "bonus rounds"):
        wins[played.total] += 1
        spins += _BONUS_SPIN_WORK * (1 + sum(each.outcome.spins for each in played.all_bonuses()))
        if spins >= allowed and wins.total() >= _FEWEST_SAMPLES:
            break
    return wins


def sample_bonus(
    bonus: StandaloneBonus, machine: Machine, entries: Mapping[Entry, float], effort: float
) -> dict[str, Measure]:
    """Whole rounds might never reach a rare bonus, so enter it directly, at the trigger's exact odds."""
    counts, draws, tally = Choice("trigger", entries, entries.values()), FastDraws(bonus.name), Tally()
    largest = 0.0
    while (
        _BONUS_SPIN_WORK * tally.powers["spins", 1] < spins_allowed(machine, effort)
        or tally.rounds < _FEWEST_SAMPLES
    ):
        round_ = Round(machine, draws)
        outcome = bonus.play_from(round_, counts.draw(draws).trigger_count)
        tally.rounds += 1
        tally.note("win", round_.ledger.total)
        tally.note("spins", outcome.spins)
        largest = max(largest, round_.ledger.largest / machine.units)
    win = mean_of(tally, "win", tally.rounds, machine.units)
    return {
        "rtp": Measure.of(win.as_price() * no_win(fsum(entries.values()) / machine.mode.cost)),
        "mean_win": win,
        "mean_spins": mean_of(tally, "spins", tally.rounds, 1),
        "top_award": Measure(largest, largest, largest),
    }


def spins_allowed(machine: Machine, effort: float) -> int:
    game = machine.game
    work = 30 + machine.lines + sum(game.rows) * (1 + 3 * len(game.steps)) + 2 * len(game.pays)
    if game.cascade:
        work *= _CASCADE_WORK
    if any(pay.mode == "cluster" for pay in game.pays):
        work *= _CLUSTER_WORK
    return int(_WORK * effort) // work
