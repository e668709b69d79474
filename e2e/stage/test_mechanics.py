"""Every mechanic, from trigger to payout, with the screen compared to the record after each event."""

import json

import pytest

from build_scripts.project import ROOT
from e2e.player.support import by_cell, game_text, maths, pack, seed_where
from e2e.slot_page import SlotPage

SCHEMA = json.loads((ROOT / "py_maths" / "schemas" / "round.schema.json").read_text(encoding="utf-8"))

# For each game, the scenarios to play and the events that each must contain.
TOURS = {
    "hold-and-win": {"full-grid": {"spin", "trigger", "hold_start", "hold_respin", "hold_end", "round_end"}},
    "sticky-wilds": {"retrigger": {"free_start", "free_spin", "expand", "retrigger", "wins", "free_end"}},
    "spin-while-you-win": {"bonus": {"retrigger", "end_prize"}},
    "free-spins-and-pick": {"bonus:free": {"wins"}, "bonus:chests": {"pick_start", "pick", "pick_end"}},
    "mystery-ways": {"bonus": {"reveal", "transform", "upgrade"}},
    "walking-wilds": {"bonus": {"walk_start", "walk", "walk_join", "walk_end"}},
}


NEXT_AND_SKIP = """() => {
    setTimeout(() => document.querySelector("canvas").click());
    return slot.next();
}"""

COUNT_SOUNDS = """window.sounds = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (time) { sounds++; start.call(this, time) };"""


def types_in(record):
    return {event["type"] for event in record["events"]}


def seed_showing(game, scenario, types):
    text = game_text(game)
    rounds = (maths("play", game=text, scenario=scenario, seed=str(seed)) for seed in range(200))
    return next(record["seed"] for record in rounds if types <= types_in(record))


def cells(items):
    return sorted({(item["col"], item["row"]) for item in items})


def expect_after(event, expected):
    """Brings up to date what the screen should show, from the record alone."""
    kind = event["type"]
    if "grid" in event:
        expected["grid"] = event["grid"]
    if "coins" in event:
        expected["coins"] = by_cell(event["coins"])
    if "round_win" in event:
        expected["win"] = event["round_win"]
    if "respins_left" in event or kind == "hold_end":
        expected["respinsLeft"] = event.get("respins_left")
    if "spins_left" in event or kind == "free_end":
        expected["spinsLeft"] = event.get("spins_left")
    expect_overlays(event, expected)


def expect_overlays(event, expected):
    match event["type"]:
        case "spin":
            expected |= {"stuckReels": event["stuck_reels"], "walkers": cells(event["walkers"])}
        case "expand" if event["sticks"]:
            expected["stuckReels"] = sorted({*expected["stuckReels"], *(c["col"] for c in event["cells"])})
        case "free_start":
            expected["spinsLeft"] = event["spins"]
        case "free_end":
            expected["stuckReels"] = []
        case "walk_start" | "walk_join":
            expected["walkers"] = sorted({*expected["walkers"], *cells(event["cells"])})
        case "walk":
            expected["walkers"] = cells(move["to"] for move in event["moves"] if move["to"])
        case "pick":
            expected["picked"] = [*expected["picked"], event["amount"]]
        case "pick_end":
            expected["picked"] = []


def shown(slot):
    screen = slot.screen()
    del screen["cells"]
    win = slot.state()["win"]
    return screen | {"coins": by_cell(screen["coins"]), "walkers": cells(screen["walkers"]), "win": win}


def follow_round(slot, *, skipping, **options):
    expected = {"respinsLeft": None, "spinsLeft": None, "win": 0}
    expected |= {"stuckReels": [], "walkers": [], "picked": [], "spinningReels": []}
    paid_board = None
    slot.begin(**options)
    while event := slot.page.evaluate(NEXT_AND_SKIP) if skipping else slot.next():
        if event["type"] == "trigger":
            # Each bonus starts from the paid spin's board, whatever an earlier one left.
            paid_board = paid_board or {key: expected[key] for key in ("grid", "coins")}
            expected |= paid_board
        expect_after(event, expected)
        assert shown(slot) == expected, event["type"]
    return slot.finish()


@pytest.mark.parametrize("game", TOURS)
def test_the_screen_follows_the_record_through_each_bonus(page, site_url, game):
    slot = SlotPage(page, site_url).open(game=game, speed="turbo")
    for scenario, types in TOURS[game].items():
        seed = seed_showing(game, scenario, types)
        record = follow_round(slot, skipping=True, scenario=scenario, seed=seed)
        assert types <= types_in(record)
        assert slot.state()["win"] == record["win"]


def test_a_second_bonus_starts_from_the_board_that_triggered_it(page, site_url):
    game = json.loads(game_text("free-spins-and-pick"))
    game["bonuses"]["chests"]["trigger"] = {"chance": 0.99}
    slot = SlotPage(page, site_url).open(pack("game", json.dumps(game)), speed="instant")
    record = follow_round(slot, skipping=False, scenario="bonus:free", seed=1)
    assert {"free_end", "pick_end"} <= types_in(record)


def test_the_tours_show_every_type_of_event_in_the_schema():
    toured = {kind for tour in TOURS.values() for types in tour.values() for kind in types}
    assert toured == set(SCHEMA["definitions"]["event"]["properties"]["type"]["enum"])


def test_an_event_with_no_handler_is_an_error(page, site_url):
    slot = SlotPage(page, site_url).open(speed="instant")
    before = slot.state()["grid"]
    message = page.evaluate(
        """() => {
            const parse = JSON.parse;
            JSON.parse = text => parse(text.replace('"round_end"', '"avalanche"'));
            return slot.spin({seed: 1}).then(() => "shown", error => error.message);
        }"""
    )
    assert message == 'The stage cannot show an event of type "avalanche".'
    assert slot.state()["grid"] == before


def test_instant_rounds_need_no_animation_frames(page, site_url):
    slot = SlotPage(page, site_url).open(game="sticky-wilds", speed="instant")
    page.evaluate("() => { window.requestAnimationFrame = window.setTimeout = () => 0 }")
    assert follow_round(slot, skipping=False, scenario="bonus", seed=1)["win"] == slot.state()["win"]


def test_a_round_ends_in_a_tab_that_gets_no_frames(page, site_url):
    slot = SlotPage(page, site_url).open(speed="turbo")
    page.evaluate("() => { window.requestAnimationFrame = () => 0 }")
    assert slot.spin(seed=1)["events"][0]["grid"] == slot.state()["grid"]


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
