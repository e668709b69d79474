"""Every screen fits, and is accessible."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from build_scripts.project import WEB
from e2e.frames import STOP_PAINTING
from e2e.player.support import PHONE, dollars, pack, seed_where, with_modes

SIZES = [(320, 568), (568, 320), (390, 844), (844, 390), (768, 1024), (880, 600), (1280, 720), (3840, 2160)]
SCREENS = [
    ["Games"],
    ["Showcase"],
    ["History"],
    ["History", "Copy link"],
    ["Rules and paytable"],
    ["Autoplay"],
    ["Menu"],
    ["Menu", "Rebrand"],
]


def test_a_keyboard_reaches_the_controls_and_results_are_spoken(slot):
    slot.open(seed=seed_where(lambda record: record["win"] > record["bet"]), speed="instant")
    slot.page.keyboard.press("Tab")
    expect(slot.button("Spin")).to_be_focused()
    slot.page.keyboard.press("Enter")
    spoken = slot.page.get_by_role("status")
    expect(spoken).to_contain_text("Win")
    expect(spoken).to_have_text(
        f"Win {dollars(slot.state()['win'])}. Balance {dollars(slot.state()['balance'])}."
    )

    slot.button("History").focus()
    slot.page.keyboard.press("Space")
    expect(slot.dialog).to_be_visible()
    slot.page.keyboard.press("Escape")
    expect(slot.button("History")).to_be_focused()

    slot.begin(scenario="no-new-coins")
    slot.advance_to("hold_respin")
    expect(spoken).to_contain_text("2 respins left")


def test_no_screen_has_a_serious_accessibility_fault_or_spills_off_a_phone(slot):
    slot.page.set_viewport_size(PHONE)
    slot.open(speed="instant", bet=10_000, lines="many").spin(scenario="bonus")
    slot.page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))

    def serious_faults():
        violations = slot.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [
            (each["id"], each["nodes"][0]["html"])
            for each in violations
            if each["impact"] in {"serious", "critical"}
        ]

    assert serious_faults() == []
    slot.press("Dismiss")
    for buttons in SCREENS:
        slot.press(*buttons)
        body = slot.dialog.locator(".dialog-body")
        assert body.evaluate("body => body.scrollWidth - body.clientWidth") == 0, buttons
        assert serious_faults() == [], buttons
        slot.press("Close")


def overlap(one, other):
    return all(
        one[start] + one[size] > other[start] + 1 and other[start] + other[size] > one[start] + 1
        for start, size in [("x", "width"), ("y", "height")]
    )


@pytest.mark.parametrize("fragment", ["", pack("game", with_modes())], ids=["plain", "with modes"])
def test_the_controls_are_whole_and_clear_of_each_other_and_of_the_reels_at_every_size(slot, fragment):
    slot.open(fragment, balance=123_456_789_000).page.evaluate(STOP_PAINTING)
    for width, height in SIZES:
        slot.page.set_viewport_size({"width": width, "height": height})
        slot.page.evaluate(
            "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }"
        )
        boxes = slot.page.locator(".controls :is(button, select, .value, .status > *):visible").evaluate_all(
            "all => all.map(each => ({...each.getBoundingClientRect().toJSON(), html: each.outerHTML}))"
        )
        cells = [cell for reel in slot.screen()["cells"] for cell in reel]
        for box in boxes:
            assert min(box["left"], box["top"], width - box["right"], height - box["bottom"]) >= 0, (
                width,
                box,
            )
            assert not any(overlap(box, cell) for cell in cells), (width, box)
            assert not box["html"].startswith("<button") or min(box["width"], box["height"]) >= 44, (
                width,
                box,
            )
        assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == [], width
