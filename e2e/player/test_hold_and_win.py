"""Whole hold-and-win rounds through the real controls, compared with the maths after each respin."""

import pytest
from playwright.sync_api import expect

from e2e.player.support import OPENING_BALANCE, by_cell, dollars, events_of, game_text, maths

HELD_EVENTS = ("hold_start", "hold_respin")


def expected_round(scenario, seed):
    return maths("play", game=game_text(), seed=str(seed), scenario=scenario)


def assert_shown_and_paid(slot, record):
    slot.wait_for_event("round_end")
    *held, end = slot.watched()
    assert [step["event"] for step in held] == [e for e in record["events"] if e["type"] in HELD_EVENTS]
    for step in held:
        event, state = step["event"], step["state"]
        assert by_cell(state["coins"]) == by_cell(event["coins"])
        assert state["respinsLeft"] == event["respins_left"]
        assert (state["phase"], state["balance"]) == ("playing", OPENING_BALANCE - record["bet"])
    balance = OPENING_BALANCE - record["bet"] + record["win"]
    assert (end["state"]["win"], end["state"]["balance"]) == (record["win"], balance)
    expect(slot.meter("win")).to_have_text(dollars(record["win"]))
    expect(slot.meter("balance")).to_have_text(dollars(balance))


@pytest.mark.parametrize(
    ("scenario", "respins_hold"),
    [
        ("no-new-coins", lambda respins: [respin["respins_left"] for respin in respins] == [2, 1, 0]),
        ("last-respin-save", lambda respins: "13" in "".join(str(each["respins_left"]) for each in respins)),
        ("full-grid", lambda respins: len(respins[-1]["coins"]) == 15),
    ],
    ids=["respins run out", "a refill", "a full grid"],
)
def test_a_bonus_shows_the_maths_coins_and_pays_its_win(slot, scenario, respins_hold):
    record = expected_round(scenario, seed=4)
    assert respins_hold(events_of(record, "hold_respin"))
    slot.open(scenario=scenario, seed=4, speed="instant").watch(*HELD_EVENTS, "round_end")
    slot.press("Spin")
    assert_shown_and_paid(slot, record)


def test_skipping_and_mashing_buttons_changes_nothing(slot):
    record = expected_round("bonus", seed=11)
    slot.open(seed=11).watch(*HELD_EVENTS, "round_end")
    slot.press("Play the bonus")
    names = ["Spin", "Increase bet", "Play the bonus", "Refill play money", "Spin", "Autoplay"]
    boxes = [slot.button(name).bounding_box() for name in names]
    # The last event is held back from the mashing, since a press after it would rightly start a new round.
    slot.page.evaluate(
        """slot.on("round_end", () => {
            for (const type of ["click", "keydown"]) addEventListener(type, e => e.stopPropagation(), true);
        })"""
    )
    while slot.state()["phase"] == "playing":
        for box in boxes:
            slot.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            slot.page.keyboard.press("Space")
            slot.page.keyboard.press("ArrowUp")
    assert_shown_and_paid(slot, record)
    assert slot.state()["bet"] == record["bet"]


def test_a_scripted_round_lands_its_coins_and_steps_one_event_at_a_time(slot):
    stops = events_of(expected_round("no-new-coins", seed=1), "spin")[0]
    taken = by_cell(stops["coins"])
    cell = next({"col": col, "row": row} for col in range(5) for row in range(3) if (col, row) not in taken)
    slot.open(speed="instant").begin(script={"stops": stops["stops"], "respins": [[], [cell]]})

    landed = slot.next()
    assert slot.state()["grid"] == landed["grid"] == stops["grid"]
    assert by_cell(slot.state()["coins"]) == by_cell(landed["coins"])
    assert by_cell(slot.advance_to("hold_start")["coins"]) == by_cell(landed["coins"])
    assert (slot.next()["new_coins"], slot.state()["respinsLeft"]) == ([], 2)
    assert list(by_cell(slot.next()["new_coins"])) == [(cell["col"], cell["row"])]
    assert slot.state()["respinsLeft"] == 3

    record = slot.finish()
    assert slot.next() is None
    assert slot.state()["balance"] == OPENING_BALANCE - record["bet"] + record["win"]
    expect(slot.badge).to_have_text("Showcase")
