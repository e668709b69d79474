"""Games side by side."""

from py_maths.apps import bridge
from py_maths.apps.lab_bridge.page import tree
from py_maths.apps.lab_bridge.prices import cached_sheet
from py_maths.core.json_data import Json
from py_maths.documents.html import section_element
from py_maths.reports.comparison import figure_sections, files_section, told_apart


def _compare_files(games: list[str], names: list[str]) -> list[object]:
    return tree(section_element(files_section(_headings(names), games)))


def _compare_figures(games: list[str], names: list[str], *, brief: bool) -> Json:
    sheets = [cached_sheet(game, brief=brief) for game in games]
    return {
        "tables": tree(*map(section_element, figure_sections(_headings(names), sheets))),
        "has_round": all("round" in sheet for sheet in sheets),
    }


def _headings(names: list[str]) -> list[str]:
    return told_apart([[name] for name in names])


METHODS: bridge.Methods = {"compare_files": _compare_files, "compare_figures": _compare_figures}
