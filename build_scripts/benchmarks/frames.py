"""The 95th-percentile and the longest frame of bonuses and big wins, against an empty loop, at 1280×720."""

import statistics

from playwright.sync_api import Page, sync_playwright

from build_scripts.project import SITE
from py_maths.apps.automation.chromium import launch_chromium
from py_maths.apps.hosting.server import serving

# Frames are timed from the end of the event named until the round is over.
ROUNDS = (
    ("hold-and-win", "bonus", "trigger"),
    ("hold-and-win", "full-grid", "trigger"),
    ("hold-and-win", "full-grid", "hold_end"),
    ("link", "nested", "trigger"),
    ("strike", "special:Strike", "trigger"),
    ("special-coins", "special:Beacon", "trigger"),
    ("special-coins", "full-grid", "hold_unlock"),
    ("cash-collect", "meter", "trigger"),
    ("mystery-ways", "big-win", "spin"),
    ("tumble", "bonus", "trigger"),
    ("variable-ways", "bonus", "trigger"),
)

TIME_FRAMES = """async ({ scenario, from }) => {
  const times = [];
  let timing = !scenario;
  let frame = requestAnimationFrame(function tick(now) {
    if (timing) times.push(now);
    frame = requestAnimationFrame(tick);
  });
  if (scenario) {
    await slot.ready;
    slot.on(from, () => { timing = true; });
    await slot.spin({ seed: "1", scenario });
  } else {
    await new Promise((resolve) => setTimeout(resolve, 5000));
  }
  cancelAnimationFrame(frame);
  return times.slice(1).map((time, index) => time - times[index]);
}"""


def time_frames(page: Page, scenario: str | None = None, start: str | None = None) -> list[float]:
    return list(page.evaluate(TIME_FRAMES, {"scenario": scenario, "from": start}))


def slow_one(frames: list[float]) -> float:
    return statistics.quantiles(frames, n=20)[-1]


def main() -> None:
    with serving(SITE) as url, sync_playwright() as playwright, launch_chromium(playwright) as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        empty = slow_one(time_frames(page))
        print(f"95th-percentile frame of an empty loop: {empty:.1f} ms")
        print("Targets: at most 1.25 times this for the 95th percentile, and 3 times for the longest")
        for game, scenario, start in ROUNDS:
            page.goto(f"{url}?game={game}&lang=en")
            frames = time_frames(page, scenario, start)
            slow, longest = slow_one(frames), max(frames)
            print(
                f"  {game}, {scenario}, after {start}: {len(frames)} frames;"
                f" 95th percentile {slow:.1f} ms, ratio {slow / empty:.2f};"
                f" longest {longest:.1f} ms, ratio {longest / empty:.1f}",
                flush=True,
            )
