"""As much of each bonus's return as formulas can give: its trigger, and for a simple one all of it."""

from collections.abc import Mapping
from typing import NamedTuple

from py_maths.bonuses.specification import BaseSpin, specification_of
from py_maths.core.json_data import Json
from py_maths.documents.formulas import Term, divided, product, total
from py_maths.model.base_game import CountTable
from py_maths.reports.workbook.live.spin import LiveSpin
from py_maths.round.bonus import Bonus


class BonusFormulas(NamedTuple):
    trigger_hits: Term | None
    """None for a trigger by chance."""
    rtp: Term | None


def bonus_formulas(live: LiveSpin, bonus: Bonus, part: Json, base_rtp: Term | None) -> BonusFormulas:
    """`base_rtp` is the paid spin's, if that is played on the base strips."""
    trigger, title = bonus.trigger, f"{bonus.name} (trigger)"

    def summed(amounts: Mapping[int, int]) -> Term:
        table = CountTable(tuple(sorted(amounts.items())))
        boards = live.boards_by_count(title, trigger.gauge, max(amounts))
        return total(product(own, table.at(count)) for count, own in enumerate(boards))

    hits = None if trigger.symbol is None else summed({trigger.count: 1})
    if base_rtp is None:
        return BonusFormulas(hits, None)
    spin = BaseSpin(product(base_rtp, live.cost), lambda amounts: divided(summed(amounts), live.cycle))
    win = specification_of(bonus.kind).mean_win(part, spin)
    return BonusFormulas(hits, None if win is None else divided(win, live.cost))
