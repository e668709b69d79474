"""The lobby, the rules and the showcase; and that every screen fits and is accessible."""

from itertools import combinations

from playwright.sync_api import expect

from build_scripts.project import WEB
from e2e.player.support import PHONE, dollars, game_text, maths, seed_where

SIZES = [(320, 568), (568, 320), (390, 844), (844, 390), (768, 1024), (880, 600), (1280, 720), (3840, 2160)]
SCREENS = [
    ["Games"],
    ["Showcase"],
    ["History"],
    ["History", "Copy link"],
    ["Rules and paytable"],
    ["Autoplay"],
    ["Menu"],
    ["Menu", "Rebrand"],
]


def test_the_lobby_shows_the_maths_figures_and_changes_game_without_reloading_python(slot):
    slot.open(speed="instant")
    worker = slot.page.workers[0]
    games = slot.page.evaluate("JSON.parse(document.querySelector('#site').textContent).games")
    assert len(games) == 6
    for game in games:
        slot.press("Games")
        card = slot.dialog.locator(f"[data-game={game['id']}]")
        expect(card).to_contain_text(f"RTP {game['summary']['rtp']:.2%}")
        expect(card).to_contain_text(f"Volatility {game['summary']['volatility']}")
        card.get_by_role("button").click()
        assert slot.spin()["game_hash"] == game["view"]["game_hash"]
        slot.page.wait_for_url(f"**game={game['id']}*")
    assert slot.page.workers == [worker]


def test_the_rules_hold_every_pay_prize_and_line_at_the_present_bet(slot):
    quote = maths("quote", game=game_text(), bet=400)
    slot.open(bet=400).press("Rules and paytable")
    cards = slot.dialog.locator(".pays li")
    expect(cards).to_have_count(len(quote["pays"]))
    for card, pay in zip(cards.all(), quote["pays"], strict=True):
        best_first = sorted(pay["amounts"], key=lambda entry: -entry["count"])
        expect(card.locator("dt")).to_have_text([str(entry["count"]) for entry in best_first])
        expect(card.locator("dd")).to_have_text([dollars(entry["amount"]) for entry in best_first])
    for card, rule in zip(slot.dialog.locator(".rule").all(), quote["rules"], strict=True):
        expect(card).to_contain_text(" ".join(rule["sentences"]))
        expect(card.locator("li")).to_contain_text([dollars(prize["amount"]) for prize in rule["prizes"]])
    expect(slot.dialog.get_by_role("img", name="Line")).to_have_count(20)
    rtp = maths("rtp", game=game_text())["rtp"]
    expect(slot.dialog.locator("[data-figure=rtp]")).to_have_text(f"{rtp:.2%} {rtp:.6%} by exact calculation")


def test_the_showcase_plays_every_scenario_and_leaves_the_statistics_alone(slot):
    scenarios = maths("describe", game=game_text())["scenarios"]
    slot.open(speed="instant").watch("round_end")
    for count, scenario in enumerate(scenarios, start=1):
        slot.press("Showcase", scenario["label"])
        slot.wait_for_event("round_end", count)
        expect(slot.badge).to_have_text("Showcase")
    assert all(step["event"]["win"] > 0 for step in slot.watched())
    expect(slot.meter("net")).to_have_text("$0.00")
    slot.spin()
    expect(slot.badge).to_be_hidden()


def test_choosing_a_game_in_mid_bonus_pays_the_round_first(slot):
    record = maths("play", game=game_text("free-spins-and-pick"), seed="1", scenario="bonus")
    slot.open(game="free-spins-and-pick", seed=1, balance=1000).press("Play the bonus", "Games")
    slot.dialog.locator("[data-game=hold-and-win]").get_by_role("button").click()
    slot.page.wait_for_url("**game=hold-and-win*")
    assert slot.state()["balance"] == 1000 - record["bet"] + record["win"]


def test_a_keyboard_reaches_the_controls_and_results_are_spoken(slot):
    slot.open(seed=seed_where(lambda record: record["win"] > record["bet"]), speed="instant")
    slot.page.keyboard.press("Tab")
    expect(slot.button("Spin")).to_be_focused()
    slot.page.keyboard.press("Enter")
    spoken = slot.page.get_by_role("status")
    expect(spoken).to_contain_text("Win")
    expect(spoken).to_have_text(
        f"Win {dollars(slot.state()['win'])}. Balance {dollars(slot.state()['balance'])}."
    )

    slot.button("History").focus()
    slot.page.keyboard.press("Space")
    expect(slot.dialog).to_be_visible()
    slot.page.keyboard.press("Escape")
    expect(slot.button("History")).to_be_focused()

    slot.begin(scenario="no-new-coins")
    slot.advance_to("hold_respin")
    expect(spoken).to_contain_text("2 respins left")


def test_no_screen_has_a_serious_accessibility_fault_or_spills_off_a_phone(slot):
    slot.page.set_viewport_size(PHONE)
    slot.open(speed="instant", bet=10_000, lines="many").spin(scenario="bonus")
    slot.page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))

    def serious_faults():
        violations = slot.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [
            (each["id"], each["nodes"][0]["html"])
            for each in violations
            if each["impact"] in {"serious", "critical"}
        ]

    assert serious_faults() == []
    slot.press("Dismiss")
    for buttons in SCREENS:
        slot.press(*buttons)
        body = slot.dialog.locator(".dialog-body")
        assert body.evaluate("body => body.scrollWidth - body.clientWidth") == 0, buttons
        assert serious_faults() == [], buttons
        slot.press("Close")


def overlap(one, other):
    return all(
        one[start] + one[size] > other[start] + 1 and other[start] + other[size] > one[start] + 1
        for start, size in [("x", "width"), ("y", "height")]
    )


def test_the_controls_are_whole_and_clear_of_each_other_and_of_the_reels_at_every_size(slot):
    slot.open(balance=123_456_789_000)
    for width, height in SIZES:
        slot.page.set_viewport_size({"width": width, "height": height})
        slot.page.evaluate(
            "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }"
        )
        boxes = slot.page.locator(".controls :is(button, select, .value, .status > *)").evaluate_all(
            "all => all.map(each => ({...each.getBoundingClientRect().toJSON(), html: each.outerHTML}))"
        )
        cells = [cell for reel in slot.screen()["cells"] for cell in reel]
        for box in boxes:
            assert min(box["left"], box["top"], width - box["right"], height - box["bottom"]) >= 0, (
                width,
                box,
            )
            assert not any(overlap(box, cell) for cell in cells), (width, box)
            assert not box["html"].startswith("<button") or min(box["width"], box["height"]) >= 24, (
                width,
                box,
            )
        assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == [], width
