"""The PAR workbook's sheets, in order."""

from collections.abc import Iterator

from py_maths.bonuses.specification import specification_of
from py_maths.core.json_data import Json
from py_maths.documents.sheets import Sheet, sheet_of
from py_maths.documents.workbook import workbook_of
from py_maths.loading.games import checked_file, unchecked_game
from py_maths.reports.par import par_document, wins_section
from py_maths.reports.par_bonuses import bonus_section
from py_maths.reports.par_lead import modes_table
from py_maths.reports.par_round import round_section
from py_maths.reports.workbook.combinations import combinations_of
from py_maths.reports.workbook.distribution import distribution_sheets
from py_maths.reports.workbook.file_tables import FileTables
from py_maths.reports.workbook.keys import GAME_KEYS
from py_maths.reports.workbook.paytable import paytable_sheet
from py_maths.reports.workbook.rules import rules_sheet
from py_maths.reports.workbook.strips import Strips
from py_maths.reports.workbook.summary import summary_sheet

_NO_PART_IN_PLAY = ("$schema", "theme", "target")
_STRIP_KEYS = ("reels", "reel_weights")
_OWN_SHEETS = ("symbols", "paylines", "modes")


def par_workbook(figures: Json, text: str) -> bytes:
    """`figures` is the PAR sheet of the game file `text`."""
    checked = checked_file(text)
    file, game, document = checked.value, unchecked_game(checked), par_document(figures)
    paytable, pays = paytable_sheet(game.base, file)
    strips = Strips(game, file)
    combinations = combinations_of(game, file, figures, strips.by_mode[figures["mode"]], pays)
    sheets = [
        summary_sheet(document, figures, file, combinations),
        rules_sheet(game, file, figures["lines"]),
        *_file_sheets(figures, file),
        paytable,
        *strips.sheets,
        strips.counts_sheet,
        combinations.sheet,
        *_bonus_sheets(figures, file),
        *([sheet_of(round_section(figures))] if "round" in figures else []),
        sheet_of(wins_section(figures)),
        *distribution_sheets(figures),
        *(combinations.live.sheets() if combinations.live else []),
    ]
    return workbook_of(document, sheets)


def _file_sheets(figures: Json, file: Json) -> Iterator[Sheet]:
    """The first takes whatever has no place of its own."""
    modes = {
        name: {key: value for key, value in mode.items() if key not in _STRIP_KEYS}
        for name, mode in file.get("modes", {}).items()
    }
    own = {key: value for key in _OWN_SHEETS if (value := modes if key == "modes" else file.get(key))}
    elsewhere = [*_NO_PART_IN_PLAY, *_STRIP_KEYS, *own, *(["pays"] if file["pays"] else [])]
    if bonuses := file.get("bonuses"):
        file = file | {"bonuses": {name: {"kind": bonus["kind"]} for name, bonus in bonuses.items()}}
    sheet = Sheet("Game", "The board and its settings")
    FileTables(sheet, GAME_KEYS).add_part((), file, "", leaving=elsewhere)
    yield sheet
    for key, value in own.items():
        words = GAME_KEYS[key]
        sheet = Sheet(words.title, words.title)
        FileTables(sheet, GAME_KEYS).add((key,), value, words, words.title)
        sheet.add([modes_table(figures)._replace(title="Figures")] if key == "modes" else [])
        yield sheet


def _bonus_sheets(figures: Json, file: Json) -> Iterator[Sheet]:
    for number, (name, part) in enumerate(file.get("bonuses", {}).items(), start=1):
        section = bonus_section(figures, name, number)
        sheet = Sheet(section.tab, section.title)
        keys = {**GAME_KEYS, **specification_of(part["kind"]).keys}
        FileTables(sheet, keys).add_part(("bonuses", name), part, "", leaving=_STRIP_KEYS)
        sheet.add(section.tables)
        yield sheet
