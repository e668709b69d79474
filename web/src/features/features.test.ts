import { expect, test } from "vitest";
import { money, Rehearsal } from "../../testing/rehearsal";
import { giantOf, smallGame } from "../../testing/small-games";
import { roundOf, testTours } from "../../testing/tours";
import { speak } from "../i18n/language";
import { narrate } from "./narration";
import { roundWith } from "./round";
import { scenarioLook } from "./showcase";
import { spin } from "./spin";

const bonusCounters = (event) => {
  if (event.type === "free_end") return { spinsLeft: null, stuckReels: [] };
  return "spins_left" in event || event.type === "free_start"
    ? { spinsLeft: event.spins_left ?? event.spins }
    : {};
};

testTours(
  [spin, roundWith([])],
  [
    {
      game: "mystery-ways",
      scenario: "bonus",
      types: ["spin", "trigger", "round_end", "wins", "transform", "upgrade", "reveal"],
    },
    { game: "sticky-wilds", scenario: "big-win", types: ["expand"] },
    {
      game: smallGame({ spins: 1, steps: [giantOf("Ace")], expanding_symbol: { Ace: 1 } }),
      scenario: "bonus",
      types: ["fill", "giant"],
    },
  ],
  bonusCounters,
);

function spinning(manner) {
  const { view, events } = roundOf({ game: "hold-and-win" });
  const rehearsal = new Rehearsal(view, manner);
  rehearsal.startRound();
  return { rehearsal, landing: events[0] };
}

test("the reels spin until the record comes, and then stop from left to right", async () => {
  const { rehearsal, landing } = spinning();
  await rehearsal.frameAt(5000);
  void rehearsal.show(landing);
  const stages = new Set();
  for (let time = 5000; time < 9000; time += 50) {
    await rehearsal.frameAt(time);
    stages.add(rehearsal.screen().spinningReels.join(""));
  }
  expect([...stages]).toEqual(["01234", "1234", "234", "34", "4", ""]);
});

test.each([true, false])("spinning reels are drawn still just when reduced motion is %s", async (calm) => {
  const { rehearsal } = spinning({ calm });
  await rehearsal.frameAt(500);
  const before = rehearsal.drawing().join();
  await rehearsal.frameAt(530);
  expect(rehearsal.drawing().join() === before).toBe(calm);
});

test("a skip hurries one event, and a big win's sum is still seen", async () => {
  const { rehearsal, landing } = spinning();
  rehearsal.skip();
  await rehearsal.play([landing]);
  expect(rehearsal.stage.clock.hurried).toBe(false);

  const start = rehearsal.now;
  void rehearsal.show({
    type: "round_end",
    win: 2000,
    tier: "big",
    thresholds: [{ tier: "big", win: 1500 }],
  });
  rehearsal.skip();
  await rehearsal.frameAt(start + 500);
  expect(["BIG", "WIN", "$20.00"].map((text) => rehearsal.reads(text))).toEqual([true, true, true]);
  await rehearsal.frameAt(start + 900);
  expect(rehearsal.stage.curtain).toBeNull();
});

test("the stage comes to rest after a round, and gleams only then", async () => {
  const { rehearsal, landing } = spinning();
  await rehearsal.play([landing]);
  await rehearsal.frameAt(rehearsal.now + 5000);
  rehearsal.idle();
  expect(rehearsal.stage.moving).toBe(false);
  await rehearsal.play([{ type: "round_end", win: 0, tier: "none", thresholds: [] }]);
  expect(rehearsal.stage.moving).toBe(false);
  rehearsal.idle();
  expect(rehearsal.stage.moving).toBe(true);
});

test("an event with no handler is an error", async () => {
  await expect(spinning().rehearsal.show({ type: "avalanche" })).rejects.toThrow(
    'The stage cannot show an event of type "avalanche".',
  );
});

test("the canvas speaks the language chosen", async ({ onTestFinished }) => {
  onTestFinished(() => speak());
  speak({ tag: "de", name: "Deutsch", messages: { "freeSpins.spinsLeft": "ÜBRIG" } });
  const { rehearsal } = spinning({ speed: "instant" });
  await rehearsal.play([{ type: "free_start", spins: 3, multiplier: 1 }]);
  expect([rehearsal.reads("ÜBRIG"), rehearsal.reads("SPINS LEFT")]).toEqual([true, false]);
});

test.each([
  [0, "none", "No win. Balance $9.00."],
  [50, "return", "Returned $0.50. Balance $9.00."],
  [250, "win", "Win $2.50. Balance $9.00."],
])("a round that wins %i is spoken", (win, tier, words) => {
  expect(narrate({ type: "round_end", win, tier }, { balance: 900, money })).toBe(words);
});

test("what no feature knows is passed over in speech, and has a plain tile in Showcase", () => {
  expect(narrate({ type: "spin" }, {})).toBeNull();
  expect(scenarioLook("eclipse:total")).toEqual({ icon: "star", hint: "" });
});

test("a fault in drawing fails the round's event, or its next; between rounds it is told once", async () => {
  const { rehearsal, landing } = spinning();
  const [fault, told] = [new Error("The brush broke."), []];
  rehearsal.theatre.onFault = (error) => told.push(error);
  const shown = rehearsal.show(landing);
  rehearsal.spoil(fault);
  await expect(shown).rejects.toBe(fault);

  rehearsal.startRound();
  rehearsal.spoil(fault);
  await expect(rehearsal.show(landing)).rejects.toBe(fault);
  expect(told).toEqual([]);

  rehearsal.abandonRound();
  for (let frame = 0; frame < 3; frame++) rehearsal.spoil(fault);
  expect(told).toEqual([fault]);
});
