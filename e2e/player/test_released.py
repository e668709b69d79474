"""Round links and a browser save from release 1.0, which every later release must open."""

import json

from playwright.sync_api import expect

from build_scripts.project import ROOT
from e2e.player.support import OPENING_BALANCE, dollars, follow, write_save


def released(name):
    return json.loads((ROOT / "tests" / "released" / name).read_text(encoding="utf-8"))


def test_released_round_links_replay_their_rounds(slot):
    for sample in released("round-links-1.json"):
        slot.page.goto("about:blank")
        state = follow(slot, sample["link"])
        assert [step["event"]["grid"] for step in slot.watched()] == sample["grids"]
        assert (state["win"], state["balance"]) == (sample["win"], OPENING_BALANCE)
        expect(slot.message()).to_have_count(0)


def test_a_released_save_keeps_its_money_and_history_and_finishes_its_bonus(slot):
    save = released("browser-save-1.json")
    unfinished, *_ = save["history"]
    slot.open(wait=False, player="ann", speed="instant")
    expect(slot.button("Spin")).to_be_enabled()
    write_save(slot.page, "ann", save)

    slot.page.reload()
    slot.watch("hold_end", "round_end")
    slot.wait_for_event("round_end")
    assert [step["event"]["type"] for step in slot.watched()] == ["hold_end", "round_end"]
    expect(slot.meter("balance")).to_have_text(dollars(save["balance"] + unfinished["win"]))
    slot.press("History")
    expect(slot.dialog.get_by_role("listitem")).to_have_count(len(save["history"]))
