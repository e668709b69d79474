"""The extras of free spins that can have no effect."""

from collections.abc import Iterator, Sequence

from py_maths.bonuses.free_spins.extras import SpinExtras
from py_maths.core.errors import IdleSetting, quoted
from py_maths.model.reach import Reach
from py_maths.spin.spinner import SpinRules


def idle_extras(
    extras: SpinExtras, own: Reach, names: Sequence[str], rules: SpinRules
) -> Iterator[IdleSetting]:
    """`own` is of their spins, and `names` are the file's `starts`."""
    for nested in extras.starts:
        if nested.trigger.symbol is not None and nested.trigger.most_within(own) < nested.trigger.count:
            yield IdleSetting(
                ("starts", names.index(nested.name)), "no free spin can meet this bonus's trigger."
            )
    if extras.meter and not own.most_in_view(extras.meter.symbol):
        yield IdleSetting(("meter", "symbol"), "it never lands on a free spin, so the meter never moves.")
    elif set(extras.collect_multipliers) != {1} and not own.game.collects:
        yield IdleSetting(
            ("meter", "levels"), "their multipliers are for `collect` wins, and the game has none."
        )
    for symbol, _ in extras.expanding.possible() if extras.expanding else ():
        pay = own.game.line_pay(symbol, rules.pay_mode)
        if pay is None:
            yield IdleSetting(("expanding_symbol", symbol), f"{quoted(symbol)} has no `line` entry to pay.")
        elif sum(map(bool, own.most_on_each_reel(symbol))) < pay.table.least_count:
            yield IdleSetting(("expanding_symbol", symbol), "it is never on enough reels to pay.")
