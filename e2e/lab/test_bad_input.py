"""Broken, oversized and hostile files and links: each gets a message, and the game in hand stays."""

import json
import zlib
from base64 import urlsafe_b64encode
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from playwright.sync_api import expect

from e2e.lab.lab_page import rtp_of, shipped

MARKUP = "<img src=x onerror=alert(1)>"


def changed(**changes):
    return json.dumps(shipped() | changes).encode()


def fragment(data):
    return "#game=1." + urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def zip_bomb():
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(30_000_000))
    return file.getvalue()


FILES = {
    "cut.json": (changed()[:500], "not valid JSON"),
    "picture.png": (b"\x89PNG\r\n\xff", "not UTF-8 text"),
    "huge.json": (b" " * 5_000_000, "limit of 4 MB"),
    "deep.json": (b"[" * 200_000, "nested too deeply"),
    "newer.json": (changed(format=2), "newer than this program"),
    "wide.json": (changed(reels=[["Ace"]] * 11), "past the limit"),
    "markup.json": (changed(**{MARKUP: 1}), f"{MARKUP}: unknown key"),
    "script.json": (changed(theme={"logo": "javascript:alert(1)"}), "theme.logo"),
    "image.json": (changed(theme={"logo": "data:image/png;base64,AAAA"}), "logo cannot be read"),
    "typo.csv": (b"Ace,Ace,Ace,Ace,Ace\nAce,Kong,Ace,Ace,Ace", "Cell B2 holds 'Kong'"),
    "bomb.xlsx": (zip_bomb(), "unpacks to more than"),
}
LINKS = {
    "cut short": (fragment(changed())[:200], "damaged or was cut short"),
    "newer": ("#game=9.AAAA", "newer release"),
    "bomb": (fragment(b" " * 20_000_000), "too large"),
    "not a game": (fragment(b"[1]"), "one JSON object"),
    "another kind": ("#round=1.AAAA", "holds no game"),
}


def expect_refusal(lab, message):
    expect(lab.notice).to_contain_text(message)
    expect(lab.notice.locator("img")).to_have_count(0)
    lab.press("Dismiss")
    expect(lab.fault).to_be_hidden()


def test_bad_files(lab):
    for name, (data, message) in FILES.items():
        lab.choose_file(name, data)
        expect_refusal(lab, message)
    assert lab.game() == shipped()


def test_bad_links(lab):
    for link, message in LINKS.values():
        lab.page.evaluate("link => { location.hash = link }", link)
        expect_refusal(lab, message)
    assert lab.game() == shipped()


def test_a_refused_file_can_be_mended_in_the_editor(lab):
    lab.choose_file("game.json", changed(rows=0))
    lab.press("Mend it here")
    expect(lab.fault).to_contain_text("rows: is 0")
    expect(lab.json).to_be_visible()


@pytest.mark.parametrize("name", [MARKUP, "__proto__"])
def test_names_stay_text(name, lab, page):
    text = changed(name=name).decode().replace('"Picture1"', json.dumps(name))
    lab.page.evaluate("link => { location.hash = link }", fragment(text.encode()))
    expect(lab.page.get_by_role("heading", name=name, exact=True)).to_be_visible()
    game = json.loads(text)
    lab.enter(f"{name} pay for 5", 7)
    game["pays"][1]["pay"]["5"] = 7
    lab.expect_rtp(rtp_of(game))
    expect(lab.show("PAR sheet").get_by_role("cell", name=name).first).to_be_visible()
    assert lab.game() == game
    page.set_content(lab.download("Game sheet").decode())
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    assert [each.locator("img[src=x]").count() for each in (page, lab.page)] == [0, 0]


def test_a_target_out_of_reach_is_named_and_changes_nothing(lab):
    game = {
        "format": 1,
        "name": "Fruit",
        "rows": 1,
        "symbols": {"Bell": {}, "Plum": {}},
        "reels": [["Bell", "Plum"]] * 3,
        "paylines": [[0, 0, 0]],
        "pays": [{"symbol": "Bell", "mode": "line", "pay": {"3": 8}}],
        "target": {"scatter_rtp_min": 0.5},
    }
    lab.write_json(json.dumps(game))
    lab.press("Tune to RTP")
    expect_refusal(lab, "scatter_rtp_min")
    assert lab.game() == game
