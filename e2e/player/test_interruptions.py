"""A user who does not wait: a dialog in mid-round, a double tap, a half-typed number, a touch on a stand."""

from playwright.sync_api import expect

from e2e.player.support import OPENING_BALANCE, PHONE, game_text, maths
from e2e.slot_page import SlotPage
from py_maths.loading.text import SHIPPED_GAMES


def test_a_bonus_plays_on_behind_a_dialog_and_is_paid_before_another_game_opens(slot):
    record = maths("play", game=game_text("free-spins-and-pick"), seed="1", scenario="bonus")
    slot.open(game="free-spins-and-pick", seed=1, balance=1000).watch("round_end")
    worker = slot.page.workers[0]
    slot.button("Play the bonus").dblclick()
    slot.press("Games")
    assert slot.state()["phase"] == "playing"

    games = slot.page.evaluate("JSON.parse(document.querySelector('#site').textContent).games")
    assert [game["id"] for game in games] == list(SHIPPED_GAMES)
    games.sort(key=lambda game: ["featured", "classic", "example"].index(game["shelf"]))
    facts = [f"RTP {game['summary']['rtp']:.2%}Volatility {game['summary']['volatility']}" for game in games]
    expect(slot.dialog.locator(".facts")).to_have_text(facts)
    slot.dialog.locator("[data-game=hold-and-win]").get_by_role("button").click()
    slot.page.wait_for_url("**game=hold-and-win*")
    assert [step["state"]["balance"] for step in slot.watched()] == [1000 - record["bet"] + record["win"]]
    assert slot.page.workers == [worker]


def test_a_half_typed_limit_outlives_a_round_and_is_not_played(slot):
    slot.open(seed=3, speed="instant").press("Autoplay")
    limit = slot.dialog.get_by_label("Single win limit")
    limit.press_sequentially("2.")
    slot.spin(seed=1)
    slot.page.keyboard.type("005")
    slot.watch("round_end")
    slot.press("Start autoplay")
    expect(limit).to_have_value("2.005")
    expect(limit).to_be_focused()

    slot.dialog.get_by_label("500", exact=True).check()
    limit.fill("2")
    limit.press("Enter")
    expect(slot.message("a win reached the limit")).to_be_visible()
    *smaller, last = [step["event"]["win"] for step in slot.watched()]
    assert last >= 200 > max(smaller, default=0)


def test_what_closes_a_dialog_presses_nothing_behind_it(new_context, site_url):
    page = new_context(has_touch=True, viewport=PHONE).new_page()
    slot = SlotPage(page, site_url).open(wait=False)
    mute = slot.button("Mute").bounding_box()
    slot.press("History")
    page.touchscreen.tap(mute["x"] + mute["width"] / 2, mute["y"] + mute["height"] / 2)
    expect(slot.dialog).to_be_hidden()
    expect(slot.button("Mute")).to_have_attribute("aria-pressed", "false")

    slot.button("Games").press("Enter")
    slot.dialog.locator("[aria-current=true]").get_by_role("button").press("Enter")
    page.keyboard.press("Space")
    assert (slot.state()["phase"], slot.dialog.count()) == ("playing", 0)


def test_the_touch_that_ends_the_attract_loop_presses_no_control(slot):
    slot.open(speed="turbo")
    spin = slot.button("Spin").bounding_box()
    slot.press("Menu", "Attract loop")
    expect(slot.button("Touch to play")).to_be_focused()
    slot.page.mouse.click(spin["x"] + spin["width"] / 2, spin["y"] + spin["height"] / 2)
    slot.wait_for_phase("idle")
    slot.press("History")
    expect(slot.dialog).to_contain_text("No rounds yet")
    assert slot.state()["balance"] == OPENING_BALANCE
