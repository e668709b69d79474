"""`py-maths check`, on a page that is right, one that is wrong and one that freezes."""

import json
from xml.etree import ElementTree as ET

from playwright.sync_api import expect

from build_scripts.project import SITE
from e2e.kit.support import HOLD, SMALL_GAME, script_that_holds_coins, with_holding
from py_maths import load_game
from py_maths.apps.automation.check import run as checking
from py_maths.apps.automation.check.plan import planned_cases
from py_maths.apps.automation.check.results import DEVICES
from py_maths.apps.automation.site import Site
from py_maths.apps.hosting.server import serving


def verdicts_in(junit):
    """(group, name) → the first child's tag, or "passed"."""
    cases = ET.parse(junit).iter("testcase")
    return {
        (case.get("classname"), case.get("name")): case[0].tag if len(case) else "passed" for case in cases
    }


def test_every_mode_of_a_game_passes_on_both_screens(run, tmp_path):
    # The buy costs more than a page's usual balance.
    pick = {"kind": "pick", "trigger": {"symbol": "Coin", "count": 5}, "prizes": [1, 2, 3], "picks": 1}
    modes = {"buy": {"cost": 1500, "bonus": "boxes"}}
    (tmp_path / "own.json").write_text(json.dumps(SMALL_GAME | {"bonuses": {"boxes": pick}, "modes": modes}))
    printed = run("py-maths", "check", "own.json", "--rounds", 1, "--lang", "de")

    verdicts = verdicts_in(tmp_path / "own-check.xml")
    for group in ("own.desktop.base", "own.desktop.buy", "own.phone.base", "own.phone.buy"):
        assert [verdicts[group, name] for name in ("bonus", "seed 1", "big-win")] == [
            "passed",
            "passed",
            "skipped",
        ]
    assert "The scenario 'big-win' was not found" in printed
    assert sorted(path.name for path in tmp_path.iterdir()) == ["own-check.html", "own-check.xml", "own.json"]


def test_a_wrong_coin_is_reported_and_spoils_no_later_round(run, faulty_install, tmp_path, page):
    # With no coin to land in the respins, it has few scenarios.
    game = SMALL_GAME | {"bonuses": {"hold": HOLD | {"respins": 1, "symbol_weights": {"Plum": 1}}}}
    (tmp_path / "own.json").write_text(json.dumps(game))
    options = ("--rounds", 1, "-o", "report.html", "--junit", "junit.xml")
    run("py-maths", "check", "own.json", *options, exits=1, install=faulty_install)

    verdicts = verdicts_in(tmp_path / "junit.xml")
    for group in ("own.desktop.base", "own.phone.base"):
        assert (verdicts[group, "bonus"], verdicts[group, "seed 1"]) == ("failure", "passed")
    failure = next(ET.parse(tmp_path / "junit.xml").iter("failure")).text
    assert "coins at col 0" in failure
    assert "Seed:    1\n" in failure
    assert all(f"{picture}" in (tmp_path / "junit.xml").read_text() for picture in tmp_path.glob("*/*.jpg"))

    page.goto((tmp_path / "report.html").as_uri())
    expect(page.get_by_role("heading", level=1)).to_have_text(SMALL_GAME["name"])
    assert page.get_by_role("link", name="Replay").first.get_attribute("href") in failure
    widths = page.locator(".failure img").evaluate_all("images => images.map(image => image.naturalWidth)")
    assert (set(widths), len(widths)) == ({1280, 390}, len(list(tmp_path.glob("report-failures/*.jpg"))))


def test_a_page_that_freezes_fails_with_a_link_and_the_next_round_is_played(brief_browser, monkeypatch, slot):
    script = script_that_holds_coins(SITE)
    frozen = {
        script.relative_to(SITE).as_posix(): with_holding(script.read_text("utf-8"), "for (;;);").encode()
    }
    bonus, *_, ordinary = planned_cases(load_game("hold-and-win"), seed=1, ordinary_rounds=1)
    monkeypatch.setattr(checking, "DEVICES", DEVICES[:1])
    with serving(SITE, frozen) as url:
        failed, passed = checking.Checker(brief_browser, Site(url), "instant", 3000).results(
            [bonus, ordinary]
        )
    assert (failed.problem, passed.verdict) == ("The page stopped answering.", "passed")

    slot.open(failed.evidence.link.removeprefix(url), speed="instant")
    expect(slot.badge).to_contain_text("Replay", ignore_case=True)
    slot.wait_for_phase("idle")
    assert slot.round()["record"]["events"] == bonus.record["events"]
