"""The site and the browser that every end-to-end test shares."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from build_scripts.browsers import launch_chromium
from build_scripts.project import SITE
from build_scripts.serving import serving

DESKTOP = {"width": 1280, "height": 720}
PATIENCE_MS = 60_000


@pytest.fixture(scope="session")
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


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with launch_chromium(playwright) as browser:
        yield browser


@pytest.fixture
def new_context(browser):
    """Makes clean browser profiles, with Playwright's options, and closes them after the test."""
    contexts = []

    def make(**options):
        context = browser.new_context(**{"viewport": DESKTOP, "locale": "en-US", **options})
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def context(new_context):
    return new_context()


@pytest.fixture
def page(context):
    """A page in a clean profile. An uncaught exception in it fails the test."""
    page = context.new_page()
    errors = []
    page.on("pageerror", lambda error: errors.append(error.stack or error.message))
    yield page
    assert errors == []
