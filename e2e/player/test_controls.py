"""The real buttons and keys, and the page over a long run."""

import pytest
from playwright.sync_api import expect

from e2e.player.support import dollars, events_of, game_text, maths
from e2e.profiles import requests_of


def test_seeded_spins_by_button_and_by_space_are_those_of_the_command_line(slot):
    requests = requests_of(slot.page)
    slot.open(seed=7, bet=200, balance=5000, speed="instant").watch("round_end")
    assert slot.page.get_by_role("button", name="spin").count() == 1
    assert slot.state() | {"grid": None, "coins": None} == {
        "phase": "idle",
        "speed": "instant",
        "balance": 5000,
        "bet": 200,
        "mode": "base",
        "stake": 200,
        "win": 0,
        "grid": None,
        "coins": None,
        "respinsLeft": None,
    }

    seed, balance = "7", 5000
    presses = [lambda: slot.press("Spin"), lambda: slot.page.keyboard.press("Space")] * 2
    for count, press in enumerate(presses, start=1):
        press()
        slot.wait_for_event("round_end", count)
        record = maths("play", game=game_text(), seed=seed, bet=200)
        balance += record["win"] - 200
        assert slot.state()["balance"] == balance
        assert slot.state()["grid"] == events_of(record, "spin")[0]["grid"]
        seed = maths("next_seed", seed=seed)

    expect(slot.meter("net")).to_contain_text(dollars(abs(balance - 5000)))
    expect(slot.page.get_by_text("Play money")).to_be_visible()
    assert any(url.endswith(".whl") for url in requests)
    assert [url for url in requests if not url.startswith((slot.site_url, "data:", "blob:"))] == []


def test_turbo_mute_and_full_screen_toggle_and_leave_space_to_the_reels(slot):
    slot.open(wait=False)
    expect(slot.button("Spin")).to_be_enabled()
    for name in ["Full screen", "Mute", "Turbo"]:
        expect(slot.button(name)).to_have_attribute("aria-pressed", "false")
        slot.press(name)
        expect(slot.button(name)).to_have_attribute("aria-pressed", "true")
    assert slot.page.evaluate("document.fullscreenElement !== null")

    slot.page.keyboard.press("m")
    expect(slot.button("Mute")).to_have_attribute("aria-pressed", "false")
    slot.page.keyboard.press("Space")
    assert slot.state()["phase"] == "playing"
    expect(slot.button("Turbo")).to_have_attribute("aria-pressed", "true")


@pytest.mark.own_profile
def test_two_thousand_rounds_keep_the_balance_and_flat_memory(slot):
    slot.open(seed=1, balance=10**9, speed="instant")
    # Hidden, the stage draws at its least size and nothing is laid out. The soak benchmark is at full size.
    slot.page.add_style_tag(content="html { display: none }")
    devtools = slot.page.context.new_cdp_session(slot.page)

    def play(rounds):
        change = slot.page.evaluate(
            """async rounds => {
                let change = 0;
                for (let round = 0; round < rounds; round++) {
                    const {win, bet} = await slot.spin();
                    change += win - bet;
                }
                return change;
            }""",
            rounds,
        )
        devtools.send("HeapProfiler.collectGarbage")
        counters = devtools.send("Memory.getDOMCounters")
        return change, devtools.send("Runtime.getHeapUsage")["usedSize"], counters

    first_change, warm_heap, warm = play(500)
    last_change, heap, counters = play(1500)
    assert slot.state()["balance"] == 10**9 + first_change + last_change
    # Keeping each round's record would add about 3 MB.
    assert heap - warm_heap < 700_000
    assert counters["nodes"] - warm["nodes"] < 100
    assert counters["jsEventListeners"] - warm["jsEventListeners"] < 20
