"""The stage in a real browser's frames, focus and sound. Each feature's own rules have unit tests."""

from e2e.player.support import seed_where
from e2e.slot_page import SlotPage

NEXT_AND_SKIP = """() => {
    setTimeout(() => document.querySelector("canvas").click());
    return slot.next();
}"""

COUNT_SOUNDS = """window.sounds = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (time) { sounds++; start.call(this, time) };"""


SPIN_TO_AN_UNKNOWN_EVENT = """() => {
    const parse = JSON.parse;
    JSON.parse = text => parse(text.replace('"round_end"', '"avalanche"'));
    return slot.spin({seed: 1}).then(() => "shown", error => error.message).finally(() => JSON.parse = parse);
}"""


def test_clicks_hurry_a_bonus_that_is_drawn_in_the_real_art(page, site_url):
    slot = SlotPage(page, site_url).open(game="sticky-wilds", speed="turbo")
    slot.begin(scenario="big-win", seed=1)
    while event := page.evaluate(NEXT_AND_SKIP):
        if event["type"] == "spin":
            screen = slot.screen()
            assert (screen["grid"], screen["stuckReels"]) == (event["grid"], event["stuck_reels"])
    assert slot.finish()["win"] == slot.state()["win"]


def test_a_round_ends_in_a_tab_that_gets_no_frames(page, site_url):
    slot = SlotPage(page, site_url).open(speed="turbo")
    page.evaluate("() => { window.requestAnimationFrame = () => 0 }")
    assert slot.spin(seed=1)["events"][0]["grid"] == slot.state()["grid"]


def test_an_instant_round_needs_no_timer_and_an_unknown_event_gives_it_up(page, site_url):
    slot = SlotPage(page, site_url).open(game="sticky-wilds", speed="instant")
    resting = {
        "respinsLeft": None,
        "spinsLeft": None,
        "metered": None,
        "stuckReels": [],
        "walkers": [],
        "picked": [],
        "ways": None,
        "bombs": [],
        "multiplier": None,
        "spinWin": None,
        "bombFactor": None,
    }
    before = slot.screen()
    assert before.keys() == {*resting, "grid", "heights", "coins", "spinningReels", "cells"}
    assert page.evaluate(SPIN_TO_AN_UNKNOWN_EVENT) == 'The stage cannot show an event of type "avalanche".'
    assert slot.screen()["grid"] == before["grid"]

    page.evaluate("() => { window.requestAnimationFrame = window.setTimeout = () => 0 }")
    assert slot.spin(scenario="bonus", seed=1)["win"] == slot.state()["win"]
    assert slot.screen().items() >= resting.items()


def test_the_player_opens_the_boxes_by_pointer_and_by_keyboard(page, site_url):
    slot = SlotPage(page, site_url).open(game="free-spins-and-pick", scenario="bonus:chests", speed="instant")
    boxes = page.get_by_role("button", name="Open box")
    slot.watch("pick_start", "pick")
    slot.press("Spin")
    slot.wait_for_event("pick_start")
    start = slot.watched()[0]["event"]
    assert (boxes.count(), slot.screen()["picked"]) == (start["boxes"], [])

    slot.press("Open box 5")
    slot.wait_for_event("pick")
    assert slot.screen()["picked"] == [slot.watched()[1]["event"]["amount"]]
    assert slot.button("Open box 5").count() == 0

    page.keyboard.press("Enter")
    page.keyboard.press("Space")
    slot.wait_for_event("pick", start["picks"])
    assert boxes.count() == 0


def test_sound_starts_with_a_gesture_and_mute_silences_it(page, site_url):
    page.add_init_script(COUNT_SOUNDS)
    slot = SlotPage(page, site_url).open(speed="turbo", seed=seed_where(lambda record: record["win"] == 0))
    assert page.evaluate("sounds") == 0
    slot.press("Spin")
    page.wait_for_function("sounds > 0")
    slot.wait_for_phase("idle")

    slot.press("Mute")
    heard = page.evaluate("sounds")
    slot.spin(seed=1)
    assert page.evaluate("sounds") == heard
