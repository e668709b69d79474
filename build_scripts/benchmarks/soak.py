"""What the page and its worker hold in memory over 2,000 animated rounds of the heaviest game."""

import os

from playwright.sync_api import sync_playwright

from build_scripts.benchmarks._memory import expose_python, memory_of, workers_devtools
from build_scripts.project import SITE
from py_maths.apps.automation.chromium import launch_chromium
from py_maths.apps.hosting.server import serving

HEAVIEST_GAME = "variable-ways"
"""Its bonuses have the longest records, and its variable rows the most columns to remember."""
LEGS = 4
ROUNDS_A_LEG = 500
BONUS_EVERY = 100

# Each frame moves the stage on by a second, so that everything is drawn and the run still takes minutes.
HURRY_FRAMES = """{
  const request = requestAnimationFrame.bind(window);
  let ahead = 0;
  window.requestAnimationFrame = (callback) => request((now) => callback(now + (ahead += 1000)));
}"""

PLAY = """async ({ rounds, bonusEvery }) => {
  for (let round = 1; round <= rounds; round++)
    await slot.spin(round % bonusEvery ? {} : { scenario: "bonus" });
}"""


def main() -> None:
    game = os.environ.get("PY_MATHS_SOAK_GAME", HEAVIEST_GAME)
    with serving(SITE) as url, sync_playwright() as playwright, launch_chromium(playwright) as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.add_init_script(HURRY_FRAMES)
        expose_python(page)
        page.goto(f"{url}?game={game}&lang=en&seed=1&speed=turbo&balance={10**9}")
        page.evaluate("slot.ready")
        devtools = page.context.new_cdp_session(page).send, workers_devtools(page)
        samples = [memory_of(*devtools)]
        for _ in range(LEGS):
            page.evaluate(PLAY, {"rounds": ROUNDS_A_LEG, "bonusEvery": BONUS_EVERY})
            samples.append(memory_of(*devtools))

    print(f"{f'{game}, after rounds':<36}", *(f"{leg * ROUNDS_A_LEG:>8}" for leg in range(LEGS + 1)))
    for measure in samples[0]:
        print(f"  {measure:<34}", *(f"{sample[measure]:>8.5g}" for sample in samples))
