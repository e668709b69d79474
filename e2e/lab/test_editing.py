"""Typing in the forms and in the JSON editor, and the files that the lab opens."""

import json
from io import BytesIO
from itertools import zip_longest

from openpyxl import Workbook
from playwright.sync_api import expect

from e2e.lab.lab_page import rtp_of, shipped


def test_typing_keeps_its_place_as_each_price_arrives(lab):
    game, keyboard, pay = shipped(), lab.page.keyboard, lab.field("Wild pay for 3")
    pay.press("ControlOrMeta+a")
    # "1.", "1.0" and "1.05e" are on the way to a number, and the last key goes in the middle.
    for key in [*"1.05e2", "Home", "ArrowRight", "2"]:
        keyboard.press(key)
        lab.settled()
    expect(pay).to_be_focused()
    expect(pay).to_have_value("12.05e2")
    game["pays"][0]["pay"]["3"] = 1205
    lab.expect_rtp(rtp_of(game))

    keyboard.press("ControlOrMeta+z")
    expect(pay).to_have_value("50")
    keyboard.press("ControlOrMeta+Shift+z")
    pay.press("ControlOrMeta+a")
    keyboard.press("-")
    pay.blur()
    expect(pay).to_have_value("1205")
    assert lab.game() == game


def test_the_json_editor_marks_a_fault_and_mends_it(lab):
    lab.show("Bonuses")
    lab.field("Coin 2 weight").fill("-3")
    expect(lab.fault).to_contain_text("Coin 2: is -3")
    lab.press("Download", "Game file")
    with lab.page.expect_download() as download:
        lab.press("Use the last good game")
    assert json.loads(download.value.path().read_bytes()) == shipped()
    lab.press("Show in JSON")
    expect(lab.page.locator(".cm-lintRange-error")).to_have_text("-3")
    lab.page.keyboard.press("Delete")
    expect(lab.fault).to_be_hidden()
    assert lab.game()["bonuses"]["hold"]["coin_value_weights"][1] == 3

    lab.write_json('{"format": 1 "name": "x"}')
    expect(lab.fault).to_contain_text("line 1, column 14")
    expect(lab.page.locator(".cm-lintRange-error")).to_be_visible()
    expect(lab.json).to_be_focused()


def test_a_dropped_target_is_given_strips_and_a_chosen_workbook_replaces_them(lab):
    game = shipped("spin-while-you-win") | {"target": {"rtp": 0.9}}
    strips = game.pop("reels")
    lab.drop_file("target.json", json.dumps(game))
    expect(lab.notice).to_contain_text("target.json is open")
    assert abs(rtp_of(lab.game()) - 0.9) <= 0.00005

    book, file = Workbook(), BytesIO()
    for row in zip_longest(*strips):
        book.active.append(row)
    book.save(file)
    lab.choose_file("strips.xlsx", file.getvalue())
    lab.expect_rtp(rtp_of(game | {"reels": strips}))


def test_a_symbol_is_renamed_and_given_a_picture_and_then_an_image(lab):
    panel = lab.show("Symbols")
    panel.get_by_role("button", name="Tiger").click()
    lab.field("Name of Picture1").fill("Top")
    lab.page.keyboard.press("Tab")
    expect(lab.field("Top label")).to_be_focused()
    lab.press("Choose a picture")
    lab.field("Find a picture").fill("owl")
    expect(panel.locator(".gallery img").first).to_be_visible()
    panel.get_by_role("button", name="Owl", exact=True).click()
    expect(lab.field("Top label")).to_have_value("Owl")

    svg = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>'
    lab.field("Image for Top").set_input_files(
        {"name": "moon.svg", "mimeType": "image/svg+xml", "buffer": svg}
    )
    expect(lab.field("Top label")).to_have_value("Moon")
    assert lab.game()["theme"]["symbols"]["Top"]["image"].startswith("data:image/webp")
