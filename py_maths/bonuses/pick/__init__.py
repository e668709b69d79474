"""The `pick` bonus: the player opens some of the shuffled boxes and wins their sum."""

from py_maths.bonuses.kind import Kind
from py_maths.bonuses.pick.bonus import TITLE, Pick
from py_maths.bonuses.pick.events import EVENTS, caption

KIND = Kind(TITLE, spins_are="picks", read=Pick.read, events=EVENTS, caption=caption)
