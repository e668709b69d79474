"""Taking states across one reel."""

from collections import Counter, defaultdict
from itertools import islice
from typing import NamedTuple

from py_maths.core.memo import Memo
from py_maths.odds.budget import BYTES_A_TOTAL, MOST_BYTES_HELD, Budget, TooLargeError, check_room
from py_maths.odds.joint.open_wins import Lens, OpenWin
from py_maths.odds.joint.outlooks import NextReel, Outlooks
from py_maths.odds.joint.packing import OUTLOOK_MASK, Packing, StateFields, States, Totals

_STEPS_A_MOVE = 8
_BITS_ADDED_A_STEP = 4_000
_BYTES_AN_EFFECT = 100
MOST_TOTALS = MOST_BYTES_HELD // BYTES_A_TOTAL


class Effect(NamedTuple):
    """What some like open wins add to a column's outcome. Most sights end them, and so add the same."""

    usual: int
    lens: Lens
    unusual: list[tuple[int, int]]
    """The number of each other sight, and what it adds besides."""


class Crossing:
    def __init__(
        self, packing: Packing, outlooks: Outlooks, fields: StateFields, reel: int, budget: Budget
    ) -> None:
        self._packing, self._outlooks, self._fields, self._budget = packing, outlooks, fields, budget
        self._reel = reel
        self._next_reels: Memo[int, NextReel] = Memo(outlooks.next_reel)
        self._starts: Memo[int, list[int]] = Memo(self._starts_of)
        self._moves: Memo[OpenWin, list[int]] = Memo(self._moves_of)
        self._effects: Memo[int, Effect] = Memo(self._effect_of)
        self._numbers_held = 0
        self.fields_after = StateFields(packing.field_bits)

    def after(self, states: States) -> States:
        packing, budget, columns_in = self._packing, self._budget, self._outlooks.columns_in
        bits, mask, largest_kept = packing.total_bits, packing.total_mask, packing.largest_kept
        after: defaultdict[int, Totals] = defaultdict(dict)
        held, bytes_before = sum(map(len, states.values())), len(states) * self._fields.state_bytes
        columns_ahead = 0
        for state, totals in states.items():
            usual, successors = self._successors(state)
            budget.spend(len(successors) * (len(totals) + 2))
            known, own_totals = len(after), totals.items()
            for outcome, weight in successors.items():
                packed = outcome + usual
                if (added := packed & mask) <= largest_kept:
                    target = after[packed >> bits]
                    for total, so_far in own_totals:
                        if (shifted := total + added) in target:
                            target[shifted] += so_far * weight
                        else:
                            target[shifted] = so_far * weight
                            held += 1
                    if held > MOST_TOTALS:
                        raise TooLargeError
            for new_state in islice(reversed(after), len(after) - known):
                columns_ahead += columns_in[new_state & OUTLOOK_MASK]
            budget.foresee(columns_ahead)
            check_room(held * BYTES_A_TOTAL + bytes_before + len(after) * self.fields_after.state_bytes)
        return after

    def _successors(self, state: int) -> tuple[int, dict[int, int]]:
        """What is added on every column, and the weight of each outcome without that."""
        reel, outcomes = self._next_reels[state & OUTLOOK_MASK], self._starts[state & OUTLOOK_MASK].copy()
        entries = self._fields.entries(state)
        self._budget.spend(len(outcomes) + (len(outcomes) + len(entries)) * self._size())
        usual = self._add_effects(entries, reel, outcomes)
        successors = Counter(outcomes)
        for column, more in reel.heavy:
            successors[outcomes[column]] += more
        return usual, successors

    def _add_effects(self, entries: list[int], reel: NextReel, outcomes: list[int]) -> int:
        """All but the usual ones, whose sum it gives."""
        all_usual = 0
        for usual, lens, unusual in map(self._effects.__getitem__, entries):
            all_usual += usual
            showing = reel.showing[lens]
            for sight, more in unusual:
                for column in showing[sight]:
                    outcomes[column] += more
        return all_usual

    def _starts_of(self, outlook: int) -> list[int]:
        """Each column's outcome, before any open win adds to it."""
        reel, bits = self._next_reels[outlook], self._packing.total_bits
        return [signal | after << bits for signal, after in zip(reel.signals, reel.outlooks, strict=True)]

    def _effect_of(self, entry: int) -> Effect:
        open_win, count = self._fields.counted(entry)
        moves, sights = self._moves[open_win], self._outlooks.sights[self._reel, open_win.lens].values()
        usual = min(moves)
        unusual = [
            (sight, (added - usual) * count)
            for sight, added in zip(sights, moves, strict=True)
            if added != usual
        ]
        self._numbers_held += 2 + 2 * len(unusual)
        check_room(self._numbers_held * (_BYTES_AN_EFFECT + self.fields_after.bits // 7))
        return Effect(usual * count, open_win.lens, unusual)

    def _moves_of(self, open_win: OpenWin) -> list[int]:
        """What it adds on each sight."""
        packing, sights = self._packing, self._outlooks.sights[self._reel, open_win.lens]
        self._budget.spend(len(sights) * _STEPS_A_MOVE * self._size())
        is_last = self._reel + 1 == packing.reels
        return [
            amount << packing.signal_bits
            if after is None or is_last or (amount and packing.ends_on_any_win)
            else self.fields_after.ones[after] << packing.total_bits
            for after, amount in map(open_win.move, sights)
        ]

    def _size(self) -> int:
        """The steps that one sum takes."""
        return 1 + self.fields_after.bits // _BITS_ADDED_A_STEP
