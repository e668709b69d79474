"""History, replays, and the links that carry a round or a game."""

import json

from playwright.sync_api import expect

from e2e.player.support import (
    OPENING_BALANCE,
    copy_last_link,
    dollars,
    edited_game,
    events_of,
    follow,
    game_text,
    maths,
    pack,
    seed_where,
    unpack,
)

MARKUP = "<img src=x onerror=alert(1)>"


def round_fragment(**changes):
    record = maths("play", game=game_text(), seed="1")
    recipe = {key: record[key] for key in ("game_hash", "bet", "lines", "scenario", "draws")}
    return pack("round", json.dumps({"game": "hold-and-win"} | recipe | changes))


def visit(slot, fragment):
    slot.page.goto("about:blank")
    slot.open(fragment, wait=False, speed="instant")


def test_history_counts_ordinary_rounds_and_replays_without_paying(slot):
    slot.open(speed="instant")
    won = slot.spin(seed=seed_where(lambda record: record["win"] > record["bet"]))
    slot.spin(scenario="bonus")
    slot.press("Increase bet")
    before = slot.state()

    slot.watch("round_end")
    slot.press("History")
    figures = slot.dialog.get_by_role("definition")
    net = "+" + dollars(won["win"] - won["bet"])
    expect(figures).to_have_text(["1", dollars(won["bet"]), dollars(won["win"]), net])
    showcase, ordinary = slot.dialog.get_by_role("listitem").all()
    expect(showcase).to_contain_text("Showcase")
    ordinary.get_by_role("button", name="Replay").click()
    slot.wait_for_event("round_end")

    shown = slot.watched()[0]["state"]
    assert (shown["grid"], shown["win"], shown["bet"]) == (won["events"][0]["grid"], won["win"], won["bet"])
    assert (slot.state()["balance"], slot.state()["bet"]) == (before["balance"], before["bet"])
    expect(slot.badge).to_have_text("Replay")
    expect(slot.meter("net")).to_have_text(net)


def test_a_link_replays_its_round_on_another_machine(slot, stranger):
    slot.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    slot.open(game="sticky-wilds", lines=7, player="ann", currency="EUR", speed="instant")
    record = slot.spin(scenario="bonus")
    link = copy_last_link(slot)
    expect(slot.dialog).to_contain_text("others cannot open the link")
    expect(slot.dialog).to_contain_text("Copied")
    assert slot.page.evaluate("navigator.clipboard.readText()") == link
    assert link.startswith(f"{slot.site_url}?currency=EUR#round=1.")
    assert "file" not in json.loads(unpack(link))

    state = follow(stranger, link)
    assert [step["event"] for step in stranger.watched()] == events_of(record, "spin")
    assert (state["win"], state["bet"], state["balance"]) == (record["win"], record["bet"], OPENING_BALANCE)


def test_a_users_own_game_plays_from_a_link_and_travels_in_its_round_links(slot, stranger):
    game = json.loads(game_text())
    game["pays"][0]["pay"]["5"] *= 2
    game["theme"] = {"title": MARKUP, "tagline": MARKUP}
    text = json.dumps(game)
    slot.open(pack("game", text), scenario="bonus", speed="instant")
    record = slot.spin(seed=3)
    assert record == maths("play", game=text, seed="3", scenario="bonus")

    for screen in ["Games", "History", "Rules and paytable"]:
        slot.press(screen)
        expect(slot.dialog).to_contain_text(MARKUP)
        assert slot.page.locator("img").count() == 0
        if screen.startswith("Rules"):
            rtp = maths("rtp", game=text)["rtp"]
            expect(slot.dialog.locator("[data-figure=rtp]")).to_contain_text(f"{rtp:.6%}")
        slot.press("Close")

    # The sender knew the game by a name that this site now gives to other maths.
    linked = json.loads(unpack(copy_last_link(slot))) | {"game": "hold-and-win"}
    assert follow(stranger, pack("round", json.dumps(linked)))["win"] == record["win"]
    expect(stranger.page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(stranger.message("uses the maths of the time")).to_be_visible()


def test_broken_and_hostile_links_get_a_message_at_once(slot):
    whole = round_fragment()
    for fragment, message in [
        (whole[:-12], "cut short"),
        ("#round=1.%3Cscript%3E", "damaged"),
        (whole.replace("=1.", "=2."), "newer release"),
        (pack("game", " " * 50_000_000), "too large"),
        (pack("round", "[]"), "does not describe a round"),
        (round_fragment(draws=["1"]), "does not describe a round"),
        (round_fragment(game_hash="0" * 16), "maths has changed"),
        (round_fragment(game=MARKUP, game_hash="0"), f"no game named {MARKUP}"),
    ]:
        visit(slot, fragment)
        expect(slot.message(message)).to_be_visible()
        assert slot.page.locator("img").count() == 0
    assert slot.ready().spin()["game_hash"] == json.loads(unpack(whole))["game_hash"]


def test_links_that_the_maths_refuses_get_its_message_and_the_game_plays(slot):
    for fragment in [
        round_fragment(draws=[10**9] * 5),
        round_fragment(bet=7),
        pack("game", edited_game(theme={"logo": "javascript:alert(1)"})),
    ]:
        visit(slot, fragment)
        expect(slot.ready().message("could not be opened")).to_be_visible()
        record = slot.spin()
        assert slot.state()["balance"] == OPENING_BALANCE - record["bet"] + record["win"]


def test_a_theme_image_that_cannot_be_read_leaves_the_built_in_art(slot):
    slot.open(pack("game", edited_game(theme={"logo": "data:image/png;base64,AAAA"})), speed="instant")
    expect(slot.message("The logo cannot be read")).to_be_visible()
    assert slot.spin(seed=1)["events"][0]["grid"] == slot.state()["grid"]
