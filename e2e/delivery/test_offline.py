"""A hosted export is kept by the browser, plays with no host, and gives way to the next."""

import subprocess

import pytest
from PIL import Image
from playwright.sync_api import expect

from build_scripts.processes import PY_MATHS
from e2e.delivery.playing import PLAY_BONUS, assert_bonus_was_shown
from e2e.delivery.static_host import StaticHost
from e2e.frames import STOP_PAINTING
from e2e.slot_page import SlotPage

VERSION = "document.querySelector('meta[name=py-maths-export]').content"


@pytest.fixture
def host(tmp_path):
    host = StaticHost(tmp_path).start()
    yield host
    host.stop()


def export_in(colour, folder):
    """One game, with a skin whose background is that colour."""
    (folder / "skin").mkdir(exist_ok=True)
    Image.new("RGB", (64, 64), colour).save(folder / "skin" / "background.png")
    options = ["--skin", folder / "skin", "-o", folder / "a demo"]
    subprocess.run([PY_MATHS, "export", "hold-and-win", *options], check=True)


def expect_in_menu(slot, words):
    """Opening the menu has the worker look at the host."""
    slot.press("Menu")
    expect(slot.dialog).to_contain_text(words)


@pytest.mark.own_profile
def test_a_site_is_kept_plays_offline_and_is_replaced_between_rounds(page, host, tmp_path):
    page.add_init_script(f"({STOP_PAINTING})()")
    export_in("red", tmp_path)
    slot = SlotPage(page, f"{host.url}a%20demo/").open(speed="instant")
    expect_in_menu(slot, "Ready to play offline")
    first = page.evaluate(VERSION)

    host.bodies.clear()
    expect_in_menu(slot.open(speed="instant", player="Ann"), "Ready to play offline")
    assert host.bodies == []

    page.keyboard.press("Escape")
    slot.begin(scenario="bonus", seed=1)
    slot.advance_to("hold_respin")
    export_in("blue", tmp_path)
    expect_in_menu(slot, "A new version is ready.")
    expect(slot.button("Reload")).to_be_disabled()
    assert not [path for path in host.bodies if "/runtime/" in path]
    host.stop()
    slot.finish()
    balance = slot.state()["balance"]
    assert page.evaluate(VERSION) == first

    with page.expect_event("load"):
        slot.press("Reload")
    assert slot.ready().state()["balance"] == balance
    assert page.evaluate(VERSION) != first
    assert_bonus_was_shown(page.evaluate(PLAY_BONUS))
    # The code that prices is first fetched here.
    slot.press("Rules and paytable")
    expect(slot.dialog).to_contain_text("by exact calculation")
    expect(slot.message()).to_have_count(0)
    with page.expect_console_message(lambda message: message.text == "swept"):
        page.evaluate(
            "setInterval(async () => (await caches.keys()).length > 1 || console.log('swept'), 100)"
        )
    assert page.evaluate("caches.keys()")[0].endswith(page.evaluate(VERSION))
