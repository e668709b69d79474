"""What a page and its worker hold in memory once their garbage is collected, by Chromium's DevTools."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any

from playwright.sync_api import Page

Send = Callable[[str, dict[str, Any]], dict[str, Any]]

MB = 1e6
POLL_MS = 20
CANVASES = """function () {
  return [this.length, this.reduce((sum, { width, height }) => sum + width * height * 4, 0)];
}"""
# The memory grows in large steps, which would hide a slow leak. The end of C's heap moves by the page.
PYTHONS_MEMORY = "[python.memory.buffer.byteLength, python.sbrk(0)]"
KEEP_EXPORTS = """{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parts) => {
    const made = await instantiate(...parts);
    if (made.exports?.sbrk) self.python = made.exports;
    return made;
  };
}"""


def expose_python(page: Page) -> None:
    """Call it before the page opens. The worker keeps Pyodide to itself."""
    page.route(
        "**/worker.js",
        lambda route: route.fulfill(content_type="text/javascript", body=KEEP_EXPORTS + route.fetch().text()),
    )


def workers_devtools(page: Page) -> Send:
    """Playwright has no session for a worker, so its messages go through the page's."""
    session = page.context.new_cdp_session(page)
    (worker,) = (
        each for each in session.send("Target.getTargets")["targetInfos"] if each["type"] == "worker"
    )
    attached = session.send("Target.attachToTarget", {"targetId": worker["targetId"]})
    messages: list[dict[str, Any]] = []
    session.on(
        "Target.receivedMessageFromTarget", lambda event: messages.append(json.loads(event["message"]))
    )
    numbers = count(1)

    def send(method: str, params: dict[str, Any]) -> dict[str, Any]:
        number = next(numbers)
        request = json.dumps({"id": number, "method": method, "params": params})
        session.send("Target.sendMessageToTarget", {**attached, "message": request})
        while not (answers := [each for each in messages if each.get("id") == number]):
            page.wait_for_timeout(POLL_MS)
        return dict(answers[0]["result"])

    return send


def _heap(send: Send) -> float:
    send("HeapProfiler.collectGarbage", {})
    return float(send("Runtime.getHeapUsage", {})["usedSize"])


def _canvases(send: Send) -> list[float]:
    """How many are alive, in the document or not, and the bytes of their pixels."""
    group = {"objectGroup": "memory"}
    prototype = send("Runtime.evaluate", {"expression": "HTMLCanvasElement.prototype", **group})["result"]
    found = send("Runtime.queryObjects", {"prototypeObjectId": prototype["objectId"], **group})["objects"]
    call = {"objectId": found["objectId"], "functionDeclaration": CANVASES, "returnByValue": True}
    answer = send("Runtime.callFunctionOn", call)["result"]["value"]
    send("Runtime.releaseObjectGroup", group)
    return list(answer)


def memory_of(page: Send, worker: Send) -> dict[str, float]:
    heap, counters = _heap(page), page("Memory.getDOMCounters", {})
    canvases, pixels = _canvases(page)
    reserved, used = worker("Runtime.evaluate", {"expression": PYTHONS_MEMORY, "returnByValue": True})[
        "result"
    ]["value"]
    return {
        "Page: JavaScript heap, MB": heap / MB,
        "Page: canvases": canvases,
        "Page: their pixels, MB": pixels / MB,
        "Page: DOM nodes": counters["nodes"],
        "Page: event listeners": counters["jsEventListeners"],
        "Worker: JavaScript heap, MB": _heap(worker) / MB,
        "Worker: WebAssembly memory, MB": reserved / MB,
        "Worker: the most of it in use, MB": used / MB,
    }
