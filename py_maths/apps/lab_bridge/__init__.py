"""The way in from the maths lab."""

from py_maths.apps import bridge
from py_maths.apps.lab_bridge import comparing, downloads, editing, prices, tuning

_METHODS: bridge.Methods = {
    **editing.METHODS,
    **prices.METHODS,
    **tuning.METHODS,
    **downloads.METHODS,
    **comparing.METHODS,
}


def call(request: str) -> str:
    return bridge.call(request, _METHODS, editing.finding)
