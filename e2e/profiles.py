"""Browser profiles for the tests: new ones, and a warm one that is wiped and used again."""

from urllib.parse import urljoin

from py_maths.apps.hosting.pages import NOTICES, read_settings

DESKTOP = {"width": 1280, "height": 720}
PATIENCE_MS = 60_000
NO_OPTIMISING = "--js-flags=--liftoff-only"
"""Optimising Pyodide is a third of a new profile's start-up, which a few rounds do not pay back."""

HOLD_MODULE = "async url => { window.held = await WebAssembly.compileStreaming(fetch(url)) }"


def new_profile(browser, **options):
    context = browser.new_context(**{"viewport": DESKTOP, "locale": "en-US", **options})
    context.set_default_timeout(PATIENCE_MS)
    return context


def requests_of(page):
    """The URLs that the page and its workers ask for from now on."""
    made = []
    page.on("request", lambda request: made.append(request.url))
    return made


class WarmProfile:
    """Starts Pyodide in a third of the CPU time that a new profile takes.

    V8 shares a WebAssembly module's compiled code within a process, for as long as some page holds the
    module. So one tab holds it, and the browser must be one that keeps a site's tabs in one process.
    """

    def __init__(self, browser, site_url):
        self.context = new_profile(browser)
        self._holder = self.context.new_page()
        self._holder.goto(site_url + NOTICES)
        runtime = read_settings(self.context.request.get(site_url).text())["runtime"]
        [wasm] = [file["url"] for file in runtime["pyodide"] if file["name"].endswith(".wasm")]
        self._holder.evaluate(HOLD_MODULE, wasm)
        self._devtools = self.context.new_cdp_session(self._holder)

    def wipe(self):
        origins = {urljoin(page.url, "/") for page in self.context.pages if page.url.startswith("http")}
        for page in self.context.pages:
            if page != self._holder:
                page.close()
        for origin in origins:
            self._devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        self.context.unroute_all(behavior="ignoreErrors")
        self.context.clear_permissions()
