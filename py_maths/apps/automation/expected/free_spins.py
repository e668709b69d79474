"""The events of free spins."""

from py_maths.apps.automation.expected.cascades import chain_at
from py_maths.apps.automation.expected.screen import ExpectedScreen, Rules, no_change
from py_maths.core.json_data import Json


def _start(screen: ExpectedScreen, event: Json) -> None:
    screen.open_bonus(event, spinsLeft=event["spins"], metered=0 if "meter" in event else None)
    if "cascade_multipliers" in event:
        screen.top.readings |= chain_at(event["cascade_multipliers"][0])


def _count_spins(screen: ExpectedScreen, event: Json) -> None:
    screen.top.readings["spinsLeft"] = event["spins_left"]


def _meter(screen: ExpectedScreen, event: Json) -> None:
    screen.top.readings |= {"spinsLeft": event["spins_left"], "metered": event["count"]}


AT_REST: Json = {"spinsLeft": None, "metered": None}
RULES: Rules = {
    "free_start": _start,
    "free_spin": _count_spins,
    "retrigger": _count_spins,
    "meter": _meter,
    "end_prize": no_change,
    "free_end": ExpectedScreen.close_bonus,
}
