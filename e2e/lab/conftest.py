import pytest

from e2e.lab.lab_page import LabPage
from e2e.profiles import DESKTOP, new_profile


@pytest.fixture(scope="package")
def open_lab(browser, site_url):
    """Python takes seconds to load, so the tests that need no fresh page share this one."""
    with new_profile(browser) as context:
        yield LabPage(context.new_page()).open(f"{site_url}lab/")


@pytest.fixture
def lab(open_lab):
    """The lab, on hold-and-win as it ships. An uncaught exception in the page fails the test."""
    errors = []

    def note(error):
        errors.append(error.stack or error.message)

    page = open_lab.page
    page.on("pageerror", note)
    page.set_viewport_size(DESKTOP)
    page.get_by_role("button", name="Dismiss").evaluate_all(
        "buttons => buttons.forEach(each => each.click())"
    )
    open_lab.show("Paytable")
    yield open_lab.start_from("hold-and-win")
    page.remove_listener("pageerror", note)
    assert errors == []
