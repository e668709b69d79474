"""Games side by side: a column for each, with its differences from the first."""

from collections import Counter
from collections.abc import Sequence

from py_maths.core.json_data import Json
from py_maths.documents.parts import Document, Section
from py_maths.documents.quantities import SHORT_PERCENT
from py_maths.reports.comparison.files import file_differences
from py_maths.reports.comparison.sheets import figure_sections
from py_maths.reports.figures import Figure, unmet_bonus_words

__all__ = ["comparison_document", "figure_sections", "files_section", "told_apart"]

_LONGEST_HEADING = 32


def comparison_document(headings: Sequence[str], sheets: Sequence[Json], texts: Sequence[str]) -> Document:
    """Each game has a heading, its PAR sheet, and the text of its file."""
    rtp = Figure("RTP", ("rtp",), SHORT_PERCENT)
    tiles = [rtp.headline(sheet, "exact") for sheet in sheets]
    headlines = [
        tile._replace(note=f"{heading}: {tile.note}") for heading, tile in zip(headings, tiles, strict=True)
    ]
    remarks = [f"differences are from {headings[0]}"]
    for heading, sheet in zip(headings, sheets, strict=True):
        remarks += [f"in {heading}, {words}" for words in unmet_bonus_words(sheet)]
    sections = [*figure_sections(headings, sheets), files_section(headings, texts)]
    return Document("Comparison", " vs ".join(headings), " · ".join(remarks), headlines, sections)


def files_section(headings: Sequence[str], texts: Sequence[str]) -> Section:
    return Section("What differs in the files", "Files", file_differences(headings, texts))


def told_apart(choices: Sequence[Sequence[str]]) -> list[str]:
    """For each game, the first of its choices of heading that no other has, or else the first, numbered."""
    short = [list(map(_shortened, own)) for own in choices]
    users = Counter(choice for own in short for choice in set(own))
    return [
        next((choice for choice in own if users[choice] == 1), f"{own[0]} #{number}")
        for number, own in enumerate(short, start=1)
    ]


def _shortened(text: str) -> str:
    """Both ends stay, since a family's names differ at the last."""
    half = _LONGEST_HEADING // 2
    return text if len(text) <= _LONGEST_HEADING else f"{text[: half - 1]}…{text[-half:]}"
