"""Links, through the browser's own clipboard, compression and image decoder."""

import json

from playwright.sync_api import expect

from build_scripts.project import ROOT
from e2e.player.support import OPENING_BALANCE, edited_game, events_of, pack


def follow(slot, link):
    """Pastes a round's link into the tab, and gives the state that it ends in and the spins shown."""
    with slot.page.expect_event("load"):
        slot.page.evaluate("fragment => { location.hash = fragment }", link.partition("#")[2])
    slot.watch("spin")
    slot.ready().wait_for_phase("idle")
    return slot.state(), [step["event"] for step in slot.watched()]


def test_a_copied_link_replays_its_round_and_so_does_a_released_one(slot):
    slot.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    slot.open(game="sticky-wilds", lines=7, speed="instant")
    record = slot.spin(scenario="bonus")
    slot.press("History", "Copy link")
    link = slot.dialog.get_by_role("textbox", name="Link").input_value()
    expect(slot.dialog).to_contain_text("others cannot open the link")
    expect(slot.dialog).to_contain_text("Copied")
    assert slot.page.evaluate("navigator.clipboard.readText()") == link

    state, spins = follow(slot, link)
    assert spins == events_of(record, "spin")
    assert (state["win"], state["bet"], state["balance"]) == (record["win"], record["bet"], OPENING_BALANCE)

    *_, sample = json.loads((ROOT / "tests/released/round-links-1.json").read_bytes())
    state, spins = follow(slot, sample["link"])
    assert ([spin["grid"] for spin in spins], state["win"]) == (sample["grids"], sample["win"])
    expect(slot.message()).to_have_count(0)


def test_a_link_that_inflates_without_end_gets_a_message(slot):
    slot.open(pack("game", " " * 50_000_000), wait=False)
    expect(slot.message("too large")).to_be_visible()


def test_a_theme_image_that_cannot_be_read_leaves_the_built_in_art(slot):
    slot.open(pack("game", edited_game(theme={"logo": "data:image/png;base64,AAAA"})), speed="instant")
    expect(slot.message("The logo cannot be read")).to_be_visible()
    assert slot.spin(seed=1)["events"][0]["grid"] == slot.state()["grid"]
