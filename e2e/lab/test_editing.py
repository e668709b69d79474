"""The forms, the JSON editor, undo, and the files that the lab opens."""

import json
from io import BytesIO
from itertools import zip_longest

from openpyxl import Workbook
from playwright.sync_api import expect

from e2e.lab.lab_page import rtp_of, shipped
from py_maths import par_sheet, parse_game


def test_the_paytable_with_undo_and_redo(lab):
    game = shipped()
    lab.enter("Wild pay for 3", 125)
    game["pays"][0]["pay"]["3"] = 125
    lab.expect_rtp(rtp_of(game))
    lab.press("Undo")
    lab.expect_rtp(rtp_of(shipped()))
    expect(lab.field("Wild pay for 3")).to_have_value("50")
    lab.page.keyboard.press("ControlOrMeta+Shift+z")
    lab.field("Wild pay for 2").fill("")
    del game["pays"][0]["pay"]["2"]
    lab.press(f"Remove the pay for {game['pays'].pop(1)['symbol']}")
    lab.field("Add a pay").select_option("Coin")
    lab.field("Coin pay mode").select_option("scatter")
    lab.enter("Coin pay for 5", "1.05")
    game["pays"].append({"symbol": "Coin", "mode": "scatter", "pay": {"5": 1.05}})
    lab.enter("Name", "Two words")
    assert lab.game() == game | {"name": "Two words"}


def test_a_count_adds_and_removes_stops_and_leaves_the_rest_in_order(lab):
    before = shipped()["reels"]
    lab.show("Reels")
    lab.enter("Wild count on reel 1", 12)
    lab.enter("Coin count on reel 2", 3)
    lab.field("Reel 3, stop 0").select_option("Wild")
    first, second, third, *rest = lab.game()["reels"]
    assert first.count("Wild") == 12
    assert [name for name in first if name != "Wild"] == [name for name in before[0] if name != "Wild"]
    assert second.count("Coin") == 3
    assert all("Coin Coin Coin" in " ".join(strip) for strip in (first, second))
    assert [third, *rest] == [["Wild", *before[2][1:]], *before[3:]]


def test_a_game_laid_out_from_counts(lab):
    game = shipped()
    strips = game.pop("reels")
    game["symbols"]["Coin"]["stack"] = 3
    game["reel_counts"] = {name: [strip.count(name) for strip in strips] for name in game["symbols"]}
    lab.write_json(json.dumps(game))
    lab.settled().show("Reels")
    lab.enter("Ace count on reel 5", 9)
    game["reel_counts"]["Ace"][4] = 9
    assert lab.game() == game
    lab.field("Reel 5, stop 1").select_option("Coin")
    strips = par_sheet(parse_game(json.dumps(game)))["reels"]["strips"]
    strips[4][1] = "Coin"
    del game["reel_counts"]
    assert lab.game() == game | {"reels": strips}


def test_coins_keep_their_weights_and_jackpots(lab):
    game = shipped()
    hold = game["bonuses"]["hold"]
    lab.show("Bonuses")
    lab.enter("Coin 5 value", 15)
    lab.press("Remove coin 1", "Add a coin")
    lab.enter("Coin 7 jackpot", "Mega")
    lab.field("A new coin restores the respins").uncheck()
    hold["coin_values"] = [2, 3, 5, 15, 25, 100, 200]
    hold["coin_value_weights"] = [*hold["coin_value_weights"][1:], 1]
    hold["jackpots"] |= {"Mini": 15, "Mega": 200}
    hold["reset_respins"] = False
    assert lab.game() == game


def test_free_spins_and_pick_settings(lab):
    game = shipped("free-spins-and-pick")
    lab.start_from("free-spins-and-pick").show("Bonuses")
    lab.enter("Spins for 3", 12)
    lab.field("Retrigger").select_option("none")
    lab.press("Add a closing prize")
    lab.enter("Box 2", 40)
    lab.press("Remove box 1")
    free, chests = game["bonuses"].values()
    free |= {
        "spins": free["spins"] | {"3": 12},
        "retrigger": "none",
        "end_prize": [{"prize": 1, "weight": 1}],
    }
    chests["prizes"][:2] = [40]
    assert lab.game() == game
    lab.expect_rtp(rtp_of(game))


def test_a_bad_value_is_marked_and_the_last_good_game_stays(lab):
    lab.show("Bonuses")
    lab.field("Coin 2 weight").fill("-3")
    expect(lab.fault).to_contain_text("coin_value_weights[1]: is -3")
    expect(lab.field("Coin 2 weight")).to_have_attribute("aria-invalid", "true")
    lab.expect_rtp(rtp_of(shipped()))
    assert lab.game() == shipped()
    lab.press("Show in JSON")
    expect(lab.page.locator(".cm-lintRange-error")).to_have_text("-3")
    lab.json.press("Delete")
    expect(lab.fault).to_be_hidden()
    assert lab.game()["bonuses"]["hold"]["coin_value_weights"][1] == 3


def test_text_that_is_no_game_locks_the_forms_until_it_is_undone(lab):
    lab.write_json('{"format": 1 "name": "x"}')
    expect(lab.fault).to_contain_text("line 1, column 14")
    expect(lab.page.locator(".cm-lintRange-error")).to_be_visible()
    expect(lab.show("Paytable").locator("[inert]")).to_be_attached()
    lab.press("Undo")
    expect(lab.fault).to_be_hidden()
    lab.enter("Wild pay for 3", 51)
    assert lab.game()["pays"][0]["pay"]["3"] == 51


def test_files_by_picker_and_by_drop(lab):
    game = shipped("spin-while-you-win")
    lab.choose_file("game.json", json.dumps(game).encode("utf-8-sig"))
    lab.expect_rtp(rtp_of(game))

    game["reels"][0].append("Wild")
    rows = zip_longest(*game["reels"], fillvalue="")
    lab.drop_file("strips.csv", "\r\n".join(["Strips", *(";".join(row).lower() for row in rows)]))
    lab.expect_rtp(rtp_of(game))

    game["reels"][1].append("Wild")
    book, file = Workbook(), BytesIO()
    for row in zip_longest(*game["reels"]):
        book.active.append(row)
    book.save(file)
    lab.choose_file("strips.xlsx", file.getvalue())
    lab.expect_rtp(rtp_of(game))


def test_a_file_with_only_a_target_is_given_strips(lab):
    game = shipped("spin-while-you-win") | {"target": {"rtp": 0.9}}
    del game["reels"]
    lab.drop_file("target.json", json.dumps(game))
    expect(lab.notice).to_contain_text("target.json is open")
    assert abs(rtp_of(lab.game()) - 0.9) <= 0.00005
