"""Everything is packed into one integer, so that a column's outcome is a plain sum over the open wins.

The signal is lowest and then the win, which make the total. Above them is the state: the outlook's
number, and then a count for each win that stays open.
"""

from collections import defaultdict
from collections.abc import Mapping

from py_maths.core.memo import Memo
from py_maths.odds.joint.open_wins import Lens, OpenWin
from py_maths.odds.signals import Watch
from py_maths.spin.evaluator import Evaluator

_BYTES_A_STATE = 300
_OUTLOOK_BITS = 24
OUTLOOK_MASK = (1 << _OUTLOOK_BITS) - 1

Totals = dict[int, int]
"""The weight of each `win << watch.bits | signal`. Scatter pays are not in the win."""
States = Mapping[int, Totals]


class Packing:
    def __init__(self, evaluator: Evaluator, watch: Watch, *, losses_only: bool) -> None:
        self.reels = len(evaluator.game.rows)
        self.signal_bits = watch.bits
        self.total_bits = watch.bits + evaluator.ceiling().bit_length()
        self.total_mask = (1 << self.total_bits) - 1
        self.field_bits = max(1, len(evaluator.paylines).bit_length())
        self.largest_kept = (1 << watch.bits) - 1 if losses_only else self.total_mask
        """Of what one reel adds to a total."""
        # A longer run can lose a win again only through a zero amount or a zero factor.
        has_zero = any(0 in pay.table.amounts for pay in evaluator.pays) or any(
            symbol.multiplier == 0 for symbol in evaluator.game.symbols.values()
        )
        self.ends_on_any_win = losses_only and not has_zero


class StateFields:
    """Gives each win that is open between two reels a field of the state, to count it in."""

    def __init__(self, field_bits: int) -> None:
        self._field_bits = field_bits
        self._open_wins: list[OpenWin] = []
        self._shifts = [0] * (_OUTLOOK_BITS + 1)
        """By a state's length in bits, where its highest field begins."""
        self.ones: Memo[OpenWin, int] = Memo(self._new_field)
        self.masks: defaultdict[Lens, int] = defaultdict(int)
        """The fields of all the wins that look through each lens."""
        self.bits = _OUTLOOK_BITS

    @property
    def state_bytes(self) -> int:
        return _BYTES_A_STATE + self.bits // 8

    def entries(self, state: int) -> list[int]:
        """Each field that counts any, as if it were the whole state."""
        entries, shifts = [], self._shifts
        while shift := shifts[state.bit_length()]:
            entries.append(entry := state >> shift << shift)
            state -= entry
        return entries

    def counted(self, entry: int) -> tuple[OpenWin, int]:
        shift = self._shifts[entry.bit_length()]
        return self._open_wins[(shift - _OUTLOOK_BITS) // self._field_bits], entry >> shift

    def _new_field(self, open_win: OpenWin) -> int:
        one = 1 << self.bits
        self._open_wins.append(open_win)
        self._shifts += [self.bits] * self._field_bits
        self.bits += self._field_bits
        self.masks[open_win.lens] |= (1 << self.bits) - one
        return one
