"""With `player`, money and rounds outlive the page, and each win is paid once."""

import json

import pytest
from playwright.sync_api import expect

from e2e.player.support import (
    OPENING_BALANCE,
    by_cell,
    dollars,
    events_of,
    game_text,
    maths,
    read_save,
    write_save,
)
from e2e.slot_page import SlotPage


def bonus_round(scenario="last-respin-save"):
    record = maths("play", game=game_text(), seed="2", scenario=scenario)
    return record, OPENING_BALANCE - record["bet"] + record["win"]


def reload(slot):
    slot.page.reload()
    slot.watch("hold_respin", "round_end")
    return slot.ready()


def test_a_player_keeps_balance_history_and_game_and_a_guest_starts_afresh(slot):
    slot.open(player="ann", balance=7000, speed="instant").press("Games")
    slot.dialog.locator("[data-game=walking-wilds]").get_by_role("button").click()
    slot.page.wait_for_url("**game=walking-wilds*")
    records = [slot.spin(seed=seed) for seed in range(3)]
    balance = 7000 + sum(record["win"] - record["bet"] for record in records)

    assert reload(slot).state()["balance"] == balance
    assert slot.spin(seed=0) == records[0]
    slot.press("History")
    expect(slot.dialog.get_by_role("listitem")).to_have_count(4)

    for visitor in [{}, {"player": "bob"}]:
        slot.open(wait=False, **visitor).press("History")
        expect(slot.dialog).to_contain_text("No rounds yet")
        assert slot.state()["balance"] == OPENING_BALANCE


@pytest.mark.parametrize("moment", [None, "hold_respin", "hold_end"])
def test_a_bonus_carries_on_after_a_reload_and_is_paid_once(slot, moment):
    record, balance = bonus_round()
    slot.open(player="ann", speed="instant").begin(seed=2, scenario="last-respin-save")
    if moment:
        slot.advance_to(moment)
    while not (read_save(slot.page, "ann") or {}).get("history"):
        slot.page.evaluate("new Promise(requestAnimationFrame)")

    reload(slot).wait_for_event("round_end")
    *respins, end = slot.watched()
    unseen = events_of(record, "hold_respin")[{None: 0, "hold_respin": 1, "hold_end": 99}[moment] :]
    assert [by_cell(step["state"]["coins"]) for step in respins] == [by_cell(e["coins"]) for e in unseen]
    assert (end["state"]["win"], end["state"]["balance"]) == (record["win"], balance)
    assert read_save(slot.page, "ann")["balance"] == balance
    assert read_save(slot.page, "ann")["history"][0]["shown"] is None


@pytest.mark.own_profile
def test_two_tabs_share_one_balance_and_pay_a_bonus_once(slot, context, site_url):
    _, balance = bonus_round()
    slot.open(player="ann", speed="instant").begin(seed=2, scenario="last-respin-save")
    slot.advance_to("hold_respin")
    other = SlotPage(context.new_page(), site_url).open(player="ann", speed="instant")
    expect(other.meter("balance")).to_have_text(dollars(balance))
    slot.finish()
    assert slot.state()["balance"] == balance

    for tab in (slot, other):
        tab.page.evaluate(
            """() => { window.change = (async () => {
                let change = 0;
                for (let round = 0; round < 40; round++) {
                    const {win, bet} = await slot.spin();
                    change += win - bet;
                }
                return change;
            })() }"""
        )
    balance += slot.page.evaluate("change") + other.page.evaluate("change")
    for tab in (slot, other):
        expect(tab.meter("balance")).to_have_text(dollars(balance))
    assert read_save(slot.page, "ann")["totals"]["rounds"] == 80


def test_a_win_that_can_no_longer_be_shown_is_still_paid(slot):
    _, balance = bonus_round()
    slot.open(player="ann", speed="instant").begin(seed=2, scenario="last-respin-save")
    slot.advance_to("hold_respin")
    save = read_save(slot.page, "ann")
    save["history"][0]["game_hash"] = "an older game"
    write_save(slot.page, "ann", save)
    expect(reload(slot).message("cannot be shown again")).to_be_visible()
    assert slot.state()["balance"] == balance


def test_damaged_and_newer_saves_get_a_message_and_the_game_plays(slot):
    slot.open(player="ann", speed="instant").spin()
    save = read_save(slot.page, "ann")
    for damaged in ["{", save | {"balance": "all of it"}, save | {"history": [{"draws": None}]}]:
        write_save(slot.page, "ann", damaged)
        slot.page.reload()
        expect(slot.message("was damaged")).to_be_visible()
        assert slot.state()["balance"] == OPENING_BALANCE

    newer = {"format": 2, "purse": 5}
    write_save(slot.page, "ann", newer)
    expect(reload(slot).message("newer release")).to_be_visible()
    record = slot.spin()
    assert slot.state()["balance"] == OPENING_BALANCE - record["bet"] + record["win"]
    assert read_save(slot.page, "ann") == newer


def test_blocked_storage_gets_a_message_and_the_game_plays(slot):
    refuse = "{get() { throw new DOMException('Access is denied.', 'SecurityError') }}"
    for name in ["indexedDB", "localStorage"]:
        slot.page.add_init_script(f"Object.defineProperty(window, {json.dumps(name)}, {refuse})")
    slot.open(player="ann", speed="instant")
    expect(slot.message("blocks storage")).to_be_visible()
    record = slot.spin()
    assert slot.state()["balance"] == OPENING_BALANCE - record["bet"] + record["win"]
