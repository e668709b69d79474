"""How hold-and-win ends, on the PAR sheet."""

from py_maths.core.json_data import Json
from py_maths.documents.parts import Chart, Columns, Table, chance_cells
from py_maths.documents.quantities import COUNT, Quantity


def sheet_parts(name: str, figures: Json) -> list[Table | Chart]:
    chances = {each["coins"]: each["probability"] for each in figures.get("final_coins", [])}
    rows = [[Quantity(coins, COUNT), *chance_cells(chance)] for coins, chance in chances.items()]
    title, note = "Final coin counts", f"The coins held at the end of the bonus “{name}”."
    parts: list[Table | Chart] = []
    if rows:
        parts += [Table(title, ["Coins", "Chance", "Odds"], rows, note), Columns(title, chances, note)]
    if unlocks := figures.get("unlocks"):
        rows = [[Quantity(each["coins"], COUNT), *chance_cells(each["probability"])] for each in unlocks]
        parts.append(
            Table("Rows unlocked", ["Coins", "Chance", "Odds"], rows, "The chance that one bonus opens each.")
        )
    return parts
