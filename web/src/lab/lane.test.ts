import { beforeEach, expect, test, vi } from "vitest";
import { pass, workers } from "../../testing/lab-workers";
import { Lane, wasCancelled } from "./lane";

vi.mock("../protocol/site", async () => ({
  site: { runtime: (await import("../../testing/lab-workers")).RUNTIME },
}));

beforeEach(() => {
  workers.answer = (_, { game }) => `price of ${game}`;
  workers.held = ["price"];
});

/** A call whose `outcome` can be read at any time. */
function ask(lane, game, onNews) {
  const controller = new AbortController();
  const call = { outcome: "waiting", cancel: () => controller.abort() };
  lane
    .call("price", { game }, { signal: controller.signal, onNews })
    .catch((error) => (wasCancelled(error) ? "cancelled" : error.message))
    .then((outcome) => Object.assign(call, { outcome }));
  return call;
}

const asked = () => workers.calls.map(({ params }) => params.game);
const terminated = () => workers.started.map(({ isTerminated }) => isTerminated);

test("the first call loads the worker, and one that is cancelled in the queue never reaches it", async () => {
  const lane = new Lane({});
  expect(workers.started).toEqual([]);
  const [first, second] = ["a", "b", "c"].map((game) => ask(lane, game));
  await pass(100);
  second.cancel();
  await pass(0);
  expect([asked(), second.outcome]).toEqual([["a"], "cancelled"]);
  workers.waiting[0].end();
  await pass(5000);
  expect([asked(), first.outcome, terminated()]).toEqual([["a", "c"], "price of a", [false]]);
});

test("a cancelled call that ends within its grace keeps the worker, and its answer goes to nobody", async () => {
  const lane = new Lane({});
  const [stale, fresh] = [ask(lane, "a"), ask(lane, "b")];
  await pass(100);
  stale.cancel();
  await pass(1499);
  workers.waiting[0].end();
  await pass(5000);
  expect([stale.outcome, fresh.outcome]).toEqual(["cancelled", "waiting"]);
  workers.waiting[1].end();
  await pass(0);
  expect([fresh.outcome, terminated()]).toEqual(["price of b", [false]]);
});

test.each([
  ["a quick call after its grace", undefined, 1500],
  ["a call with news at once", () => {}, 0],
])("a new worker takes over from %s", async (_, onNews, milliseconds) => {
  const lane = new Lane({});
  const [stale] = [ask(lane, "a", onNews), ask(lane, "b")];
  await pass(100);
  stale.cancel();
  await pass(milliseconds);
  expect(terminated()).toEqual([true, false]);
  await pass(100);
  expect(asked()).toEqual(["a", "b"]);
});

test("news stops at a cancel", async () => {
  const news = [];
  const call = ask(new Lane({}), "a", (json) => news.push(json));
  await pass(100);
  workers.waiting[0].tell(1);
  call.cancel();
  workers.waiting[0].tell(2);
  expect(news).toEqual(["1"]);
});

test("a worker that falls silent for three minutes has failed", async () => {
  const onFailure = vi.fn();
  const call = ask(new Lane({ onFailure }), "a");
  await pass(179_000);
  expect(call.outcome).toBe("waiting");
  await pass(2000);
  expect(call.outcome).toContain("no answer for 180 seconds");
  expect(onFailure).toHaveBeenCalledOnce();
});
