"""The games that the lab's "New game" offers."""

import pytest

from py_maths import parse_game
from py_maths.apps.lab_bridge.templates import GROUPS, gallery
from py_maths.loading.idle import idle_settings
from py_maths.loading.text import SHIPPED_GAMES, game_text
from py_maths.pricing.sheet import GLANCE, rtp_split

TEMPLATES = {template.id: template for group in GROUPS.values() for template in group}
MECHANICS = {
    "hold-and-win": {"20 lines", "Hold and win", "Jackpots"},
    "link": {"Hold and win", "Jackpots", "Free spins", "Giant symbols"},
    "growing-grid": {"Hold and win", "Growing grid"},
    "special-coins": {"Hold and win", "Special coins"},
    "strike": {"Hold and win", "Special coins", "Cash collect"},
    "free-spins-and-pick": {"10 lines", "Free spins", "Pick a prize"},
    "cash-collect": {"Cash collect", "Multiplier meter"},
    "book": {"Free spins", "Expanding symbol"},
    "sticky-wilds": {"Free spins", "Sticky wilds"},
    "walking-wilds": {"Walking wilds"},
    "ways": {"243 ways"},
    "mystery-ways": {"720 ways", "Mystery tiles"},
    "variable-ways": {"Up to 7,776 ways", "Cascades"},
    "tumble": {"Pays anywhere", "Cascades", "Multiplier bombs"},
    "cluster": {"Cluster pays", "Cascades"},
}


@pytest.fixture(scope="module")
def views():
    offered = [entry["view"] for group in gallery() for entry in group["templates"]]
    return dict(zip(TEMPLATES, offered, strict=True))


@pytest.mark.parametrize("family", MECHANICS | TEMPLATES)
def test_a_template_has_its_mechanic_a_theme_no_warning_and_returns_96_percent(family, views):
    game, view = parse_game(TEMPLATES[family].text), views[family]
    assert MECHANICS[family] <= set(view["features"])
    assert {"scene", "tagline", "symbols"} <= view["theme"].keys()
    assert list(idle_settings(game)) == []
    split = rtp_split(game, effort=GLANCE)
    if "Cascades" in view["features"]:
        low, high = split["estimated"]["rtp"]
        assert low < 0.96 < high < low + 0.2
    else:
        assert (split["rtp"], split["estimated"]) == (pytest.approx(0.96, abs=0.001), {})


def test_no_template_can_pass_for_a_shipped_game_or_for_another(views):
    shipped = [parse_game(game_text(name)) for name in SHIPPED_GAMES]
    hashes = [*(game.hash for game in shipped), *(view["game_hash"] for view in views.values())]
    names = [*(game.name for game in shipped), *(view["name"] for view in views.values())]
    assert len(set(hashes)) == len(set(names)) == len(shipped) + len(TEMPLATES)
    # A title would be shown in place of the name that the user gives.
    assert [family for family, view in views.items() if "title" in view["theme"]] == []
