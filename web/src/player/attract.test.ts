/** The attract loop: what it shows, and when it may come back. */
import { describe, expect, test } from "vitest";
import {
  eventsOf,
  FakeStorage,
  GAMES,
  OPENING_BALANCE,
  open,
  pass,
  stepTo,
  visit,
} from "../../testing/player";

const FIVE_MINUTES = 300_000;

/** The loop is on, and a visitor has just taken over. */
async function handedOver(address = "") {
  const page = await open(`?attract&speed=normal${address}`);
  page.attract.handOver();
  await pass();
  return page;
}

test("shows each game in turn, moves no money, and hands over the game on show", async () => {
  const { attract, director, slot, ends, account, stage } = await open("?attract");
  await pass(2400);
  expect(ends).toMatchObject(Array(3).fill({ kind: "attract", balance: OPENING_BALANCE }));
  expect(eventsOf({ events: stage.shown.map(({ event }) => event) }, "trigger")).not.toEqual([]);
  attract.handOver();
  await pass();
  expect([director.kind.value, account.save.history]).toEqual(["idle", []]);
  expect(location.search).toContain(`game=${GAMES[1].id}`);
  expect((await slot.spin()).game_hash).toBe(GAMES[1].view.game_hash);
});

test("comes back 45 seconds after the last touch, until it is turned off", async () => {
  const { attract, director } = await open("?attract&speed=normal");
  attract.handOver();
  await pass(40_000);
  attract.waitUntilLeftAlone();
  await pass(44_999);
  expect(director.kind.value).toBe("idle");
  await pass(1);
  expect(director.kind.value).toBe("attract");
  attract.turnOff();
  await pass(100_000);
  expect(director.kind.value).toBe("idle");
});

test("waits for autoplay", async () => {
  const { attract, autoplay, director } = await open("?attract&speed=normal&seed=1");
  attract.handOver();
  await pass(44_000);
  autoplay.start({ count: 500, lossLimit: null, winLimit: null });
  await pass(2000);
  expect(director.kind.value).toBe("autoplay");
  autoplay.stop();
  await pass(45_000);
  expect(director.kind.value).toBe("attract");
});

test("leaves a dialog to its reader, and closes it only after five still minutes", async () => {
  const { director } = await handedOver();
  director.openDialog({ name: "rules" });
  await pass(FIVE_MINUTES - 1);
  expect([director.kind.value, director.dialog.value]).toEqual(["idle", { name: "rules" }]);
  await pass(1);
  expect([director.kind.value, director.dialog.value]).toEqual(["attract", null]);
});

test("leaves a pick to its player, and pays it only after five still minutes", async () => {
  const { director, controls, ends } = await handedOver("&game=free-spins-and-pick");
  controls.showcase("bonus:chests");
  await pass(FIVE_MINUTES);
  expect(director.onStage.value).toEqual({ kind: "round", step: "playing" });
  await pass(2000);
  expect([director.kind.value, ends.filter(({ kind }) => kind === "showcase").length]).toEqual([
    "attract",
    1,
  ]);
});

test("never breaks into a recording", async () => {
  const { director } = await handedOver();
  const recording = director.run("choice", { kind: "recording" }, async (turn) => {
    await turn.pause(2 * FIVE_MINUTES);
    return turn.stopped.aborted;
  });
  await pass(2 * FIVE_MINUTES + 45_000);
  expect([await recording, director.kind.value]).toEqual([false, "attract"]);
});

test("lets a bonus that a reload cut short play out first", async () => {
  const storage = new FakeStorage();
  await stepTo((await open("?player=ann", { storage })).slot, "trigger", { scenario: "bonus", seed: 1 });
  const { director, stage, ends } = visit("?player=ann&attract&speed=normal", { storage });
  await pass(30_000);
  expect([ends.map(({ kind }) => kind), stage.shown.at(-1).speed]).toEqual([["showcase"], "normal"]);
  await pass(45_000);
  expect(director.kind.value).toBe("attract");
});

test("keeps to the host's game when embedded, and to its stake", async () => {
  const { attract, cabinet, posted } = await open(`?attract&embed=1&game=${GAMES[1].id}&lines=7&bet=70`);
  await pass(10_000);
  attract.handOver();
  await pass();
  expect(posted.filter(({ type }) => type === "round_end").length).toBeGreaterThan(4);
  expect(new Set(posted.map(({ game }) => game))).toEqual(new Set([GAMES[1].id]));
  expect(cabinet.stake.value).toEqual({ bet: 70, lines: 7 });
});

describe("with shelves", () => {
  const shelved = (...shelves) => GAMES.map((game, index) => ({ ...game, shelf: shelves[index] }));

  test.each([
    [
      "leads with the featured, and leaves out examples",
      "",
      shelved("classic", "example", "featured"),
      [2, 0, 2],
    ],
    [
      "starts from a game that the address names",
      `&game=${GAMES[0].id}`,
      shelved("classic", "classic", "featured"),
      [0, 1, 2],
    ],
    ["keeps a user's own game first", "", shelved(undefined, "classic", "featured"), [0, 2, 1]],
    ["shows examples if they are all there is", "", shelved("example", "example", "example"), [0, 1, 2]],
  ])("it %s", async (_name, address, games, order) => {
    const { stage, rounds } = visit(`?attract${address}`, { games });
    const shown = [];
    rounds.news.on("started", () => shown.push(games.findIndex(({ view }) => view === stage.view)));
    await pass(6000);
    expect(shown.slice(0, 6)).toEqual(order.flatMap((index) => [index, index]));
  });
});
