"""The states of free spins, on the PAR sheet."""

from collections.abc import Iterator

from py_maths.core.json_data import Json
from py_maths.documents.parts import Bars, Chart, Table, TableCell, chance_cells
from py_maths.documents.quantities import AMOUNT, COUNT, DECIMAL, MEAN_BETS, PERCENT, SHORT_PERCENT, Quantity

_TRANSITIONS = {
    "transitions": "Overall",
    "given_retrigger": "Given a retrigger",
    "given_no_retrigger": "Given no retrigger",
}
_MOST_STATES_ABREAST = 8
_MOST_STATES_CHARTED = 12
_NEVER_NOTE = "A dash marks a condition that cannot hold in that state."


def sheet_parts(name: str, figures: Json) -> list[Table | Chart]:
    states, levels = figures.get("states"), figures.get("meter_levels")
    parts: list[Table | Chart] = [_levels(levels)] if levels else []
    if states:
        parts += [_states(states), *_transitions(states), _states_chart(name, states)]
    return parts


def _levels(levels: list[Json]) -> Table:
    rows = [
        [
            Quantity(level["count"], COUNT),
            Quantity(level["spins"], COUNT),
            Quantity(level["multiplier"], AMOUNT),
            *chance_cells(level["probability"]),
        ]
        for level in levels
    ]
    headers = ["Count", "Spins added", "Multiplier", "Chance", "Odds"]
    return Table("Meter levels", headers, rows, "The chance that one bonus reaches each.")


def _states(states: list[Json]) -> Table:
    rows = [
        [
            f"S{number}",
            state["name"],
            Quantity(state["spin_value"], DECIMAL),
            Quantity(state["value"], DECIMAL),
            Quantity(state["retrigger_probability"], PERCENT),
        ]
        for number, state in enumerate(states, start=1)
    ]
    note = "In total bets. A state's value is one spin there with all the spins that it adds."
    return Table("States", ["State", "Meaning", "One spin", "Value", "Retrigger"], rows, note)


def _states_chart(name: str, states: list[Json]) -> Bars:
    shown = states[:_MOST_STATES_CHARTED]
    series = {
        label: [Quantity(state[key], MEAN_BETS) for state in shown]
        for label, key in (("One spin", "spin_value"), ("With extras", "value"))
    }
    note = f"The mean win in each state of the bonus “{name}”: of one spin, and with the spins that it adds."
    if len(shown) < len(states):
        note += f" The first {len(shown)} of {len(states):,}."
    return Bars("Bonus states", [state["name"] for state in shown], {**series}, note)


def _transitions(states: list[Json]) -> Iterator[Table]:
    labels = [f"S{number}" for number in range(1, len(states) + 1)]

    def chance(state: Json, key: str, target: int) -> TableCell:
        return None if state[key] is None else Quantity(state[key][target], SHORT_PERCENT)

    if len(states) > _MOST_STATES_ABREAST:
        moves = [
            [label, labels[target], *(chance(state, key, target) for key in _TRANSITIONS)]
            for label, state in zip(labels, states, strict=True)
            for target, overall in enumerate(state["transitions"])
            if overall
        ]
        yield Table("Transitions", ["From", "To", *_TRANSITIONS.values()], moves, _NEVER_NOTE)
    elif len(states) > 1:
        for key, condition in _TRANSITIONS.items():
            rows = [
                [label, *(chance(state, key, target) for target in range(len(states)))]
                for label, state in zip(labels, states, strict=True)
            ]
            note = _NEVER_NOTE if any(state[key] is None for state in states) else ""
            yield Table(f"Transitions, {condition.lower()}", ["From \\ to", *labels], rows, note, "shaded")
