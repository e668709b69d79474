"""Cold start to the first spin, against stock Pyodide with micropip; and the bytes that come before it."""

import json
import shutil
import statistics
import tempfile
from pathlib import Path

import brotli
from playwright.sync_api import Browser, sync_playwright

from build_scripts.archives import PYODIDE, wheel_of
from build_scripts.project import BUILD, PACKAGE, SITE
from build_scripts.runtime import download_wheels
from py_maths.apps.automation.chromium import launch_chromium
from py_maths.apps.hosting.server import serving

RUNS = 7
BASELINES = (("to import micropip", ""), ("to its first round", " (target: at most 0.45)"))

STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
onmessage = async ({ data: { micropip, wheels, request } }) => {
  const here = new URL(".", location.href).href;
  const pyodide = await loadPyodide({ indexURL: here, packageBaseUrl: here });
  await pyodide.loadPackage(here + micropip);
  const { install } = pyodide.pyimport("micropip");
  postMessage("micropip");
  await install.callKwargs(pyodide.toPy(wheels.map((name) => here + name)), { deps: false });
  postMessage(pyodide.pyimport("py_maths.apps.bridge").call(request));
};
"""

STOCK_PAGE = """<!doctype html><script>
window.times = new Promise((resolve) => {
  const worker = new Worker("worker.js", { type: "module" });
  const times = [];
  worker.onmessage = () => times.push(performance.now()) === 2 && resolve(times);
  worker.postMessage(%s);
});
</script>"""

FIRST_SPIN = "async () => { await slot.ready; await slot.spin(); return performance.now(); }"


def write_stock_site(directory: Path) -> None:
    """Pyodide as npm ships it, installing the same maths from an ordinary wheel."""
    shutil.copytree(PYODIDE, directory, dirs_exist_ok=True)
    published = download_wheels()
    micropip = wheel_of("micropip", published)
    wheels = [wheel_of("fastjsonschema", published), wheel_of("py_maths", BUILD / "core" / "source")]
    for wheel in (micropip, *wheels):
        shutil.copy(wheel, directory)
    request = {"method": "play", "params": {"game": (PACKAGE / "games/hold-and-win.json").read_text("utf-8")}}
    job = {
        "micropip": micropip.name,
        "wheels": [wheel.name for wheel in wheels],
        "request": json.dumps(request),
    }
    (directory / "worker.js").write_text(STOCK_WORKER)
    (directory / "index.html").write_text(STOCK_PAGE % json.dumps(job))


def time_stock(browser: Browser, url: str) -> list[float]:
    """Milliseconds until micropip is imported, and until the first round."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        return list(page.evaluate("times"))


def time_player(browser: Browser, url: str) -> tuple[float, set[str]]:
    """Milliseconds until the first round has been shown, and the files fetched by then."""
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        fetched: list[str] = []
        context.on("request", lambda request: fetched.append(request.url))
        page = context.new_page()
        page.goto(f"{url}?speed=instant&seed=1&lang=en")
        elapsed = page.evaluate(FIRST_SPIN)
    paths = (address.removeprefix(url).partition("?")[0] for address in fetched if address.startswith(url))
    return elapsed, {path or "index.html" for path in paths}


def main() -> None:
    with tempfile.TemporaryDirectory() as stock_site, sync_playwright() as playwright:
        write_stock_site(Path(stock_site))
        with (
            serving(SITE) as url,
            serving(Path(stock_site)) as stock_url,
            launch_chromium(playwright) as browser,
        ):
            runs = [(time_player(browser, url), time_stock(browser, stock_url)) for _ in range(RUNS)]

    ours = statistics.median(elapsed for (elapsed, _), _ in runs)
    print(f"Cold start to first spin, median of {RUNS}: {ours:.0f} ms")
    for index, (baseline, target) in enumerate(BASELINES):
        stock = statistics.median(times[index] for _, times in runs)
        print(f"  stock Pyodide, {baseline}: {stock:.0f} ms; ratio {ours / stock:.2f}{target}")
    fetched = runs[0][0][1]
    size = sum(len(brotli.compress((SITE / name).read_bytes())) for name in fetched)
    print(
        f"Before the first spin: {len(fetched)} files, {size / 1e6:.3f} MB with brotli (target: at most 4.0)"
    )
