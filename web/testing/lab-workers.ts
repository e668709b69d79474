/** Stand-ins for the lab's workers, on a fake clock. A test decides what they answer, and can hold an answer back. */

import { afterEach, beforeEach, vi } from "vitest";
import { RefusalError } from "../src/protocol/errors";

const ANSWER_MS = 10;

export const RUNTIME = { worker: "data:,", pyodide: [], micropip: { url: "data:," }, wheels: [] };

export const workers = {
  /** Given each call's method and parameters. */
  answer: null,
  /** Methods whose calls wait in `waiting` until the test ends them. */
  held: [],
  waiting: [],
  calls: [],
  started: [],
};

class FakeWorker {
  isTerminated = false;

  constructor() {
    workers.started.push(this);
  }

  addEventListener() {}

  terminate() {
    this.isTerminated = true;
  }

  send(data) {
    this.onmessage?.({ data });
  }

  postMessage({ type, request }) {
    if (type === "load") {
      setTimeout(() => this.send({ type: "ready" }), ANSWER_MS);
      return;
    }
    const { method, params } = JSON.parse(request);
    const end = () => this.send({ type: "answer", answer: JSON.stringify(outcomeOf(method, params)) });
    const tell = (news) => this.send({ type: "update", text: JSON.stringify(news) });
    workers.calls.push({ method, params });
    if (workers.held.includes(method)) workers.waiting.push({ params, end, tell });
    else setTimeout(end, ANSWER_MS);
  }
}

function outcomeOf(method, params) {
  try {
    return { result: workers.answer(method, params) };
  } catch (error) {
    if (error instanceof RefusalError) return { error: { message: error.message, place: error.place } };
    throw error;
  }
}

export function pass(milliseconds) {
  return vi.advanceTimersByTimeAsync(milliseconds);
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  vi.stubGlobal("Worker", FakeWorker);
  Object.assign(workers, { held: [], waiting: [], calls: [], started: [] });
});

afterEach(async () => {
  // A call that the test left on its way must reach the fake clock, and end with it.
  await pass(0);
  vi.useRealTimers();
});
