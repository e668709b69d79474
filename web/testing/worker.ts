/** Stands in for the page's settings and for the maths' worker. The answers come from the real maths. */

import { vi } from "vitest";
import { callMaths } from "./maths";

vi.mock("../src/protocol/site", () => ({
  site: { runtime: { worker: "worker.js", pyodide: [], micropip: { url: "micropip.whl" }, wheels: [] } },
}));

function answer(request) {
  const { method, params } = JSON.parse(request);
  try {
    return JSON.stringify({ result: callMaths(method, params) });
  } catch ({ message, place }) {
    return JSON.stringify({ error: { message, place } });
  }
}

/** Gives the list of workers started from here on. The first `held` of them say nothing until `release`. */
export function fakeWorkers(held = 0) {
  const workers = [];
  class FakeWorker {
    asked = [];
    isHeld = workers.push(this) <= held;
    terminate = vi.fn();
    addEventListener = (type, listener) => type === "message" && queueMicrotask(listener);

    dispatchEvent = (event) => this.onmessage?.(event);

    postMessage(message) {
      this.asked.push(message);
      if (!this.isHeld) queueMicrotask(() => this.release());
    }

    tell(data) {
      this.onmessage?.({ data });
    }

    release() {
      this.isHeld = false;
      for (const { type, request } of this.asked.splice(0)) {
        this.tell(type === "load" ? { type: "ready" } : { type: "answer", answer: answer(request) });
      }
    }

    crash(reason = "out of memory") {
      this.tell({ type: "crash", reason });
    }
  }
  vi.stubGlobal("Worker", FakeWorker);
  if (!globalThis.document) vi.stubGlobal("document", { baseURI: "https://example.com/demo/" });
  return workers;
}
