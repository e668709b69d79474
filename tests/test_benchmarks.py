import importlib

from build_scripts.commands import benchmark_names


def test_the_command_offers_the_five_benchmarks_and_no_helper():
    assert benchmark_names() == ["frames", "lab", "maths", "server", "startup"]
    for name in benchmark_names():
        assert callable(importlib.import_module(f"build_scripts.benchmarks.{name}").main)
