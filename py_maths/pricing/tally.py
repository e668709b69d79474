"""What a simulation keeps of its rounds: whole-number sums, so that the order of adding cannot matter."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from operator import mul

from py_maths.core.draws import Draws, FastDraws
from py_maths.pricing.win_bands import band_limits
from py_maths.round.game import Game
from py_maths.round.purchase import draws_in_mode
from py_maths.round.tree import Round
from py_maths.spin.machine import Machine

_HIGHEST_POWER = 4

_RoundResult = tuple[int, int, int, int, int]
"""The wins of the round, its paid spin, that spin's board and its scatters; and the lines that won."""
_BonusResult = tuple[str, int, int, int]
"""Its name, win, spins and largest payment."""
_NO_WIN: _RoundResult = (0, 0, 0, 0, 0)


@dataclass
class Tally:
    """Amounts are in the machine's units. Its size does not depend on the number of rounds."""

    rounds: int = 0
    largest_win: int = 0
    largest_base_win: int = 0
    powers: Counter[tuple[str, int]] = field(default_factory=Counter)
    """The sum of each power of each quantity, from which come its mean, its sigma and their errors."""
    band_rounds: Counter[tuple[str, int]] = field(default_factory=Counter)
    band_wins: Counter[tuple[str, int]] = field(default_factory=Counter)
    lines_together: Counter[int] = field(default_factory=Counter)
    largest_payments: Counter[str] = field(default_factory=Counter)
    """In each bonus, by its name."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.rounds + other.rounds,
            max(self.largest_win, other.largest_win),
            max(self.largest_base_win, other.largest_base_win),
            self.powers + other.powers,
            self.band_rounds + other.band_rounds,
            self.band_wins + other.band_wins,
            self.lines_together + other.lines_together,
            self.largest_payments | other.largest_payments,
        )

    def note(self, quantity: str, value: int, times: int = 1) -> None:
        self.note_all(quantity, {value: times})

    def note_all(self, quantity: str, times_by_value: Mapping[int, int]) -> None:
        terms = list(times_by_value.values())
        for power in range(_HIGHEST_POWER + 1):
            self.powers[quantity, power] += sum(terms)
            terms = list(map(mul, terms, times_by_value))

    def note_bands(self, quantity: str, times_by_win: Mapping[int, int], limits: Sequence[int]) -> None:
        for band, wins in groupby(sorted(times_by_win), partial(bisect_left, limits)):
            times, won = zip(*[(times_by_win[win], times_by_win[win] * win) for win in wins], strict=True)
            self.band_rounds[quantity, band] += sum(times)
            self.band_wins[quantity, band] += sum(won)


def play_block(
    game: Game, lines: int, mode: str, seed: int, block: int, rounds: int, wins: Counter[int] | None = None
) -> Tally:
    """Each block has a stream of its own, so it plays the same on any worker. `wins` counts its rounds.

    Rounds are played past the cap, which is applied afterwards, so as to measure what it takes.
    """
    machine, tally = game.machine(lines, mode), Tally(rounds)
    results, bonuses = _played(game, machine, FastDraws(f"{seed}/{block}"), rounds)
    values: defaultdict[str, defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
    for (name, win, spins, largest), times in bonuses.items():
        values[f"win:{name}"][win] += times
        values[f"spins:{name}"][spins] += times
        tally.largest_payments[name] = max(tally.largest_payments[name], largest)
    cap = game.cap(machine)
    for (win, base_win, board_win, scatter_win, winning_lines), times in results.items():
        if cap and win >= cap:
            values["round"][cap] += times
            values["lost"][win - cap] += times
        else:
            values["round"][win] += times
        values["base"][base_win] += times
        values["scatter"][scatter_win] += times
        values["line"][board_win - scatter_win] += times
        if base_win > board_win:
            values["collect"][base_win - board_win] += times
        tally.lines_together[winning_lines] += times
    tally.largest_win, tally.largest_base_win = max(values["round"]), max(values["base"])
    for quantity, times_by_value in values.items():
        tally.note_all(quantity, times_by_value)
    for quantity in ("round", "base"):
        tally.note_bands(quantity, values[quantity], band_limits(machine.units))
    if wins is not None:
        wins.update(values["round"])
    return tally


def _played(
    game: Game, machine: Machine, draws: Draws, rounds: int
) -> tuple[dict[_RoundResult, int], dict[_BonusResult, int]]:
    """Rounds repeat each other a great deal, so they are counted here and summed once for each kind."""
    spinner, terms, in_mode = machine.paid, game.paid_terms, draws_in_mode(game, machine)
    round_ = None
    results: defaultdict[_RoundResult, int] = defaultdict(int)
    bonuses: defaultdict[_BonusResult, int] = defaultdict(int)
    for _ in range(rounds):
        round_ = round_ or Round(machine, in_mode(draws))
        played = round_.spin(spinner, terms)
        if played.total:
            spin = played.spin
            results[played.total, played.win, spin.win, spin.scatter_win, spin.winning_lines] += 1
        # With no cap, only a bonus leaves its mark on a `Round` or uses up a buy. Others can share one.
        if played.bonuses:
            round_ = None
            for bonus, outcome, total, largest, _ in played.bonuses:
                bonuses[bonus.name, total, outcome.spins, largest] += 1
    if losers := rounds - sum(results.values()):
        results[_NO_WIN] = losers
    return results, bonuses
