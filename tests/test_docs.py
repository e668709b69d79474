"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from py_maths import par_sheet, parse_game

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(
        rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL
    )


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize(
    "example", blocks("library.md", "python"), ids=lambda code: code.split("import ")[1][:12]
)
def test_library_examples_run(example, capsys):
    exec(example, {"__name__": __name__})
    assert capsys.readouterr().out


def test_the_example_game_is_a_fair_one():
    (text,) = blocks("game-file.md", "json")
    assert 0.9 < par_sheet(parse_game(text))["rtp"] < 1


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor
