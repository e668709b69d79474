import pytest

from e2e.slot_page import SlotPage


@pytest.fixture
def slot(page, site_url):
    """The game page in a clean profile, not yet opened."""
    return SlotPage(page, site_url)
