"""With `player`, money and rounds outlive the page, and each win is paid once."""

import json

import pytest
from playwright.sync_api import expect

from build_scripts.project import ROOT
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


def bonus_round():
    record = maths("play", game=game_text(), seed="2", scenario="last-respin-save")
    return record, OPENING_BALANCE - record["bet"] + record["win"]


def reload(slot, watched):
    slot.page.reload()
    slot.watch(watched, "round_end")
    return slot.ready()


def test_a_reload_carries_on_a_bonus_and_pays_it_once_as_it_does_for_a_released_save(slot):
    record, balance = bonus_round()
    slot.open(player="ann", speed="instant").begin(seed=2, scenario="last-respin-save")
    slot.advance_to("hold_respin")

    reload(slot, "hold_respin").wait_for_event("round_end")
    *respins, end = slot.watched()
    unseen = events_of(record, "hold_respin")[1:]
    assert [by_cell(step["state"]["coins"]) for step in respins] == [by_cell(e["coins"]) for e in unseen]
    assert (end["state"]["win"], end["state"]["balance"]) == (record["win"], balance)
    assert read_save(slot.page, "ann")["balance"] == balance
    assert read_save(slot.page, "ann")["history"][0]["shown"] is None

    save = json.loads((ROOT / "tests/released/browser-save-1.json").read_bytes())
    write_save(slot.page, "ann", save)
    reload(slot, "hold_end").wait_for_event("round_end")
    assert [step["event"]["type"] for step in slot.watched()] == ["hold_end", "round_end"]
    expect(slot.meter("balance")).to_have_text(dollars(save["balance"] + save["history"][0]["win"]))
    slot.press("History")
    expect(slot.dialog.get_by_role("listitem")).to_have_count(len(save["history"]))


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


def test_blocked_storage_gets_a_message_and_the_game_plays(slot):
    refuse = "{get() { throw new DOMException('Access is denied.', 'SecurityError') }}"
    for name in ["indexedDB", "localStorage"]:
        slot.page.add_init_script(f"Object.defineProperty(window, {json.dumps(name)}, {refuse})")
    slot.open(player="ann", speed="instant")
    expect(slot.message("blocks storage")).to_be_visible()
    record = slot.spin()
    assert slot.state()["balance"] == OPENING_BALANCE - record["bet"] + record["win"]
