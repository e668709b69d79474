"""Before the maths has loaded, and when it fails."""

import pytest
from playwright.sync_api import Error, expect

from e2e.player.support import OPENING_BALANCE, dollars, game_text, maths, pack

WASM = "**/*.wasm"


def hold_back_the_runtime(slot):
    held = []

    def hold(route):
        held.append(route)

    slot.page.context.route(WASM, hold)
    with slot.page.context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        slot.open(wait=False, seed=5, speed="turbo")
    slot.page.wait_for_function("slot.state().grid.length > 0")
    return held


def spin_and_check_the_first_seed(slot):
    slot.watch("round_end")
    slot.press("Spin")
    check_the_first_seed(slot)


def check_the_first_seed(slot):
    record = maths("play", game=game_text(), seed="5")
    slot.wait_for_event("round_end")
    assert slot.state()["grid"] == record["events"][0]["grid"]
    assert slot.state()["balance"] == OPENING_BALANCE - record["bet"] + record["win"]


def test_a_spin_pressed_early_starts_the_reels_and_lands_when_the_maths_is_ready(slot):
    held = hold_back_the_runtime(slot)
    assert slot.state()["phase"] == "loading"
    assert slot.state()["grid"] == maths("describe", game=game_text())["opening_grid"]
    expect(slot.page.get_by_role("progressbar")).to_be_visible()

    slot.watch("round_end")
    slot.press("Spin", "Spin")
    slot.page.wait_for_function("slot.screen().spinningReels.length === 5")
    assert slot.state()["balance"] == OPENING_BALANCE - slot.state()["bet"]
    held[0].continue_()
    check_the_first_seed(slot)
    expect(slot.page.get_by_role("progressbar")).to_be_hidden()


def test_a_runtime_that_fails_to_load_gives_the_stake_back_and_can_be_retried(slot):
    held = hold_back_the_runtime(slot)
    slot.press("Spin")
    held[0].abort()
    slot.wait_for_phase("error")
    expect(slot.message("maths is not running")).to_be_visible()
    expect(slot.meter("balance")).to_have_text(dollars(OPENING_BALANCE))
    with pytest.raises(Error, match="not running"):
        slot.ready()
    with pytest.raises(Error, match="not running"):
        slot.spin()

    slot.page.context.unroute(WASM)
    slot.press("Retry")
    spin_and_check_the_first_seed(slot.ready())


def test_a_link_is_followed_after_a_retry(slot):
    slot.page.context.route(WASM, lambda route: route.abort())
    slot.open(pack("game", game_text("mystery-ways")), wait=False).wait_for_phase("error")
    slot.page.context.unroute(WASM)
    slot.press("Retry")
    assert [len(reel) for reel in slot.ready().state()["grid"]] == [3, 4, 5, 4, 3]


@pytest.mark.own_profile
def test_a_worker_that_dies_in_silence_gives_the_stake_back(slot):
    slot.page.clock.install()
    slot.open(seed=5, speed="turbo")
    with slot.page.workers[0].expect_event("close"):
        slot.page.workers[0].evaluate("setTimeout(() => self.close())")
    slot.press("Spin")
    assert slot.state()["phase"] == "playing"
    slot.page.clock.fast_forward(20_000)
    slot.wait_for_phase("error")
    assert slot.state()["balance"] == OPENING_BALANCE

    slot.press("Retry")
    spin_and_check_the_first_seed(slot.ready())


def test_a_bonus_outlives_its_worker(slot):
    slot.open(speed="instant").begin(scenario="bonus")
    slot.advance_to("hold_start")
    slot.page.workers[0].evaluate("postMessage({type: 'crash', reason: 'out of memory'})")
    record = slot.finish()
    expect(slot.message("out of memory")).to_be_visible()
    slot.press("Retry")
    assert slot.ready().state()["balance"] == OPENING_BALANCE - record["bet"] + record["win"]
