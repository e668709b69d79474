import { expect, test } from "vitest";
import { gameText } from "../../../testing/maths";
import { money, Rehearsal } from "../../../testing/rehearsal";
import { COLLECT, FACTORS, METER, smallGame } from "../../../testing/small-games";
import { followRound, roundOf, testTours } from "../../../testing/tours";
import { narrate } from "../narration";
import { freeSpins } from ".";

function changes(event) {
  if (event.type === "free_start") return { spinsLeft: event.spins, metered: event.meter ? 0 : null };
  if (event.type === "meter") return { spinsLeft: event.spins_left, metered: event.count };
  if (event.type === "free_end") return { spinsLeft: null, metered: null, stuckReels: [] };
  return "spins_left" in event ? { spinsLeft: event.spins_left } : {};
}

testTours(
  [freeSpins],
  [
    {
      game: "sticky-wilds",
      scenario: "retrigger",
      types: ["free_start", "free_spin", "expand", "retrigger", "free_end"],
    },
    { game: "spin-while-you-win", scenario: "bonus", types: ["retrigger", "end_prize"] },
    {
      game: smallGame({ spins: 1, meter: METER, multiplier: FACTORS }, { pays: [COLLECT] }),
      scenario: "meter",
      types: ["meter"],
      has: ({ wins }) => wins?.some(({ collector, factors }) => collector && factors.length > 0),
    },
  ],
  changes,
);

test("a bonus that follows starts from the board that triggered it", async () => {
  const game = JSON.parse(gameText("free-spins-and-pick"));
  game.bonuses.chests.trigger = { chance: 0.99 };
  const round = roundOf({ game, scenario: "bonus:free", types: ["wins", "free_end", "pick_end"] });
  const picked = (event, before) => (event.type === "pick" ? [...before.picked, event.amount] : []);
  await followRound(round, (event, before) => ({ ...changes(event), picked: picked(event, before) }), {
    speed: "turbo",
  });
});

test("the multiplier's counter appears when it is needed, and stays", async () => {
  const rehearsal = new Rehearsal(roundOf({ game: "sticky-wilds" }).view, { speed: "instant" });
  await rehearsal.play([{ type: "free_start", spins: 3, multiplier: 1 }]);
  expect(rehearsal.reads("ALL WINS")).toBe(false);
  for (const multiplier of [2, 1]) {
    await rehearsal.play([{ type: "free_spin", number: 1, spins_left: 2, multiplier }]);
    expect(rehearsal.reads(`×${multiplier}`)).toBe(true);
  }
});

test("it is spoken", () => {
  expect(narrate({ type: "free_spin", number: 2, spins_left: 8, multiplier: 1 }, { win: 150, money })).toBe(
    "Free spin 2, 8 left. Won so far: $1.50.",
  );
  expect([1, 5].map((spins) => narrate({ type: "retrigger", spins }, {}))).toEqual([
    "1 more free spin.",
    "5 more free spins.",
  ]);
});

test("the paid spin's board comes back if the last free spin would look like an unpaid win", async () => {
  const { view, events } = roundOf({ game: "sticky-wilds", scenario: "bonus" });
  const rehearsal = new Rehearsal(view, { speed: "instant" });
  const trigger = events.findIndex(({ type }) => type === "trigger");
  await rehearsal.play(events.slice(0, trigger));
  const { grid } = rehearsal.screen();
  await rehearsal.play([{ ...events[trigger], board_returns: true }, ...events.slice(trigger + 1)]);
  expect(rehearsal.screen().grid).toEqual(grid);
});
