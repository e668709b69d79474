"""The kit for automated play, as far as it needs no browser."""

import json
import subprocess
import sys

import pytest

from build_scripts.project import PACKAGE
from py_maths import load_game, parse_game
from py_maths.apps.automation.check.plan import planned_cases
from py_maths.apps.automation.differences import meter_differences
from py_maths.apps.automation.expected import RULES, UnknownEventError, expected_screens
from py_maths.presentation.view import view_of


@pytest.fixture(autouse=True)
def no_browser(monkeypatch):
    monkeypatch.setenv("CHROMIUM", "no-such-browser")


def run_pytest(folder, tests, *options, before=""):
    (folder / "test_own.py").write_text(tests)
    program = f"import sys, pytest; {before}pytest.main(sys.argv[1:])"
    command = [sys.executable, "-c", program, "-p", "no:hypothesispytest", *options]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False).stdout


def test_every_type_of_event_has_a_rule_and_an_unknown_one_does_not_pass():
    definitions = json.loads((PACKAGE / "schemas/round.schema.json").read_bytes())["definitions"]
    events = [
        each["properties"]["type"] for each in definitions.values() if "type" in each.get("properties", ())
    ]
    assert {each["const"] for each in events} == RULES.keys()
    with pytest.raises(UnknownEventError, match="avalanche"):
        list(expected_screens([{"type": "avalanche"}], is_instant=True))


@pytest.mark.parametrize("text", ["$1,234.50", "1.234,50\u00a0€", "¥123,450", "१,२३४.५०"])
def test_a_meter_is_read_in_any_currency_and_script(text):
    assert not list(meter_differences({"win": text}, {"win": 123_450}))
    assert list(meter_differences({"win": text}, {"win": 123_451}))


def test_the_plan_has_every_scenario_in_every_mode():
    game = load_game("cash-collect")
    planned = {(case.mode, case.name) for case in planned_cases(game, seed=5, ordinary_rounds=2)}
    names = [*(scenario["name"] for scenario in view_of(game)["scenarios"]), "seed 5", "seed 6"]
    assert planned >= {(mode, name) for mode in ("base", "ante", "buy") for name in names}


def test_the_plan_finds_a_win_in_a_game_with_no_bonus(game):
    cases = planned_cases(
        parse_game(json.dumps(game | {"bonuses": {}, "target": {"rtp": 0.9}})), seed=1, ordinary_rounds=0
    )
    assert any(case.record.get("win") for case in cases)


CLIP = ("clip", "link", "-o", "clip.mp4")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((*CLIP, "--size", "big"), "is not a size"),
        ((*CLIP, "--size", "800x600"), "is not 16:9, 9:16 or 1:1"),
        ((*CLIP, "--size", "3840x2160"), "from 144 to 1080"),
        ((*CLIP, "--size", "301x301"), "must be even"),
        ((*CLIP, "--scenario", "bonsu"), "Did you mean 'bonus'"),
        ((*CLIP, "--mode", "buy"), "has no mode 'buy'"),
        ((*CLIP, "-o", "clip.gif"), "must end in .mp4 or .webm"),
        ((*CLIP, "-o", "missing/clip.mp4"), "not a directory that can be written to"),
        (("check", "link", "--junit", "out.txt"), "must end in .xml"),
        (("check", "link", "--lang", "xx"), "There is no language 'xx'"),
    ],
)
def test_bad_input_is_refused_before_a_browser_is_needed(inline_command, tmp_path, arguments, message):
    assert message in inline_command(*arguments, exits=2).stderr
    assert not list(tmp_path.iterdir())


def test_a_missing_browser_is_named_with_how_to_install_it(command, tmp_path):
    assert "playwright install chromium" in command("check", "walking-wilds", exits=2).stderr
    assert not list(tmp_path.iterdir())


def test_the_plugin_leaves_playwright_unloaded_and_yields_to_a_projects_own_slot(tmp_path):
    tests = """import sys, pytest
@pytest.fixture
def slot(): return 7
def test_passes(slot): assert slot == 7
def test_fails(slot): assert slot == 8
def test_what_is_loaded(pytestconfig):
    assert pytestconfig.pluginmanager.has_plugin("py_maths") and "playwright" not in sys.modules
"""
    assert "1 failed, 2 passed" in run_pytest(tmp_path, tests)


@pytest.mark.parametrize(
    ("options", "before", "message"),
    [
        ((), "sys.modules['playwright'] = None; ", "pip install '.[testing]'"),
        ((), "", "playwright install chromium"),
        (("--slot-game=lnk",), "", "Did you mean 'link'"),
    ],
    ids=["no Playwright", "no browser", "no such game"],
)
def test_the_fixture_says_what_it_lacks(tmp_path, options, before, message):
    printed = run_pytest(tmp_path, "def test_it(slot): pass", *options, before=before)
    assert message in printed
    assert "\nE  " not in printed, "It needs no traceback."
