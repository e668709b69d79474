import { beforeEach, expect, test } from "vitest";
import { stubCanvas } from "../../../testing/fake-canvas";
import { label, money, Rehearsal } from "../../../testing/rehearsal";
import { COLLECT, METER, smallGame } from "../../../testing/small-games";
import { roundOf } from "../../../testing/tours";
import { narrate } from "../narration";

beforeEach(stubCanvas);

const collectsOf = ({ wins = [] }) => wins.filter(({ mode }) => mode === "collect");

async function before(tour, manner) {
  const { view, events } = roundOf(tour);
  const rehearsal = new Rehearsal(view, manner);
  return { rehearsal, event: await rehearsal.goTo(events, tour.has) };
}

/** What is written straight on the canvas in a cell, which is a collector's plate. */
function writtenIn(rehearsal, { col, row }) {
  const { x, y, width, height } = rehearsal.screen().cells[col][row];
  const isInside = (point) => point.x > x && point.x < x + width && point.y > y && point.y < y + height;
  const calls = rehearsal.drawing().map((call) => JSON.parse(call));
  return calls.find(
    ([name, text, point]) => name === "write" && text.startsWith("$") && isInside(point),
  )?.[1];
}

const PAID = {
  game: smallGame({}, { pays: [COLLECT] }),
  has: (event) => event.wins?.length === 2 && collectsOf(event).length === 2,
};
const METERED = {
  game: smallGame({ meter: METER, multiplier: 3 }, { pays: [COLLECT] }),
  scenario: "meter",
  has: ({ wins }) => wins?.length === 1 && wins[0].coins?.length > 1 && wins[0].factors.length > 0,
};

test.each([false, true])("each collector counts up to its own win, with reduced motion %s", async (calm) => {
  const { rehearsal, event } = await before(PAID, { calm });
  const seen = await rehearsal.watch(event, () =>
    event.wins.map(({ collector }) => writtenIn(rehearsal, collector)),
  );
  expect(seen[0]).toEqual([undefined, undefined]);
  expect(seen).toContainEqual(event.wins.map(({ amount }) => money(amount)));
  expect(rehearsal.stage.scene.note).toBe(`2 collectors win ${money(event.amount)}`);
});

test("the values are added up first, and then the meter and the bonus multiply them", async () => {
  const { rehearsal, event } = await before(METERED);
  const [{ collector, coins, running_totals, plain_amount, amount, factors }] = event.wins;
  const { factor } = factors[0];
  const seen = await rehearsal.watch(event, () => ({
    plate: writtenIn(rehearsal, collector),
    badge: rehearsal
      .drawing()
      .some((call) => call.includes(`["factorBadge",${factor},${rehearsal.stage.layout.symbol * 0.7}]`)),
  }));
  expect([running_totals[0], running_totals.at(-1)]).toEqual([coins[0].value, plain_amount]);
  expect(seen.find(({ badge }) => badge).plate).toBe(money(plain_amount));
  expect(seen.findLast(({ plate }) => plate).plate).toBe(money(amount));
  expect(rehearsal.stage.scene.note).toBe(
    `Bear collects ${money(plain_amount)} × ${factor} × 3 = ${money(amount)}`,
  );
});

test("a collect that only returns the stake makes no sound", async () => {
  const { rehearsal, event } = await before(PAID);
  await rehearsal.play([{ ...event, celebrate: false }]);
  expect(rehearsal.cues).toEqual([]);
});

test("collects are spoken, and other wins are not", () => {
  const wins = [{ mode: "line" }, { mode: "collect", symbol: "Bear", count: 2, amount: 400 }];
  expect(
    [wins, wins.slice(0, 1)].map((some) => narrate({ type: "wins", wins: some }, { money, label })),
  ).toEqual(["Bear collects 2 values and wins $4.00.", null]);
});
