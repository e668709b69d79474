"""The Python that the site ships, trimmed and compiled, answers just as CPython does."""

import json

import pytest
from playwright.sync_api import expect

from build_scripts.project import PACKAGE
from py_maths.apps import bridge
from tests.maths.support import figures, known

GAMES = {path.stem: path.read_text("utf-8") for path in sorted((PACKAGE / "games").glob("*.json"))}
SEEDS = [*range(40), 2**32, 2**64 + 1, 10**60]

START_WORKER = """async (html) => {
  const settings = new DOMParser().parseFromString(html, "text/html").querySelector("#site").textContent;
  const absolute = (key, value) => (key === "url" ? new URL(value, location.href).href : value);
  const { runtime } = JSON.parse(settings, absolute);
  const worker = new Worker(runtime.worker, { type: "module" });
  window.send = (message) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data.type === "crash") reject(new Error(data.reason));
      else if (data.type !== "progress") resolve(data.answer);
    };
    worker.postMessage(message);
  });
  await send({ type: "load", runtime });
}"""


@pytest.fixture(scope="module")
def in_pyodide(browser, site_url):
    """Calls the bridge in the player's own worker, with no player around it."""
    with browser.new_context() as context:
        page = context.new_page()
        page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=""))
        page.goto(f"{site_url}blank")
        page.evaluate(START_WORKER, page.request.get(site_url).text())
        yield lambda request: page.evaluate("(request) => send({ type: 'call', request })", request)


@pytest.fixture
def in_both(in_pyodide):
    def call(method, **params):
        request = json.dumps({"method": method, "params": params})
        return json.loads(in_pyodide(request)), json.loads(bridge.call(request))

    return call


@pytest.fixture
def agreed(in_both):
    def call(method, **params):
        in_browser, in_cpython = in_both(method, **params)
        assert in_browser == in_cpython
        return in_browser["result"]

    return call


@pytest.mark.parametrize("name", GAMES)
def test_the_same_seed_gives_the_same_record(agreed, name):
    game = GAMES[name]
    for seed in SEEDS:
        assert agreed("play", game=game, seed=str(seed))["seed"] == str(seed)
    for scenario in agreed("describe", game=game)["scenarios"]:
        record = agreed("play", game=game, seed="7", scenario=scenario["name"])
        assert agreed("replay", game=game, draws=record["draws"])["events"] == record["events"]


@pytest.mark.parametrize("name", [name for name, text in GAMES.items() if "max_win" not in json.loads(text)])
def test_prices_agree(agreed, in_both, name):
    assert agreed("quote", game=GAMES[name])["pays"]
    in_browser, in_cpython = in_both("rtp", game=GAMES[name])
    assert figures(in_browser) == pytest.approx(figures(in_cpython), abs=1e-12)


def test_a_cap_and_modes_agree(agreed):
    game = json.dumps(known("capped_hold"))
    for mode in ("buy", "ante"):
        for options in [{"scenario": "max-win"}, {}]:
            assert agreed("play", game=game, seed="3", mode=mode, **options)["mode"] == mode


@pytest.mark.parametrize(
    "name",
    ["capped_hold", "coins/capped_link", "coins/capped_angler", "coins/capped_strike", "special-coins"],
)
def test_capped_prices_agree(in_both, name):
    """The last needs its long run, which the player's copy of the maths must carry."""
    in_browser, in_cpython = in_both("rtp", game=GAMES.get(name) or json.dumps(known(name)))
    assert figures(in_browser) == pytest.approx(figures(in_cpython), abs=1e-10)


def test_scripts_and_later_seeds_agree(agreed):
    assert agreed("next_seed", seed="1") != "1"
    record = agreed("play", game=GAMES["hold-and-win"], seed="1", script={"stops": [0, 1, 2, 3, 4]})
    assert record["events"][0]["stops"] == [0, 1, 2, 3, 4]


def test_a_round_with_no_seed_gets_a_fresh_one(in_both):
    seeds = [in_both("play", game=GAMES["hold-and-win"])[0]["result"]["seed"] for _ in range(2)]
    assert seeds[0] != seeds[1]


@pytest.mark.parametrize(
    "change",
    [
        {"rows": "three"},
        {"payline": []},
        {"format": 2},
        {"reels": [["Nøthing 💰"]]},
        {"theme": {"logo": "x"}},
    ],
)
def test_refusals_agree(in_both, change):
    in_browser, in_cpython = in_both("describe", game=json.dumps(json.loads(GAMES["hold-and-win"]) | change))
    assert in_browser["error"] == in_cpython["error"]


def test_rounds_do_without_the_code_that_prices_and_the_rules_ask_for_it_again(slot):
    slot.page.context.route("**/pricing.zip", lambda route: route.abort(), times=1)
    slot.open(lines=10, speed="instant").spin()
    rtp = slot.page.locator("[data-figure=rtp]")
    slot.press("Rules and paytable")
    expect(rtp).to_have_text("unavailable")
    slot.page.keyboard.press("Escape")
    slot.spin()
    slot.press("Rules and paytable")
    expect(rtp).to_contain_text("%")
