"""`py-maths par`, and the PAR sheet as text, HTML and XLSX."""

import json
import re
import subprocess
import sys
from html.parser import HTMLParser
from io import BytesIO
from itertools import zip_longest

import pytest
from openpyxl import load_workbook

from py_maths import load_game, par_sheet, parse_game
from py_maths.documents.html import as_html
from py_maths.documents.quantities import PERCENT
from py_maths.documents.text import as_text
from py_maths.documents.workbook import as_workbook
from py_maths.loading.text import SHIPPED_GAMES, game_text
from py_maths.pricing import mode_sheet, sampling
from py_maths.reports.par import par_document
from tests.maths.support import shipped_sheet, whole_sheet


class Page(HTMLParser):
    def __init__(self, document):
        super().__init__()
        self.tags, self.attributes, self.texts = set(), set(), []
        self.feed(as_html(document))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.texts.append(data)


def sheet_of(name):
    return shipped_sheet(name) if name == "sticky-wilds" else whole_sheet(name)


def rows_in_text(sheet):
    return [re.split(r"\s\s+", line.strip()) for line in as_text(par_document(sheet)).plain.splitlines()]


def cells_of(document):
    return [cell for sheet in load_workbook(BytesIO(as_workbook(document))) for row in sheet for cell in row]


@pytest.mark.parametrize("name", SHIPPED_GAMES)
def test_each_form_gives_the_figures_of_the_sheet(name):
    sheet = sheet_of(name)
    document = par_document(sheet)
    text, page = as_text(document).plain, Page(document)
    numbers = [cell.value for cell in cells_of(document) if cell.data_type == "n" and cell.value]
    parts = [sheet, *sheet["bonuses"].values(), *sheet["combinations"]]
    figures = {
        f"{value:.4%}": value for value in [sheet["base"]["hit_rate"], *(part["rtp"] for part in parts)]
    }
    figures |= {f"{sheet[key]:.4f}": sheet[key] for key in ("sigma", "volatility_index")}
    figures[f"{sheet['reels']['cycle']:,}"] = sheet["reels"]["cycle"]
    for written, value in figures.items():
        assert written in text
        assert written in page.texts
        assert pytest.approx(value, rel=1e-12) in numbers
    assert "svg" in page.tags
    assert not page.attributes & {"src", "href"}


def test_hold_and_win_has_its_coin_counts_and_jackpots():
    sheet = sheet_of("hold-and-win")
    bonus, rows = sheet["bonuses"]["hold"], rows_in_text(sheet)
    for each in bonus["final_coins"]:
        assert [str(each["coins"]), f"{each['probability']:.4%}"] in [row[:2] for row in rows]
    grand = bonus["jackpots"][-1]
    assert ["Grand", "1,000×", f"{grand['probability']:.4%}", f"1 in {grand['odds']:,.0f}"] in rows


def test_states_have_three_transition_tables_and_a_dash_for_what_cannot_happen():
    sheet = sheet_of("sticky-wilds")
    first = sheet["bonuses"]["free"]["states"][0]
    rows = rows_in_text(sheet)
    for key in ("transitions", "given_retrigger", "given_no_retrigger"):
        assert ["S1", f"{first[key][0]:.2%}", f"{first[key][1]:.2%}"] in [row[:3] for row in rows]
    assert ["S8", *["–"] * 8] in rows


def test_many_states_are_listed_a_move_to_a_row():
    game = json.loads(game_text("sticky-wilds"))
    game["symbols"]["Wild"]["expand"] = [1, 2, 3, 4]
    game["paylines"] = game["paylines"][:1]
    assert ["S16", "S16", "100.00%", "–", "100.00%"] in rows_in_text(
        par_sheet(parse_game(json.dumps(game)), brief=True)
    )


def test_a_simulated_figure_is_labelled_with_its_interval(monkeypatch):
    monkeypatch.setattr(mode_sheet, "PRICING_STEPS", 0)
    monkeypatch.setattr(sampling, "_WORK", 200_000)
    sheet = par_sheet(load_game("free-spins-and-pick"))
    low, high = sheet["estimated"]["rtp"]
    assert ["Total", f"{sheet['rtp']:.4%}", "simulated", f"{low:.4%}", f"{high:.4%}"] in rows_in_text(sheet)
    assert f"simulated, 95%: {low:.2%} to {high:.2%}" in Page(par_document(sheet)).texts
    assert "simulated" in [cell.value for cell in cells_of(par_document(sheet))]
    assert "Each bonus, and each symbol's wins on paid spins. Simulated." in Page(par_document(sheet)).texts


def test_exact_returns_are_not_called_simulated_because_the_cap_is():
    sheet = sheet_of("special-coins")
    assert "rtp" in sheet["estimated"]
    note = "Each bonus, and each symbol's wins on paid spins. Before the cap."
    assert note in Page(par_document(sheet)).texts


def test_a_game_that_never_pays_has_a_sheet(game):
    del game["bonuses"], game["target"]
    game["pays"] = [{"symbol": "Wild", "mode": "line", "pay": {"3": 0}}]
    assert "0.00%" in Page(par_document(par_sheet(parse_game(json.dumps(game))))).texts


def test_a_rare_event_does_not_read_as_never():
    assert [PERCENT.write(chance) for chance in (0, 1e-9, 1e-6)] == ["0.0000%", "<0.0001%", "0.0001%"]


@pytest.mark.parametrize(
    "name", ["=1+1", "[red]x[/b] :smile:", '"></title><script>alert(1)</script>', "#N/A"]
)
def test_names_stay_text(name, game):
    game["name"] = name
    text = json.dumps(game).replace('"Mini"', json.dumps(name)).replace('"Picture1"', json.dumps(name))
    document = par_document(par_sheet(parse_game(text.replace('"hold"', json.dumps(f"B{name}")))))
    assert as_text(document).plain.startswith(f"{name}: PAR sheet")
    page, cells = Page(document), cells_of(document)
    assert name in page.texts
    assert "script" not in page.tags
    assert name in [cell.value for cell in cells]
    assert {cell.data_type for cell in cells} == {"s", "n"}


def test_json_is_the_sheet_and_nothing_else(command, tmp_path):
    printed = command("par", "free-spins-and-pick", "--lines", 5, "--json", "-o", "sheet.html").stdout
    assert json.loads(printed) == par_sheet(load_game("free-spins-and-pick"), lines=5)
    assert "5 lines" in (tmp_path / "sheet.html").read_text("utf-8")


def test_reels_replace_the_strips_and_a_workbook_reads_back(command, game, tmp_path):
    game["reels"][0].append("Wild")
    (tmp_path / "strips.csv").write_text("\n".join(map(";".join, zip_longest(*game["reels"], fillvalue=""))))
    command("par", "hold-and-win", "--reels", "strips.csv", "-o", "sheet.xlsx")
    rtp = par_sheet(parse_game(json.dumps(game)))["rtp"]
    assert f"{rtp:.4%}" in command("par", "hold-and-win", "--reels", "sheet.xlsx").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "sheet.pdf"], "must end in .html or .xlsx"),
        (["-o", "absent/sheet.html"], "absent is not a directory"),
        (["--reels", "absent.csv", "-o", "sheet.html"], "Cannot read absent.csv"),
        (["--lines", 21], "Choose from 1 to 20"),
    ],
)
def test_bad_input_exits_2_and_writes_nothing(arguments, message, inline_command, tmp_path):
    done = inline_command("par", "hold-and-win", *arguments, exits=2)
    assert (message in done.stderr, done.stdout, list(tmp_path.iterdir())) == (True, "", [])


def test_other_commands_do_not_load_the_renderers():
    code = "import sys, py_maths.apps.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"openpyxl", "rich.console", "distributed", "xml.etree.ElementTree"} & set(loaded)


def top_award_of(game):
    return par_document(par_sheet(parse_game(json.dumps(game)), brief=True)).headlines[-1][1:]


def test_the_top_award_is_the_largest_prize(game):
    assert top_award_of(game) == ("1,000×", "the Grand jackpot")
    game["bonuses"]["hold"]["full_grid_prize"] = 200
    assert top_award_of(game) == ("270.9×", "in the base game")
    game["bonuses"]["boxes"] = {
        "kind": "pick",
        "trigger": {"chance": 0.1},
        "prizes": [1, 300, 400],
        "picks": 2,
    }
    assert top_award_of(game) == ("700×", "in the pick bonus")


def test_a_jackpot_that_cannot_be_won_is_not_the_top_award(game):
    game["reels"][0] = [name for name in game["reels"][0] if name != "Coin"]
    game["bonuses"]["hold"]["symbol_weights"] = {"Ace": 1}
    assert top_award_of(game)[1] == "in the base game"


def test_a_bonus_that_is_neither_priced_nor_met_is_named_and_given_no_mean(game, monkeypatch):
    monkeypatch.setattr(mode_sheet, "PRICING_STEPS", 0)
    monkeypatch.setattr(sampling, "_WORK", 100_000)
    game["bonuses"]["rare"] = {"kind": "pick", "trigger": {"chance": 1e-9}, "prizes": [1, 2], "picks": 1}
    sheet = par_sheet(parse_game(json.dumps(game)))
    assert sheet["bonuses"]["rare"]["mean_win"] is None
    assert "no simulated round met the bonus “rare”" in par_document(sheet).subtitle
    assert [row[0] for row in rows_in_text(sheet) if row[0] in ("Mean picks", "Mean respins")] == [
        "Mean respins"
    ]


def test_a_coin_with_no_name_can_be_the_top_award(game):
    hold = game["bonuses"]["hold"]
    hold["coin_values"] += [5000, 9000]
    hold["coin_value_weights"] += [1, 0]
    assert top_award_of(game) == ("5,000×", "in the hold and win bonus")


@pytest.mark.parametrize(
    ("keys", "award"),
    [
        ({"multiplier": 10}, "2,709×"),
        ({"end_prize": [{"prize": 4000, "weight": 1}, {"prize": 9000, "weight": 0}]}, "4,000×"),
    ],
)
def test_free_spins_can_hold_the_top_award(game, keys, award):
    game["bonuses"]["free"] = {"kind": "free_spins", "trigger": {"chance": 0.001}, "spins": 3, **keys}
    assert top_award_of(game) == (award, "in the free spins bonus")


def test_a_top_award_that_was_simulated_says_so():
    sheet = sheet_of("walking-wilds")
    (name,) = sheet["bonuses"]
    least, most = sheet["estimated"][f"bonuses.{name}.top_award"]
    assert 0 < sheet["bonuses"][name]["top_award"] == least < most
    assert "the largest found" in par_document(sheet).headlines[-1].note
