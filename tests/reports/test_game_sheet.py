"""The game sheet for sales leaves nothing out, and rounds no prize."""

import re
from html import unescape

import pytest

from py_maths import par_sheet
from py_maths.documents.quantities import BETS
from py_maths.presentation.view import view_of
from py_maths.reports.game_sheet import game_sheet
from tests.maths.support import game_of, known


def texts_of(file, change=lambda sheet: None):
    game = game_of(file)
    sheet, view = par_sheet(game, brief=True), view_of(game)
    change(sheet)
    page = game_sheet(sheet, view, "data:,", dict.fromkeys(file["symbols"], "data:,"))
    return [unescape(text) for text in re.findall(r'(?:>|alt=")([^<>"]+)', page.partition("<body")[2])], view


def with_many_jackpots():
    file = known("coins/link")
    hold = file["bonuses"]["hold"] | {"coin_values": list(range(1, 8)), "full_grid_prize": 900}
    hold |= {"coin_value_weights": [1] * 7, "jackpots": {f"J{value}": value for value in range(1, 8)}}
    picks = {
        f"pick{n}": {"kind": "pick", "trigger": {"chance": 0.01}, "prizes": [n], "picks": 1}
        for n in (1, 2, 3)
    }
    return file | {"bonuses": {"hold": hold, **picks}, "modes": {"buy": {"cost": 40, "bonus": "hold"}}}


def test_every_feature_jackpot_mode_and_paying_symbol_is_listed():
    file = with_many_jackpots()
    texts, view = texts_of(file)
    titles = [rule["title"] for rule in view["quote"]["rules"]]
    jackpots = [f"{name} jackpot" for name in ("Grand", *file["bonuses"]["hold"]["jackpots"])]
    paying = [entry["symbol"] for entry in file["pays"]]
    assert {*view["features"], *titles, *jackpots, *paying, "Pick a prize (pick3)", "40×"} <= set(texts)


def test_the_grand_is_listed_even_if_its_odds_could_not_be_priced():
    texts, _ = texts_of(with_many_jackpots(), lambda sheet: sheet["bonuses"]["hold"].pop("jackpots"))
    assert texts[texts.index("Grand jackpot") :][:3] == ["Grand jackpot", "900×", "–"]


def test_a_pay_of_an_eighth_is_printed_whole():
    file = known("boards/anywhere") | {"credits": 8}
    file["pays"] = [{"symbol": file["pays"][0]["symbol"], "mode": "anywhere", "pay": {"4": 1, "5": 0.25}}]
    assert {"0.125×", "0.03125×"} <= set(texts_of(file)[0])


@pytest.mark.parametrize(
    ("amount", "written"),
    [(0.00001, "0.00001×"), (1234.56785, "1,234.56785×"), (2.0, "2×"), (1 / 3, "0.3333×"), (0.1 * 3, "0.3×")],
)
def test_only_an_amount_with_no_short_decimal_is_rounded(amount, written):
    assert BETS.write(amount) == written
