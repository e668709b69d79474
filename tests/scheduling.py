"""How `python3 -m build_scripts test` shares the tests out among its workers: a plugin for pytest-xdist."""

import pytest
from xdist.scheduler import LoadScopeScheduling

SHARING = (
    # One open lab.
    ("e2e/lab/",),
    # The shipped games' sheets.
    (
        "tests/maths/test_estimates.py",
        "tests/maths/test_featured_games.py",
        "tests/maths/test_par.py",
        "tests/maths/test_released_games.py",
        "tests/maths/test_simulation.py",
        "tests/maths/test_whole_round.py",
        "tests/reports/test_par_command.py",
    ),
    # A game server on each database.
    ("tests/rgs/",),
)
"""Paths whose tests share something slow to make, and so go to one worker. So do the tests of any file."""

FIRST = (
    "e2e/lab/",
    "tests/test_install.py",
    *SHARING[1],
    "e2e/",
    "tests/maths/test_generation.py",
    "tests/rgs/",
)
"""The longest start first, so that the run ends on short files, with every core busy."""


class BySharing(LoadScopeScheduling):
    def _split_scope(self, nodeid):
        return next((paths[0] for paths in SHARING if nodeid.startswith(paths)), nodeid.partition("::")[0])


def pytest_xdist_make_scheduler(config, log):
    # Left on, it would start with the files that have the most tests.
    config.option.loadscopereorder = False
    return BySharing(config, log)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [not item.nodeid.startswith(path) for path in FIRST])
