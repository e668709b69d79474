"""Programs that some tests need, beyond what the set-up installs."""

import os

import pytest


def require(found, name):
    """Skips the test on a machine without the program; in CI, which installs it, that is a failure."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found
