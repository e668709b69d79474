import { beforeEach, expect, test } from "vitest";
import { stubCanvas } from "../../../testing/fake-canvas";
import { label, Rehearsal } from "../../../testing/rehearsal";
import { giantOf, smallGame } from "../../../testing/small-games";
import { roundOf } from "../../../testing/tours";
import { narrate } from "../narration";

beforeEach(stubCanvas);

const isType =
  (wanted) =>
  ({ type }) =>
    type === wanted;

/** The sides of the pictures of a symbol that are drawn sharp and with no value. */
function sidesOf(rehearsal, symbol) {
  const pictures = rehearsal.drawing().map((call) => JSON.parse(call)[1]);
  return pictures
    .filter((picture) => picture?.[0] === "symbol" && picture[1] === symbol)
    .map(([, , side]) => side);
}

const giantsOf = (rehearsal, symbol) =>
  sidesOf(rehearsal, symbol).filter((side) => side > rehearsal.stage.layout.symbol).length;
const valuesOn = (rehearsal) => rehearsal.drawing().filter((call) => call.includes("valuedCoin")).length;

function paidSpin(steps, has, manner) {
  const round = roundOf({ game: smallGame({}, { steps, bonuses: {} }), has });
  const rehearsal = new Rehearsal(round.view, manner);
  rehearsal.startRound();
  return { ...round, rehearsal };
}

test.each([false, true])(
  "values that a giant covers are never seen, with reduced motion %s",
  async (calm) => {
    const hidesValues = ({ type, coins }) =>
      type === "spin" && coins.length > 0 && coins.every(({ col }) => col > 0);
    const { rehearsal, events } = paidSpin([giantOf("King")], hidesValues, { calm });
    for (const event of events.slice(0, 2))
      expect(await rehearsal.watch(event, () => valuesOn(rehearsal))).toEqual([0]);
    expect([giantsOf(rehearsal, "King"), rehearsal.screen().grid]).toEqual([1, events[1].grid]);
  },
);

test("a giant stays whole through its win, and goes when the reels next spin", async () => {
  const { rehearsal, events } = paidSpin([giantOf("Ace")], isType("wins"));
  const wins = await rehearsal.goTo(events, isType("wins"));
  expect(await rehearsal.watch(wins, () => giantsOf(rehearsal, "Ace"))).toEqual([1]);
  await rehearsal.play([{ ...events[0], giants: undefined }]);
  expect(giantsOf(rehearsal, "Ace")).toBe(0);
});

test("a giant coin lands with no value, and breaks into one a cell", async () => {
  const { rehearsal, events } = paidSpin(
    [giantOf("Pot")],
    ({ type, coins }) => type === "giant" && coins.length === 4,
  );
  await rehearsal.play(events.slice(0, 1));
  expect([giantsOf(rehearsal, "Pot"), valuesOn(rehearsal)]).toEqual([1, 0]);
  await rehearsal.play(events.slice(1, 2));
  expect([giantsOf(rehearsal, "Pot"), valuesOn(rehearsal)]).toEqual([0, 4]);
});

test("a step before a giant leaves it whole, and one after it breaks it up", async () => {
  const change = (from, to) => ({ kind: "transform", from, to });
  const steps = [change("Ace", "Ten"), giantOf("King"), change("King", "Ten")];
  const isHidden = ({ type, cells }, index) =>
    index === 1 && type === "transform" && cells.some(({ col }) => col > 0);
  const { rehearsal, events } = paidSpin(steps, isHidden);
  await rehearsal.play(events.slice(0, 3));
  expect(giantsOf(rehearsal, "King")).toBe(1);
  await rehearsal.play(events.slice(3, 4));
  expect([giantsOf(rehearsal, "King"), sidesOf(rehearsal, "Ten").length >= 4]).toEqual([0, true]);
});

test("a later giant covers its part of an earlier one", async () => {
  const { rehearsal, events } = paidSpin([giantOf("King", [0, 1, 2]), giantOf("Ten", [1])]);
  await rehearsal.play(events.slice(0, 3));
  expect([sidesOf(rehearsal, "King").length, sidesOf(rehearsal, "Ten").length]).toEqual([2, 1]);
});

test("a giant is still there after a bonus that its free spin started", async () => {
  const game = smallGame({ steps: [giantOf("King")], starts: ["hold"] });
  game.bonuses.hold = {
    kind: "hold_and_win",
    trigger: { symbol: "Pot", count: 1 },
    symbol_weights: { Ten: 99, Pot: 1 },
  };
  const { view, events } = roundOf({ game, scenario: "nested" });
  const free = events.findIndex(isType("free_start"));
  const rehearsal = new Rehearsal(view, { speed: "instant" });
  const end = await rehearsal.goTo(events, ({ type }, index) => type === "hold_end" && index > free);
  expect(giantsOf(rehearsal, "King")).toBe(0);
  await rehearsal.play([end]);
  expect(giantsOf(rehearsal, "King")).toBe(1);
});

test("it is spoken", () => {
  expect(narrate({ type: "giant", symbol: "King" }, { label })).toBe("Giant King.");
});
