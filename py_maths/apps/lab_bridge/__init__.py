"""The way in from the maths lab."""

from py_maths.apps import bridge
from py_maths.apps.lab_bridge import downloads, editing, prices, tuning

_METHODS: bridge.Methods = {**editing.METHODS, **prices.METHODS, **tuning.METHODS, **downloads.METHODS}


def call(request: str) -> str:
    return bridge.call(request, _METHODS, editing.finding)
