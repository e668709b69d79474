"""Set-up, build, checks and benchmarks. Run `python3 -m build_scripts --help`."""
