import importlib

from build_scripts.commands import benchmark_names
from py_maths.apps.automation.chromium import find_chromium


def test_the_command_offers_each_benchmark_and_no_helper():
    assert benchmark_names() == [
        "books",
        "cascades",
        "clips",
        "frames",
        "lab",
        "maths",
        "server",
        "simulation",
        "soak",
        "startup",
        "tuning",
    ]
    for name in benchmark_names():
        assert callable(importlib.import_module(f"build_scripts.benchmarks.{name}").main)


def test_the_browser_is_chosen_by_its_command_or_its_path(tmp_path, monkeypatch):
    browser = tmp_path / "full-chromium"
    browser.touch(mode=0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    for choice in (browser.name, str(browser)):
        monkeypatch.setenv("CHROMIUM", choice)
        assert find_chromium() == str(browser)
