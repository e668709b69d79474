"""Playing the sample, in blocks that each have a stream of their own and so play the same on any worker."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import ceil, fsum
from typing import cast

from py_maths.core.blocks import Block, Runner, blocks_of, in_turn
from py_maths.core.draws import FastDraws
from py_maths.odds.bought_spin import BoughtSpin
from py_maths.odds.budget import PRICING_STEPS, Budget
from py_maths.pricing.apart.sample import BonusSample, Paid, PaidSample, Sample, Starts, sum_name
from py_maths.pricing.apart.strata import NO_TRIGGER, FirstBoard, stratum_of, symbol_triggers
from py_maths.pricing.apart.weighing import Weighed
from py_maths.round.bonus import StandaloneBonus
from py_maths.round.game import Game
from py_maths.round.purchase import SureSpin
from py_maths.round.tree import Round
from py_maths.spin.column import Column
from py_maths.spin.gauges import Gauge
from py_maths.spin.machine import Machine

_BLOCK_SPINS = 100_000
_TRIGGERING_SHARE = 0.05
"""Of the paid spins, for each bonus, those that are drawn so that their first board meets its trigger."""
_FEWEST_SAMPLES = 8


def can_sample_apart(game: Game) -> bool:
    return game.base.cascade is not None and all(isinstance(bonus, StandaloneBonus) for bonus in game.bonuses)


def sample_apart(game: Game, machine: Machine, spins: int, seed: int = 0, run: Runner = in_turn) -> Sample:
    """About so many paid spins, and as many again in bonuses. A buy is left to whoever weighs them."""
    first, paid = FirstBoard.of(game, machine), PaidSample()
    for stratum in sorted(first.strata):
        job = partial(paid_block, game, machine.lines, machine.mode.name, seed, stratum)
        for block in run(job, _blocks(spins * (1 if stratum == NO_TRIGGER else _TRIGGERING_SHARE))):
            paid.add(block)
    chances = {starts: chance for starts, chance in Weighed(paid, first).of_starts().items() if starts}
    bonuses = {starts: BonusSample() for starts in chances}
    for starts, chance in chances.items():
        blocks = _blocks(spins * chance / fsum(chances.values()))
        for block in run(partial(bonus_block, game, machine.lines, seed, starts), blocks):
            bonuses[starts].add(block)
    return Sample(paid, bonuses)


def paid_block(
    game: Game, lines: int, mode: str, seed: int, stratum: str, block: int, spins: int
) -> PaidSample:
    """Spins that fall in another stratum are left out, and so are the bonuses that start by chance."""
    spinner, draws = game.machine(lines, mode).paid, FastDraws(f"{seed}/{stratum}/{block}")
    triggers = symbol_triggers(game)
    by_symbol = [bonus for bonus in game.bonuses if bonus.name in triggers]
    sure = BoughtSpin(spinner, triggers[stratum], Budget(PRICING_STEPS)) if stratum in triggers else None
    outcomes: Counter[tuple[Starts, int, int, int]] = Counter()
    for _ in range(spins):
        spin = spinner.spin(SureSpin(draws, sure.draw(draws)) if sure else draws)
        starts = [
            (each.name, each.trigger.count_in(spin)) for each in by_symbol if each.trigger.fires(spin, draws)
        ]
        won_boards = spin.chain.won_boards if spin.chain else ()
        if not (won_boards or starts or sure):
            outcomes[(), spin.win, spin.scatter_win, 0] += 1
        elif stratum_of(triggers, partial(_reading, spin.first_columns)) == stratum:
            outcomes[tuple(starts), spin.win, spin.scatter_win, won_boards[0].win if won_boards else 0] += 1
    sample = PaidSample()
    for (started, win, scatter_win, first_win), times in outcomes.items():
        sample.spins[Paid(stratum, started, win, scatter_win)] += times
        sample.first_wins[Paid(stratum, started, win, scatter_win)] += times * first_win
        sample.first_squares[stratum] += times * first_win**2
    return sample


def bonus_block(game: Game, lines: int, seed: int, starts: Starts, block: int, spins: int) -> BonusSample:
    machine, draws, sample = game.machine(lines), FastDraws(f"{seed}/{starts}/{block}"), BonusSample()
    bonuses = {bonus.name: cast("StandaloneBonus", bonus) for bonus in game.bonuses}
    played = entries = 0
    while played < spins or entries < _FEWEST_SAMPLES:
        total = 0
        for name, count in starts:
            round_ = Round(machine, draws)
            own_spins, win = bonuses[name].play_from(round_, count).spins, round_.ledger.total
            for power in (1, 2):
                sample.sums[sum_name(name, "win", power)] += win**power
                sample.sums[sum_name(name, "spins", power)] += own_spins**power
            sample.largest_payments[name] = max(sample.largest_payments[name], round_.ledger.largest)
            total, played = total + win, played + 1 + own_spins
        sample.totals[total] += 1
        entries += 1
    return sample


def _reading(columns: Sequence[Column], gauge: Gauge) -> int:
    return gauge.on_board(columns)


def _blocks(spins: float) -> list[Block]:
    return list(blocks_of(max(_FEWEST_SAMPLES, ceil(spins)), _BLOCK_SPINS))
