"""Answers the page's unit tests: a line of `BRIDGE REQUEST` in, a line of JSON out."""

import sys
from importlib import import_module
from types import SimpleNamespace

BRIDGES = {"player": "py_maths.apps.bridge", "lab": "py_maths.apps.lab_bridge"}

# In a browser the worker provides this module, for news of long calls.
sys.modules["page"] = SimpleNamespace(update=lambda _: None)

for line in sys.stdin:
    bridge, request = line.split(" ", 1)
    print(import_module(BRIDGES[bridge]).call(request), flush=True)
