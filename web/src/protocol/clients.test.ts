import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { fakeGameServer, SERVER_URL } from "../../testing/game-server";
import { fakeWorkers } from "../../testing/worker";
import { Cancelled, RefusalError, RuntimeFailure } from "./errors";
import { launch } from "./launch";
import { GameServer } from "./server";

// It comes after the stand-in for the page's settings.
const { MathsClient } = await import("./client");

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** What a promise comes to, once enough time has passed. */
async function outcome(promise, milliseconds = 0) {
  const settled = promise.catch((error) => error);
  await vi.advanceTimersByTimeAsync(milliseconds);
  return Promise.race([settled, "waiting"]);
}

describe("the worker's client", () => {
  function start(held) {
    const [workers, onFailure, onProgress] = [fakeWorkers(held), vi.fn(), vi.fn()];
    const client = new MathsClient({ onFailure, onProgress });
    return { client, workers, worker: workers[0], onFailure, onProgress };
  }

  async function loadedThenHeld() {
    const started = start();
    await started.client.ready;
    started.worker.isHeld = true;
    return started;
  }

  test("starts loading at once, from absolute addresses, and calls wait for it in order", async () => {
    const { client, worker } = start(1);
    expect(worker.asked[0].runtime.micropip.url).toBe("https://example.com/demo/micropip.whl");
    const calls = Promise.all(["1", "2", "1"].map((seed) => client.call("next_seed", { seed })));
    expect(await outcome(calls, 1000)).toBe("waiting");
    worker.release();
    const [first, second, again] = await calls;
    expect(again).toBe(first);
    expect(second).not.toBe(first);
  });

  test("takes over a worker that was launched early, with all that it has said, but only once", async () => {
    const [workers, onProgress] = [fakeWorkers(1), vi.fn()];
    globalThis.earlyLaunch = launch("worker.js", { pyodide: [], micropip: { url: "m.whl" }, wheels: [] });
    workers[0].tell({ type: "progress", fraction: 0.5 });
    workers[0].release();
    const client = new MathsClient({ onProgress });
    await client.call("next_seed", { seed: "1" });
    expect([workers.length, onProgress.mock.calls]).toEqual([1, [[0.5]]]);
    await client.restart();
    expect(workers).toHaveLength(2);
  });

  test("passes on a refusal, and carries on", async () => {
    const { client, onFailure } = start();
    await expect(client.call("describe", { game: "{" })).rejects.toBeInstanceOf(RefusalError);
    expect(await client.call("next_seed", { seed: "1" })).toMatch(/^\d+$/);
    expect(onFailure).not.toHaveBeenCalled();
  });

  test("lets loading take any time while it moves, and fails after 30 silent seconds", async () => {
    const { client, worker, onProgress } = start(1);
    for (const fraction of [0.1, 0.2, 0.3]) {
      expect(await outcome(client.ready, 29_000)).toBe("waiting");
      worker.tell({ type: "progress", fraction });
    }
    expect(onProgress.mock.calls.flat()).toEqual([0.1, 0.2, 0.3]);
    const { message } = await outcome(client.ready, 30_000);
    expect(message).toBe("The game's maths is not running: no answer for 30 seconds.");
  });

  test("times each call from its own start, and counts an update as a sign of life", async () => {
    const { client, worker } = await loadedThenHeld();
    const onUpdate = vi.fn();
    const long = client.call("rtp", {}, { timeoutMs: 60_000, onUpdate });
    const short = client.call("play", {});
    expect(await outcome(short, 59_000)).toBe("waiting");
    worker.tell({ type: "update", text: "half" });
    expect(await outcome(short, 59_000)).toBe("waiting");
    worker.tell({ type: "answer", answer: '{"result": 1}' });
    expect([await long, onUpdate.mock.calls]).toEqual([1, [["half"]]]);
    expect(await outcome(short, 14_999)).toBe("waiting");
    expect(await outcome(short, 1)).toMatchObject({ reason: "silent", values: { seconds: 15 } });
  });

  test.each([
    ["out of memory", (worker) => worker.crash()],
    ["Unexpected token", (worker) => worker.onerror({ message: "Unexpected token" })],
    [
      "a.whl did not load (404). Upload it to the host. " +
        "If it is there, give .whl files a MIME type: IIS serves none without one",
      (worker) => worker.tell({ type: "notServed", url: "https://example.com/a.whl", status: 404 }),
    ],
  ])("fails once, for calls old and new, on: %s", async (cause, happen) => {
    const { client, worker, onFailure } = await loadedThenHeld();
    const waiting = client.call("play", {});
    await outcome(waiting);
    happen(worker);
    worker.crash("again");
    const failure = await outcome(waiting);
    expect(failure).toBeInstanceOf(RuntimeFailure);
    expect(failure.message).toBe(`The game's maths is not running: ${cause}.`);
    expect(await outcome(client.call("play", {}), 60_000)).toBe(failure);
    expect([onFailure.mock.calls, worker.terminate.mock.calls]).toEqual([[[failure]], [[]]]);
  });

  test.each([
    ["worker.js", (worker) => worker.onerror({})],
    ["pyodide.js", (worker) => worker.tell({ type: "notImported", url: "pyodide.js" })],
  ])("asks the host why %s did not load, and lets no later fault hide that", async (name, happen) => {
    vi.stubGlobal("fetch", async () => new Response("", { headers: { "Content-Type": "text/plain" } }));
    const { client, worker } = start(1);
    happen(worker);
    worker.crash("a consequence");
    expect((await outcome(client.ready)).message).toContain(`${name} arrived as text/plain`);
  });

  test("names the sandbox of a frame that may start no worker", async () => {
    vi.stubGlobal("origin", "null");
    const { client } = start();
    vi.stubGlobal("Worker", undefined);
    expect((await outcome(client.restart())).message).toContain('sandbox="allow-scripts allow-same-origin');
  });

  test("cancels what waits on a restart, which is no failure", async () => {
    const { client, workers, onFailure } = await loadedThenHeld();
    const waiting = client.call("play", {});
    await outcome(waiting);
    await client.restart();
    expect(await outcome(waiting, 60_000)).toBeInstanceOf(Cancelled);
    expect(await client.call("next_seed", { seed: "1" })).toMatch(/^\d+$/);
    expect([workers.length, onFailure.mock.calls]).toEqual([2, []]);
  });
});

describe("the game server's client", () => {
  const wager = { id: "first", game: "hold-and-win", bet: 100, lines: 20 };
  const client = new GameServer(SERVER_URL);

  test("repeats a request under one key until a reply comes", async () => {
    const server = fakeGameServer();
    const token = await client.openAccount(5000);
    Object.assign(server, { repliesToLose: 3, keys: [] });
    const { record, balance } = await outcome(client.play(wager, token), 3750);
    expect([server.records, balance]).toEqual([[record], 4900 + record.win]);
    expect(server.keys).toEqual(Array(4).fill("first"));
  });

  test("says that the server is not answering", async () => {
    fakeGameServer().isDown = true;
    const failure = await outcome(client.play(wager), 3750);
    expect(failure).toBeInstanceOf(RuntimeFailure);
    expect(failure.message).toBe(`The game server at ${SERVER_URL} is not answering.`);
  });

  test.each([
    [401, { detail: "Send a token." }, "The game server does not know your account."],
    [409, { detail: "Other maths." }, "The game server refused: Other maths."],
    [404, {}, "The game server refused: HTTP 404"],
  ])("tries again after a server's error, and words a %i", async (status, body, message) => {
    const statuses = [503, status];
    vi.stubGlobal("fetch", async () => ({ status: statuses.shift(), json: async () => body }));
    expect((await outcome(client.refill("k\u00e9y\u2026", 1), 250)).message).toBe(message);
  });
});
