"""The site and the browser that every end-to-end test shares."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from build_scripts.project import SITE
from e2e.profiles import NO_OPTIMISING, PATIENCE_MS, WarmProfile, new_profile
from py_maths.apps.automation.chromium import launch_chromium
from py_maths.apps.hosting.server import USUAL_PORT, serving
from py_maths.testing import Site
from tests.installed import require

# An expectation may have to wait for Python to load on a busy machine.
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def site_url():
    """The site's address, ending in a slash. `PY_MATHS_SITE` names another build, or a running server."""
    site = os.environ.get("PY_MATHS_SITE", str(SITE))
    if site.startswith("http"):
        yield site.rstrip("/") + "/"
        return
    if not Path(site, "index.html").exists():
        pytest.exit("Build the site first: python3 -m build_scripts build", returncode=2)
    with serving(Path(site)) as url:
        yield url


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    with launch_chromium(playwright) as browser:
        yield browser


@pytest.fixture(scope="package")
def brief_browser(playwright):
    """For a profile that starts Python and gives it little to do."""
    with launch_chromium(playwright, NO_OPTIMISING) as browser:
        yield browser


@pytest.fixture
def firefox_page(playwright):
    firefox = require(shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox")
    with playwright.firefox.launch(channel="moz-firefox", executable_path=firefox) as browser:
        yield browser.new_page(locale="en-US")


@pytest.fixture
def new_context(brief_browser):
    """Makes clean browser profiles, with Playwright's options, and closes them after the test."""
    contexts = []

    def make(**options):
        contexts.append(new_profile(brief_browser, **options))
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()


@pytest.fixture(scope="package")
def warm_profile(playwright, site_url):
    with launch_chromium(playwright, "--process-per-site") as browser:
        yield WarmProfile(browser, site_url)


@pytest.fixture
def context(request, new_context, warm_profile):
    if request.node.get_closest_marker("own_profile"):
        yield new_context()
        return
    yield warm_profile.context
    warm_profile.wipe()


@pytest.fixture
def page(context):
    """A page in a clean profile. An uncaught exception in it fails the test."""
    page = context.new_page()
    errors = []
    page.on("pageerror", lambda error: errors.append(error.stack or error.message))
    yield page
    assert errors == []


@pytest.fixture(scope="package")
def slot_site(site_url):
    return Site(
        site_url, command=None if os.environ.get("PY_MATHS_SITE") else f"py-maths play --port {USUAL_PORT}"
    )


@pytest.fixture
def slot_tab(page):
    return page


@pytest.fixture
def slot(unopened_slot):
    """The plugin's, in the warm profile. Each test opens it with parameters of its own."""
    return unopened_slot
