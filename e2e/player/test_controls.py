"""The meters and buttons, the URL parameters, and `window.slot`."""

import pytest
from playwright.sync_api import Error, expect

from e2e.player.support import OPENING_BALANCE, PHONE, dollars, events_of, game_text, maths, seed_where
from e2e.profiles import requests_of


def test_seeded_spins_by_button_and_by_space_are_those_of_the_command_line(slot):
    requests = requests_of(slot.page)
    slot.open(seed=7, bet=200, balance=5000, speed="instant").watch("round_end")
    assert slot.page.get_by_role("button", name="spin").count() == 1
    assert slot.state() | {"grid": None, "coins": None} == {
        "phase": "idle",
        "balance": 5000,
        "bet": 200,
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


def test_bet_and_lines_offer_only_what_the_maths_takes(slot):
    view = maths("describe", game=game_text("spin-while-you-win"))
    slot.open(game="spin-while-you-win", lines=5, speed="instant")
    assert slot.spin()["lines"] == 5

    slot.page.get_by_label("Lines").select_option("7")
    offer = next(stakes for stakes in view["stakes"] if stakes["lines"] == 7)
    while slot.button("Decrease bet").is_enabled():
        slot.press("Decrease bet")
    bets = [slot.state()["bet"]]
    while slot.button("Increase bet").is_enabled():
        slot.page.keyboard.press("ArrowUp")
        bets.append(slot.state()["bet"])
    assert bets == offer["bets"]

    slot.press("Refill play money")
    record = slot.spin()
    assert (record["bet"], record["lines"]) == (bets[-1], 7)


def test_an_empty_balance_stakes_nothing_until_it_is_refilled(slot):
    slot.open(balance=30, speed="instant").press("Spin")
    expect(slot.message("below the bet")).to_be_visible()
    with pytest.raises(Error, match="below the bet"):
        slot.spin()
    assert (slot.state()["phase"], slot.state()["balance"]) == ("idle", 30)

    slot.press("Refill play money")
    expect(slot.meter("balance")).to_have_text(dollars(OPENING_BALANCE + 30))
    expect(slot.meter("net")).to_have_text("$0.00")


def test_bad_parameters_are_named_as_text_and_the_game_plays_on(slot):
    markup = "<img src=x onerror=alert(1)>"
    bad = {"game": markup, "seed": "-1", "bet": 7, "balance": "1e9", "scenario": "nope", "speed": "warp"}
    slot.open(**bad, currency="euros", locale="not a tag")
    for name in [*bad, "currency", "locale"]:
        expect(slot.message(f"has {name}=")).to_be_visible()
    expect(slot.message(markup)).to_be_visible()
    assert slot.page.locator("img").count() == 0
    assert slot.state()["balance"] == OPENING_BALANCE
    slot.page.keyboard.press("t")
    assert slot.spin(seed=seed_where(lambda record: record["win"] == 0))["scenario"] is None


def test_a_refused_spin_costs_nothing(slot):
    slot.open(speed="instant")
    board = slot.state()["grid"]
    for options in [{"scenario": "retrigger"}, {"seed": "x"}, {"seed": 1.5}, {"script": {"stops": [1]}}]:
        with pytest.raises(Error):
            slot.spin(**options)
        state = slot.state()
        assert (state["phase"], state["balance"], state["grid"]) == ("idle", OPENING_BALANCE, board)

    slot.begin(seed=1)
    with pytest.raises(Error, match="already in play"):
        slot.spin(step=True)
    record = slot.finish()
    assert slot.state()["balance"] == OPENING_BALANCE - record["bet"] + record["win"]


@pytest.mark.parametrize(
    ("currency", "locale", "balance"),
    [("JPY", "ja-JP", "￥123,456"), ("eur", "de-DE", "1.234,56 €")],
)
def test_money_is_written_in_the_currency_and_locale(slot, currency, locale, balance):
    slot.open(wait=False, currency=currency, locale=locale, balance=123_456)
    expect(slot.meter("balance")).to_have_text(balance)


def test_turbo_mute_and_full_screen_toggle_and_leave_space_to_the_reels(slot):
    slot.open().watch("round_end")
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
    slot.page.set_viewport_size(PHONE)
    slot.open(seed=1, balance=10**9, speed="instant")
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
