"""The lab from a clean browser: a designer's whole job, drafts, and a runtime that fails."""

import json
import subprocess
import zipfile
from base64 import b64decode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from build_scripts.processes import PY_MATHS
from e2e.lab.lab_page import LabPage, rtp_of, shipped
from e2e.profiles import requests_of
from e2e.slot_page import SlotPage
from py_maths import parse_game
from py_maths.apps.hosting.pages import NOTICES, read_settings

RELEASED_DRAFT = Path(__file__).parents[2] / "tests" / "released" / "lab-draft-1.json"
DRAFT_KEY = "py-maths:lab"
MAGENTA_SQUARE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0" fill="#f0f"/></svg>'
)


def test_a_skinned_game_follows_its_edits_and_is_sent_as_a_demo(page, site_url, tmp_path):
    lab = LabPage(page).open(f"{site_url}lab/")
    lab.show("Play")
    game = page.frame_locator("iframe")
    with zipfile.ZipFile(tmp_path / "Acme.zip", "w") as archive:
        archive.writestr("skin.json", '{"title": "Panda Gold"}')
        archive.writestr("King.svg", MAGENTA_SQUARE)
    lab.press("Add a skin")
    game.get_by_label("Choose zip").set_input_files(tmp_path / "Acme.zip")
    expect(game.get_by_role("heading", level=1)).to_have_text("Panda Gold")
    game.get_by_role("button", name="Close").click()
    game.get_by_role("button", name="Rules").click()
    lab.enter("Wild pay for 5", 7000)
    lab.field("Wild pay for 4").focus()
    expect(game.get_by_role("dialog")).to_contain_text("$350.00")
    expect(lab.field("Wild pay for 4")).to_be_focused()

    # The player's own tests open such a file, which takes one more start of Python.
    demo = read_settings(lab.download("Demo").decode())
    [sent], skin = demo["games"], demo["skin"]
    assert json.loads(sent["text"])["pays"][0]["pay"]["5"] == 7000
    assert (skin["game"], skin["theme"]["title"]) == (sent["id"], "Panda Gold")
    assert skin["matches"] == {"symbol:King": ["King.svg"]}
    assert b64decode(skin["urls"]["King.svg"].partition(",")[2]).decode() == MAGENTA_SQUARE


def test_edit_tune_share_and_play(page, context, site_url, tmp_path):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    requests = requests_of(page)
    lab = LabPage(page).open(f"{site_url}lab/")

    lab.show("Bonuses")
    lab.enter("Coin 1 weight", 450)
    edited = tmp_path / "edited.json"
    edited.write_bytes(lab.download("Game file"))
    assert json.loads(edited.read_bytes())["bonuses"]["hold"]["coin_value_weights"][0] == 450
    par = subprocess.check_output([PY_MATHS, "par", edited, "--json"])
    rtp = json.loads(par)["rtp"]
    lab.expect_rtp(rtp)
    expect(page.get_by_role("status", name="RTP")).to_contain_text(f"{100 * (rtp - rtp_of(shipped())):+.4f}")

    lab.enter("Target RTP", 94)
    lab.press("Tune to RTP")
    expect(lab.notice).to_contain_text("tuned")
    tuned = lab.game()
    assert rtp_of(tuned) == pytest.approx(0.94, abs=0.00005)
    lab.press("Copy link")
    expect(lab.notice).to_contain_text("others cannot open the link")
    link = page.evaluate("navigator.clipboard.readText()")
    assert [url for url in requests if not url.startswith((site_url, "blob:", "data:"))] == []
    # The client has nothing but the link.
    page.evaluate("localStorage.clear()")
    page.close()

    client = LabPage(context.new_page()).open(link)
    client.expect_rtp(rtp_of(tuned))
    with client.page.expect_popup() as popup:
        client.press("Play this game")
    client.page.close()
    popup.value.wait_for_function("window.slot")
    player = SlotPage(popup.value, site_url).ready()
    record = player.page.evaluate("""() => {
        const skipping = setInterval(() => document.querySelector("canvas").click(), 50);
        return slot.spin({scenario: "bonus"}).finally(() => clearInterval(skipping));
    }""")
    assert record["game_hash"] == parse_game(json.dumps(tuned)).hash
    assert "hold_start" in [event["type"] for event in record["events"]]
    assert player.state()["win"] == record["win"] > 0


def test_a_released_draft_opens_and_a_bad_edit_survives_a_reload(page, site_url):
    stored = json.loads(RELEASED_DRAFT.read_bytes())
    good = json.loads(stored["good"])
    page.goto(site_url + NOTICES)
    page.evaluate("([key, stored]) => localStorage.setItem(key, stored)", [DRAFT_KEY, json.dumps(stored)])
    lab = LabPage(page).open(f"{site_url}lab/")
    expect(lab.fault).to_contain_text("pays[0].pay.3")
    lab.expect_rtp(rtp_of(good))

    lab.press("Back to the last good game")
    lab.settled().show("Paytable")
    lab.enter("Wild pay for 5", 9000)
    good["pays"][0]["pay"]["5"] = 9000
    lab.settled().write_json('{"format": 1,')
    lab.page.reload()
    lab.show("Charts")
    expect(lab.fault).to_contain_text("not valid JSON")
    lab.expect_rtp(rtp_of(good))
    expect(lab.page.get_by_role("status", name="RTP")).to_contain_text(
        f"from {rtp_of(json.loads(stored['start'])):.2%}"
    )
    expect(lab.json).to_have_text('{"format": 1,')


def test_a_runtime_that_fails_to_load_can_be_retried_with_the_edit_kept(page, site_url):
    page.context.route("**/*.wasm", lambda route: route.abort())
    lab = LabPage(page)
    page.goto(f"{site_url}lab/")
    lab.show("Charts")
    expect(lab.notice).to_contain_text("not running")
    lab.enter("Wild pay for 3", 500)
    page.context.unroute("**/*.wasm")
    lab.press("Retry")
    game = shipped()
    game["pays"][0]["pay"]["3"] = 500
    lab.expect_rtp(rtp_of(game))


def test_the_game_page_loads_nothing_of_the_lab(page, site_url):
    responses = []
    page.on("requestfinished", lambda request: responses.append(request.response()))
    SlotPage(page, site_url).open()
    assert any("py_maths" in each.url for each in responses)
    assert [each.url for each in responses if "/lab/" in each.url or "openpyxl" in each.url] == []
    for name in (b"Tune to RTP", b"A new coin restores the respins", b"lab_bridge/"):
        assert not any(name in each.body() for each in responses if each.url.endswith((".js", ".whl")))
