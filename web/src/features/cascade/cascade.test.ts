import { expect, test } from "vitest";
import { boardGame } from "../../../testing/board-games";
import { label, money, Rehearsal } from "../../../testing/rehearsal";
import { roundOf, testTours } from "../../../testing/tours";
import { narrate } from "../narration";
import { cascades } from ".";

const TUMBLE = boardGame("tumble");
const CLUSTER = boardGame("cluster");
const chainAt = (multiplier) => ({ multiplier, spinWin: 0, bombFactor: 1 });
const isType = (wanted) => (event) => event.type === wanted;

let beneath = {};
function changes(event, { multiplier, spinWin, bombFactor }) {
  if (event.type === "free_start") beneath = { multiplier, spinWin, bombFactor };
  const byType = {
    spin: () => chainAt(event.cascade_multiplier),
    cascade: () => ({ multiplier: event.multiplier }),
    wins: () => ({ spinWin: event.spin_win }),
    bombs: () => ({ spinWin: event.spin_win, bombFactor: event.factor }),
    free_start: () => ({ spinsLeft: event.spins, ...chainAt(event.cascade_multipliers[0]) }),
    free_end: () => ({ spinsLeft: null, ...beneath }),
  };
  return { ...("spins_left" in event && { spinsLeft: event.spins_left }), ...byType[event.type]?.() };
}

testTours(
  [cascades],
  [
    { game: TUMBLE, scenario: "bonus", types: ["cascade", "bombs"] },
    { game: CLUSTER, scenario: "cascade", types: ["cascade"] },
    { game: { ...CLUSTER, name: "Capped", max_win: 5 }, scenario: "max-win", types: ["wins"] },
  ],
  changes,
);

async function at(round, has, manner) {
  const { view, events } = roundOf({ has, ...round });
  const rehearsal = new Rehearsal(view, manner);
  rehearsal.startRound();
  return [rehearsal, await rehearsal.goTo(events, has), events];
}

test.each([
  ["a rising multiplier", CLUSTER, ["MULTIPLIER", "SPIN WIN"]],
  ["bombs", TUMBLE, ["MULTIPLIER", "SPIN WIN"]],
  ["both", { ...TUMBLE, cascade: { multipliers: [1, 2] } }, ["MULTIPLIER", "BOMBS", "SPIN WIN"]],
  ["neither", { ...CLUSTER, cascade: {} }, ["SPIN WIN"]],
  ["no cascades", boardGame("anywhere"), []],
])("a game with %s has the counters that it needs, even at rest", (_case, game, labels) => {
  const rehearsal = new Rehearsal(roundOf({ game }).view);
  expect(["MULTIPLIER", "BOMBS", "SPIN WIN"].filter((text) => rehearsal.reads(text))).toEqual(labels);
});

test("a kept multiplier stays on show from one free spin to the next", async () => {
  const isKept = (event) => event.type === "spin" && event.cascade_multiplier > 1;
  const [rehearsal, spin] = await at({ game: TUMBLE, scenario: "bonus" }, isKept);
  const seen = await rehearsal.watch(spin, () => rehearsal.reads(`×${spin.cascade_multiplier}`));
  expect(seen).toEqual([true]);
});

test("each board of a chain sounds higher, and takes no longer than two seconds or so", async () => {
  const { view, events } = roundOf({ game: CLUSTER, scenario: "cascade", has: ({ board }) => board === 5 });
  const rehearsal = new Rehearsal(view);
  rehearsal.startRound();
  for (const event of events) await rehearsal.watch(event, () => null);
  const bursts = rehearsal.cues.filter(([, cue]) => cue === "cascade");
  expect(bursts.map(([, , step]) => step)).toEqual([...events.filter(isType("cascade")).keys()]);
  expect(Math.max(...bursts.slice(1).map(([time], index) => time - bursts[index][0]))).toBeLessThan(2200);
});

test("bombs show the win, then its sum with their factor, and then what it comes to", async () => {
  const [rehearsal, event] = await at(
    { game: TUMBLE },
    (each) => each.type === "bombs" && each.bombs.length > 1,
  );
  const { plain_amount: plain, factor, amount, bombs } = event;
  const texts = [
    `${money(plain)} × ${bombs[0].factor}`,
    `${money(plain)} × ${factor}`,
    money(plain + amount),
  ];
  const seen = await rehearsal.watch(event, () => texts.find((text) => rehearsal.reads(text)));
  expect(seen.filter(Boolean)).toEqual(texts);
});

test("a chain that returns no more than the stake has no tune or sparks", async () => {
  const isQuiet = (event) => event.type === "wins" && !event.celebrate;
  const [rehearsal, wins, events] = await at({ game: CLUSTER }, isQuiet);
  const isLit = () => rehearsal.stage.particles.busy || rehearsal.stage.board.acts.size > 0;
  expect(await rehearsal.watch(wins, isLit)).toEqual([false]);
  const burst = await rehearsal.watch(events[events.indexOf(wins) + 1], () => [
    rehearsal.reads("shard"),
    isLit(),
  ]);
  expect(burst.find(([isShattered]) => isShattered)).toEqual([true, false]);
  expect(rehearsal.cues.map(([, cue]) => cue)).not.toContain("win");
});

test.each([
  [{ type: "cascade", board: 2, multiplier: 1 }, "Cascade 1."],
  [{ type: "cascade", board: 3, multiplier: 4 }, "Cascade 2. Wins pay times 4."],
  [{ type: "wins", wins: [], spin_win: 150 }, "This spin has won $1.50."],
  [
    { type: "bombs", plain_amount: 150, factor: 7, spin_win: 1050 },
    "Bombs multiply $1.50 by 7. This spin has won $10.50.",
  ],
])("%j is spoken", (event, words) => {
  expect(narrate(event, { money, label })).toBe(words);
});
