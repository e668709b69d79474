"""What the screen must show after each event of a round, worked out from its record alone."""

from collections.abc import Iterator, Sequence

from py_maths.apps.automation.expected import cascades, free_spins, hold_and_win, pick, spins, walking_wilds
from py_maths.apps.automation.expected.screen import ExpectedScreen, Rules
from py_maths.core.json_data import Json

_PARTS = (spins, cascades, free_spins, hold_and_win, pick, walking_wilds)
RULES: Rules = {event_type: rule for part in _PARTS for event_type, rule in part.RULES.items()}
_AT_REST = {name: value for part in _PARTS for name, value in part.AT_REST.items()}


class UnknownEventError(LookupError):
    """No rule says what an event of this type does to the screen."""


def expected_screens(events: Sequence[Json], *, is_instant: bool) -> Iterator[Json]:
    """One for each event, in the terms of `slot.screen()`, with the `win` on the meter."""
    screen, win = ExpectedScreen(), 0
    for event in events:
        if event["type"] not in RULES:
            raise UnknownEventError(f"This py-maths cannot check an event of the type {event['type']!r}.")
        RULES[event["type"]](screen, event)
        if event["type"] == "round_end":
            win = event["win"]
        elif is_instant or not event.get("awaits_count_up"):
            win = event.get("round_win", win)
        yield _AT_REST | screen.readings() | {"win": win}
