"""What a simulation keeps of its rounds: whole-number sums, so that the order of adding cannot matter."""

from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from py_maths.core.draws import FastDraws
from py_maths.pricing.win_bands import band_limits
from py_maths.round.game import Game
from py_maths.round.purchase import draws_in_mode

_HIGHEST_POWER = 4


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
        for power in range(_HIGHEST_POWER + 1):
            self.powers[quantity, power] += times * value**power


def play_block(
    game: Game, lines: int, mode: str, seed: int, block: int, rounds: int, wins: Counter[int] | None = None
) -> Tally:
    """Each block has a stream of its own, so it plays the same on any worker. `wins` counts its rounds.

    Rounds are played past the cap, which is applied afterwards, so as to measure what it takes.
    """
    machine, draws = game.machine(lines, mode), FastDraws(f"{seed}/{block}")
    cap, in_mode = game.cap(machine), draws_in_mode(game, machine)
    # Rounds repeat each other a great deal, so count them first and do the sums once for each kind.
    outcomes = []
    bonus_results: defaultdict[tuple[str, int], int] = defaultdict(int)
    largest_payments: Counter[str] = Counter()
    for _ in range(rounds):
        played = game.play_uncapped(machine, in_mode(draws))
        spin = played.spin
        outcomes.append((played.total, played.win, spin.win, spin.scatter_win, spin.winning_lines))
        for bonus, outcome, total, largest, _ in played.bonuses:
            largest_payments[bonus.name] = max(largest_payments[bonus.name], largest)
            bonus_results[f"win:{bonus.name}", total] += 1
            bonus_results[f"spins:{bonus.name}", outcome.spins] += 1

    results = Counter(outcomes)
    top_win, top_base_win = (max(result[part] for result in results) for part in (0, 1))
    tally = Tally(rounds, min(top_win, cap or top_win), top_base_win)
    tally.largest_payments = largest_payments
    values = Counter(bonus_results)
    for (win, base_win, board_win, scatter_win, winning_lines), times in results.items():
        paid = min(win, cap or win)
        values["round", paid] += times
        if paid == cap:
            values["lost", win - paid] += times
        if wins is not None:
            wins[paid] += times
        values["base", base_win] += times
        values["scatter", scatter_win] += times
        values["line", board_win - scatter_win] += times
        if base_win > board_win:
            values["collect", base_win - board_win] += times
        tally.lines_together[winning_lines] += times
    limits = band_limits(machine.units)
    for (quantity, value), times in values.items():
        tally.note(quantity, value, times)
        if quantity in ("round", "base"):
            band = (quantity, bisect_left(limits, value))
            tally.band_rounds[band] += times
            tally.band_wins[band] += times * value
    return tally
