"""Buying a bonus with real taps."""

from playwright.sync_api import expect

from e2e.player.support import OPENING_BALANCE, maths, pack, with_modes


def test_a_double_tap_neither_buys_unasked_nor_twice_and_a_reload_keeps_the_round(slot):
    slot.open(pack("game", with_modes()), player="buyer", seed=4, speed="turbo")
    slot.button("Buy bonus").dblclick()
    expect(slot.dialog).to_be_visible()
    assert slot.state()["balance"] == OPENING_BALANCE

    slot.watch("hold_start")
    slot.button("Buy for $25.00").dblclick()
    slot.wait_for_event("hold_start")
    assert [slot.state()[key] for key in ("mode", "stake", "balance")] == [
        "buy",
        2_500,
        OPENING_BALANCE - 2_500,
    ]

    slot.open(pack("game", with_modes()), player="buyer", speed="instant")
    win = maths("play", game=with_modes(), mode="buy", seed="4")["win"]
    slot.page.wait_for_function("due => slot.state().balance === due", arg=OPENING_BALANCE - 2_500 + win)
