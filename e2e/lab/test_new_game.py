"""The gallery of templates, and the toolbar that it shares with the other tools."""

import pytest
from playwright.sync_api import expect

from e2e.lab.lab_page import rtp_of
from py_maths.apps.hosting.pages import PLAYER_PAGE, read_page, read_settings
from py_maths.apps.lab_bridge.templates import GROUPS


def test_a_double_click_on_a_template_starts_one_named_draft(lab):
    lab.press("New game")
    gallery = lab.page.get_by_role("dialog", name="New game")
    expect(gallery.locator("li canvas")).to_have_count(sum(map(len, GROUPS.values())))
    gallery.get_by_label("Name of your game").fill("Night Market")
    gallery.get_by_role("button", name="Ways", exact=True).dblclick()
    expect(lab.page).to_have_title("Night Market · Maths lab")
    lab.settled().expect_rtp(rtp_of(lab.game()))
    expect(lab.page.get_by_role("button", name="Undo")).to_be_disabled()
    assert "templates" not in read_settings(read_page(PLAYER_PAGE))


@pytest.mark.parametrize(("width", "rows"), [(1280, 1), (360, 2)])
def test_the_toolbar_fits(lab, width, rows):
    lab.page.set_viewport_size({"width": width, "height": 720})
    tops = lab.page.locator(".toolbar button").evaluate_all("all => all.map(each => each.offsetTop)")
    assert len(set(tops)) == rows
