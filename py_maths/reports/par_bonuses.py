"""A bonus's section of the PAR sheet."""

from py_maths.bonuses.registry import KINDS
from py_maths.core.json_data import Json
from py_maths.documents.parts import Section, Table, chance_cells
from py_maths.documents.quantities import BETS, ODDS, PERCENT, Quantity
from py_maths.reports.figures import Figure, bonus_figures, bonus_title, figure_table


def bonus_section(sheet: Json, name: str, number: int) -> Section:
    bonus = sheet["bonuses"][name]
    figures = [*bonus_figures(name, bonus), Figure("Top award", ("bonuses", name, "top_award"), BETS)]
    if not figures[0].interval_in(sheet):
        figures.insert(0, Figure("Odds", ("bonuses", name, "odds"), ODDS))
    tables = [
        figure_table("Odds and value", sheet, figures, "Means are for each entry. Wins are in total bets.")
    ]
    if bonus.get("jackpots"):
        tables.append(_jackpots(bonus))
    own = list(KINDS[bonus["kind"]].sheet_parts(name, bonus))
    tables += [part for part in own if isinstance(part, Table)]
    charts = [part for part in own if not isinstance(part, Table)]
    return Section(bonus_title(name, bonus), f"Bonus {number}", tables, charts)


def other_jackpots(sheet: Json) -> list[Table]:
    """Those that no bonus's section lists, because they are only collected or only won inside free spins."""
    listed = [jackpot["name"] for bonus in sheet["bonuses"].values() for jackpot in bonus.get("jackpots", [])]
    rows = [
        [jackpot["name"], Quantity(jackpot["value"], BETS), *chance_cells(jackpot["probability"])]
        for jackpot in sheet.get("jackpots", [])
        if jackpot["name"] not in listed
    ]
    note = "The chance that a round wins each at least once."
    return [Table("Jackpots", ["Jackpot", "Prize", "Chance", "Odds"], rows, note)] if rows else []


def _jackpots(bonus: Json) -> Table:
    rows = [
        [
            jackpot["name"],
            Quantity(jackpot["value"], BETS),
            Quantity(jackpot["probability"], PERCENT),
            Quantity(jackpot["odds"], ODDS) if jackpot["odds"] else None,
        ]
        for jackpot in bonus["jackpots"]
    ]
    headers = ["Jackpot", "Prize", "Chance in a bonus", "Odds on a spin"]
    return Table("Jackpots", headers, rows, "The chance of winning each at least once, by any way in.")
