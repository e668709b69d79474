"""Before the maths has loaded, and when it fails."""

import pytest
from playwright.sync_api import Error, expect

from e2e.player.support import OPENING_BALANCE, dollars, game_text, maths

WASM = "**/*.wasm"


def spin_while_loading(slot, start):
    """Gives the download that is held back."""
    held = []

    def hold(route):
        held.append(route)

    slot.page.context.route(WASM, hold, times=1)
    with slot.page.context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        start()
    slot.page.wait_for_function("slot.state().grid.length > 0")
    assert slot.state()["phase"] == "loading"
    assert slot.state()["grid"] == maths("describe", game=game_text())["opening_grid"]
    expect(slot.page.get_by_role("progressbar")).to_be_visible()
    slot.press("Spin", "Spin")
    slot.page.wait_for_function("slot.screen().spinningReels.length === 5")
    assert slot.state()["balance"] == OPENING_BALANCE - slot.state()["bet"]
    return held[0]


def test_an_early_spin_gets_its_stake_back_if_the_runtime_fails_and_lands_once_it_loads(slot):
    spin_while_loading(slot, lambda: slot.open(wait=False, seed=5, speed="turbo")).abort()
    slot.wait_for_phase("error")
    expect(slot.message("maths is not running")).to_be_visible()
    expect(slot.button("Retry")).to_be_focused()
    expect(slot.meter("balance")).to_have_text(dollars(OPENING_BALANCE))
    for call in (slot.ready, slot.spin):
        with pytest.raises(Error, match="not running"):
            call()

    slot.watch("round_end")
    spin_while_loading(slot, lambda: slot.press("Retry")).continue_()
    slot.wait_for_event("round_end")
    record = maths("play", game=game_text(), seed="5")
    assert slot.state()["grid"] == record["events"][0]["grid"]
    assert slot.state()["balance"] == OPENING_BALANCE - record["bet"] + record["win"]
    expect(slot.page.get_by_role("progressbar")).to_be_hidden()
