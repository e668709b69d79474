"""From an empty browser to a skinned demo, by the lab's own buttons; and how soon the game follows an edit.

The user is a script, which neither reads nor thinks: a person adds the time of each click and key.
"""

import json
import statistics
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, Locator, Page, sync_playwright

from build_scripts.project import SITE
from py_maths import par_sheet, parse_game
from py_maths.apps.automation.chromium import launch_chromium
from py_maths.apps.hosting.server import serving

RUNS = 3
EDITS = 5
TEMPLATE = "Classic"
PAY = "Wild pay for 5"
RTP = 94
TITLE = "Panda Gold"
PATIENCE_MS = 300_000

FIRST_ROUND = "async () => { await slot.ready; await slot.spin(); return (await slot.round()).game; }"

TIME_NEXT_EDIT = """(selector) => {
  const game = document.querySelector("iframe").contentDocument;
  const text = () => game.querySelector(selector)?.textContent;
  const before = text();
  window.delay = new Promise((resolve) => addEventListener("input", ({ timeStamp }) => {
    const look = () => text() && text() !== before
      ? resolve(performance.now() - timeStamp)
      : requestAnimationFrame(look);
    look();
  }, { once: true, capture: true }));
}"""


class Leg(NamedTuple):
    seconds: float
    clicks: int
    keys: int


class User:
    """Counts what it does, leg by leg."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.game = page.frame_locator("iframe")
        self.legs: dict[str, Leg] = {}
        self._start_leg()

    def click(self, target: Locator) -> None:
        target.click()
        self._clicks += 1

    def press(self, button: str) -> None:
        self.click(self.page.get_by_role("button", name=button, exact=True))

    def type_over(self, label: str, text: str) -> None:
        self.click(self.page.get_by_label(label, exact=True))
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text)
        self._keys += 1 + len(text)

    def choose(self, button: Locator, file: Path) -> None:
        with self.page.expect_file_chooser() as chooser:
            self.click(button)
        chooser.value.set_files(file)
        self._clicks += 1

    def end_leg(self, name: str) -> None:
        self.legs[name] = Leg(time.perf_counter() - self._start, self._clicks, self._keys)
        self._start_leg()

    def _start_leg(self) -> None:
        self._start, self._clicks, self._keys = time.perf_counter(), 0, 0


def new_profile(browser: Browser) -> BrowserContext:
    context = browser.new_context(viewport={"width": 1440, "height": 900}, locale="en-US")
    context.set_default_timeout(PATIENCE_MS)
    return context


def write_skin(browser: Browser, url: str, target: Path) -> None:
    """A whole skin at full size, as "Download this skin" gives it, under another title."""
    with new_profile(browser) as context:
        user = User(context.new_page())
        user.page.goto(f"{url}?game=hold-and-win")
        with user.page.expect_download() as download:
            for button in ("Menu", "Rebrand", "Download this skin"):
                user.page.get_by_role("button", name=button).click()
        with zipfile.ZipFile(download.value.path()) as ours, zipfile.ZipFile(target, "w") as theirs:
            for name in ours.namelist():
                is_manifest = name.endswith("skin.json")
                theirs.writestr(name, json.dumps({"title": TITLE}) if is_manifest else ours.read(name))


def go_the_whole_way(user: User, url: str, skin: Path, demo: Path) -> None:
    page, game = user.page, user.game
    page.goto(f"{url}lab/")
    page.get_by_role("button", name="New game").wait_for()
    user.end_leg("Open the lab")

    user.press("New game")
    user.press(TEMPLATE)
    page.locator("[aria-label=RTP][aria-busy=false]").wait_for()
    user.end_leg("A template, and its price")

    user.type_over(PAY, "7500")
    page.locator("[aria-label=RTP][aria-busy=false] .change").wait_for()
    user.end_leg("One change, and its price")

    user.type_over("Target RTP", str(RTP))
    user.press("Tune to RTP")
    page.get_by_role("alert").filter(has_text="is tuned").wait_for()
    user.end_leg(f"Tune to {RTP}%")

    user.press("Add a skin")
    user.choose(game.get_by_text("Choose zip"), skin)
    game.get_by_role("heading", name=TITLE).wait_for(state="attached")
    user.end_leg("Put a skin on")

    with page.expect_download() as download:
        user.press("Download demo")
    download.value.save_as(demo)
    user.end_leg("Download the demo")


def describe_demo(browser: Browser, demo: Path) -> str:
    """What the client finds in it, with no network."""
    with new_profile(browser) as context:
        context.set_offline(True)
        page, start = context.new_page(), time.perf_counter()
        page.goto(f"{demo.as_uri()}?speed=instant")
        game = page.evaluate(FIRST_ROUND)
        seconds, title = time.perf_counter() - start, page.get_by_role("heading", level=1).text_content()
    rtp = par_sheet(parse_game(game), brief=True)["rtp"]
    megabytes = demo.stat().st_size / 1e6
    return f'{megabytes:.1f} MB; "{title}" at an RTP of {rtp:.4%}; its first round after {seconds:.1f} s'


def time_edits(user: User) -> dict[str, float]:
    """Median milliseconds from a key to the frame that shows it."""
    page, game = user.page, user.game

    def median_delay(label: str, selector: str, text_of: Callable[[int], str]) -> float:
        delays = []
        for edit in range(EDITS):
            game.locator(selector).first.wait_for(state="attached")
            page.evaluate(TIME_NEXT_EDIT, selector)
            page.get_by_label(label, exact=True).fill(text_of(edit))
            delays.append(page.evaluate("delay"))
            page.wait_for_timeout(1000)
        return float(statistics.median(delays))

    user.press("New game")
    user.press(TEMPLATE)
    game.get_by_role("button", name="Rules").click()
    pay = median_delay(PAY, "dialog section", lambda edit: str(6000 + 100 * edit))
    game.get_by_role("button", name="Close").click()
    page.get_by_role("tab", name="Theme").click()
    name = median_delay("Name", "h1", lambda edit: f"Game {edit}")
    return {"a pay, in the open Rules": pay, "the name, which paints all the art again": name}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, serving(SITE) as url, sync_playwright() as playwright:
        skin, demo = Path(scratch, "Acme.zip"), Path(scratch, "demo.html")
        with launch_chromium(playwright) as browser:
            write_skin(browser, url, skin)
        runs = []
        for run in range(RUNS):
            with launch_chromium(playwright) as browser:
                user = User(new_profile(browser).new_page())
                go_the_whole_way(user, url, skin, demo)
                runs.append(user.legs)
                if run == RUNS - 1:
                    delays, found = time_edits(user), describe_demo(browser, demo)
        megabytes = skin.stat().st_size / 1e6

    print(f"The whole way in a new browser, with a skin of {megabytes:.1f} MB, median of {RUNS}:")
    for legs in runs:
        legs["In all"] = Leg(*map(sum, zip(*legs.values(), strict=True)))
    for name, (_, clicks, keys) in runs[0].items():
        seconds = statistics.median(legs[name].seconds for legs in runs)
        print(f"  {name:<26} {seconds:5.1f} s  {clicks:2} clicks  {keys:2} keys")
    print(f"The demo: {found}")
    for edit, delay in delays.items():
        print(f"From a key until the game shows {edit}, median of {EDITS}: {delay:.0f} ms")
