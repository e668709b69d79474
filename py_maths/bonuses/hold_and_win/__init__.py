"""The `hold_and_win` bonus: coins lock with their values while the other cells respin."""

from py_maths.bonuses.hold_and_win.bonus import HoldAndWin
from py_maths.bonuses.hold_and_win.dials import DIALS
from py_maths.bonuses.hold_and_win.events import EVENTS, caption
from py_maths.bonuses.hold_and_win.phrases import TITLE
from py_maths.bonuses.hold_and_win.scenarios import SCENARIO_NAMES
from py_maths.bonuses.hold_and_win.script import RESPINS
from py_maths.bonuses.hold_and_win.sheet import sheet_parts
from py_maths.bonuses.kind import Kind

KIND = Kind(
    TITLE,
    spins_are="respins",
    read=HoldAndWin.read,
    events=EVENTS,
    caption=caption,
    sheet_parts=sheet_parts,
    scenario_names=SCENARIO_NAMES,
    script_keys=(RESPINS,),
    dials=DIALS,
    holds_cells=True,
)
