"""The `walking_wilds` bonus: wilds step across the reels, with a free respin after each step."""

from py_maths.bonuses.kind import Kind
from py_maths.bonuses.walking_wilds.bonus import TITLE, WalkingWilds
from py_maths.bonuses.walking_wilds.events import EVENTS

KIND = Kind(TITLE, spins_are="respins", read=WalkingWilds.read, events=EVENTS, holds_cells=True)
