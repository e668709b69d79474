"""Charts, simulation, downloads and the way into the player."""

import json
import re
from io import BytesIO

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from build_scripts.project import WEB
from e2e.lab.lab_page import rtp_of, shipped
from e2e.slot_page import SlotPage
from py_maths import load_game, par_sheet, parse_game
from py_maths.documents.html import as_html
from py_maths.reports.par import par_document

SERIOUS_FINDINGS = """async () => (await axe.run()).violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .map(({id, nodes}) => `${id}: ${nodes[0].html}`)"""


def test_the_sheet_and_its_charts_follow_the_latest_edit(lab):
    charts = lab.show("Charts")
    for title in ("Where the return comes from", "Win distribution", "Confidence bands", "Final coin counts"):
        expect(charts.get_by_role("figure", name=title)).to_be_visible()
    lab.start_from("sticky-wilds")
    lab.enter("Wild pay for 4", 12345)
    game = shipped("sticky-wilds")
    game["pays"][0]["pay"]["4"] = 12345
    sheet = par_sheet(parse_game(json.dumps(game)), brief=True)
    expect(charts).to_contain_text(f"σ {sheet['sigma']:.2f}")
    expect(charts.get_by_role("figure", name="Bonus states")).to_contain_text(
        f"{sheet['bonuses']['free']['states'][-1]['value']:,.2f}×"
    )
    expect(lab.show("PAR sheet")).to_contain_text(f"{sheet['volatility_index']:.4f}")


def test_a_simulation_can_be_cancelled_and_then_run_to_its_end(lab):
    panel = lab.show("Simulation")
    progress = panel.locator("[data-figure=simulated]")
    lab.field("Rounds").select_option("10000000")
    lab.press("Simulate")
    expect(panel.get_by_role("figure", name="Measured RTP")).to_contain_text(f"Exact {rtp_of(shipped()):.2%}")
    lab.press("Cancel")
    expect(progress).to_contain_text(re.compile(r"Stopped at [\d,]+ of 10,000,000 rounds: \d"))

    lab.field("Wild pay for 3").fill("400")
    expect(progress).to_be_hidden()

    lab.field("Rounds").select_option("100000")
    lab.press("Simulate")
    total = panel.get_by_role("table", name="Return to player").get_by_role("row").last
    expect(total).to_contain_text(f"{rtp_of(lab.game()):.4%}")
    measured, low, high, exact = (
        float(text[:-1]) for text in total.get_by_role("cell").all_inner_texts()[1:]
    )
    assert low < measured < high
    assert measured == pytest.approx(exact, abs=25)


def test_the_par_downloads_are_those_of_the_command_line(lab):
    sheet = par_sheet(load_game("hold-and-win"))
    assert lab.download("PAR sheet (HTML)").decode() == as_html(par_document(sheet))
    summary = load_workbook(BytesIO(lab.download("PAR sheet (XLSX)")))["Summary"]
    assert {row[0]: row[1] for row in summary.values}["Total"] == pytest.approx(sheet["rtp"], rel=1e-12)


@pytest.mark.parametrize("name", ["hold-and-win", "mystery-ways"])
def test_the_game_sheet_prints_on_one_page(name, lab, page):
    # Fewer rows keep every feature of mystery-ways, and take a fraction of the time to price.
    game = json.dumps(shipped(name) | ({"rows": [2, 2, 3, 2, 2]} if name == "mystery-ways" else {}))
    lab.drop_file("game.json", game)
    expect(lab.notice).to_contain_text("is open")
    sheet = par_sheet(parse_game(game))
    page.set_content(lab.download("Game sheet").decode())
    (bonus,) = sheet["bonuses"].values()
    for words in (
        f"RTP{sheet['rtp']:.2%}",
        f"Volatility{sheet['volatility'].capitalize()}",
        f"Hit rate{sheet['round']['hit_rate']:.2%}",
        f"Top award{bonus['top_award']:,}",
        f"1 in {round(bonus['odds'], 1):g}",
        "Features",
    ):
        expect(page.locator("main")).to_contain_text(words)
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)")[:2] == [True, True]
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_a_scenario_opens_the_edited_game_in_the_player(lab, site_url):
    lab.enter("Wild pay for 3", 60)
    with lab.page.expect_popup() as popup:
        lab.press("Play a scenario", "Full grid")
    with popup.value as page:
        page.wait_for_function("window.slot")
        assert "?scenario=full-grid#game=" in page.url
        expect(SlotPage(page, site_url).badge).to_contain_text("Showcase")


def test_every_tab_is_accessible_and_fits_a_phone(lab):
    lab.download("PAR sheet (HTML)")
    lab.page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    lab.page.set_viewport_size({"width": 320, "height": 568})
    for tabs in (
        ("Paytable", "PAR sheet"),
        ("Reels", "Charts"),
        ("Bonuses", "Simulation"),
        ("JSON", "Whole round"),
    ):
        for tab in tabs:
            lab.show(tab)
        assert lab.page.evaluate("document.documentElement.scrollWidth") == 320
        assert lab.page.evaluate(SERIOUS_FINDINGS) == []
