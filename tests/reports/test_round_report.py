"""The whole round on the PAR sheet, and modes in the terminal."""

import json

from py_maths import par_sheet
from py_maths.documents.html import as_html
from py_maths.documents.quantities import ROUGH_ODDS
from py_maths.reports.par import par_document
from tests.maths.support import KNOWN_ANSWERS, game_of, known

HOLD = str(KNOWN_ANSWERS / "capped_hold.json")


def test_the_sheet_leads_with_each_mode_and_charts_wins_and_a_bankroll():
    document = par_document(par_sheet(game_of(known("capped_hold"))))
    assert [tuple(each) for each in document.headlines] == [
        ("RTP", "92.19%", "exact, after the cap"),
        ("Max win", "150×", "1 in 20,545 rounds"),
        ("Hit rate", "40.95%", "1 in 2.44 rounds"),
        ("Volatility", "Medium", "σ 3.40"),
    ]
    buy = list(map(str, document.lead[0].rows[1]))
    assert buy == ["buy", "20×", "85.98%", "150×", "1 in 521.9", "100.00%", "0.52", "low", "18.6512"]
    for title in ("Chance of winning at least", "How long a bankroll lasts"):
        assert f"<figcaption><h3>{title}</h3>" in as_html(document)


def test_rare_odds_show_only_the_digits_that_are_known():
    written = [ROUGH_ODDS.write(odds) for odds in (21_966.4, 8_836_327_216.3, 2e14)]
    assert written == ["1 in 21,966", "1 in 8,840,000,000", "under 1 in 10¹²"]


def test_a_mode_goes_with_spin_par_and_simulate(command):
    for arguments in (["spin"], ["par"], ["simulate", "--rounds", "200"]):
        assert json.loads(command(*arguments, HOLD, "--mode", "buy", "--json").stdout)["mode"] == "buy"
    assert "mode buy, stake 2000" in command("spin", HOLD, "--mode", "buy").stdout
    assert "15000, the max win" in command("spin", HOLD, "--scenario", "max-win").stdout


def test_generate_reports_each_mode_and_the_cost_that_would_even_it(command, tmp_path):
    output = tmp_path / "tuned.json"
    told = command("generate", HOLD, "--rtp", "0.96", "--change", "coin_weights", "-o", str(output)).stdout
    sheet = par_sheet(game_of(json.loads(output.read_text("utf-8"))))
    buy = sheet["modes"]["buy"]
    assert (
        f"Mode buy: returns {buy['rtp']:.4%} at a cost of 20. A cost of {buy['even_cost']:.3f}"[:-1] in told
    )
