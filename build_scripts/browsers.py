"""Finds Chromium, or installs it, and starts it for the tests and the benchmarks."""

import os
import shutil
import sys

from playwright.sync_api import Browser, Playwright

from build_scripts.project import run

# The shell comes first: the full browser spends a second of CPU on its own window for each new profile.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def find_chromium() -> str | None:
    """None stands for Playwright's own copy."""
    if chosen := os.environ.get("CHROMIUM"):
        # Playwright takes only a path, and its error names one that is wrong.
        return shutil.which(chosen) or chosen
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def install_chromium() -> None:
    if find_chromium():
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        run("apt-get", "update", "--quiet")
        run("apt-get", "install", "--yes", "--quiet", "chromium", env={"DEBIAN_FRONTEND": "noninteractive"})
    else:
        run(sys.executable, "-m", "playwright", "install", "chromium")


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    # With no GPU, plain software drawing is several times quicker than an emulated one.
    return playwright.chromium.launch(
        executable_path=find_chromium(), args=["--disable-gpu", "--disable-quic", *flags]
    )
