// @vitest-environment happy-dom
/** The forms, on games with valued symbols, special coins and richer free spins. */
import { fireEvent } from "@testing-library/preact";
import { expect, test } from "vitest";
import { choose, enter, expectGame, field, open, press, type } from "../../testing/lab-page";
import { COLLECT, FACTORS, giantOf, METER, smallGame } from "../../testing/small-games";

test("the paytable edits a symbol's values, and leaves a collect entry with no amounts", async () => {
  const game = await open({ ...smallGame(), pays: [COLLECT, ...smallGame().pays] });
  expect([field("Bear pay for 3"), field("Bear collects").value]).toEqual([undefined, "Pot"]);
  enter("Pot value 2", 20);
  enter("Pot value 2 jackpot", "Mini");
  enter("Pot value 1 jackpot", "Tiny");
  type("Pot value 1 jackpot", "");
  press("Add a value to Pot values");
  choose("Add a pay", "Bear");
  const { values } = game.symbols.Pot;
  values.splice(1, 1, { prize: 20, weight: 1, jackpot: "Mini" }, { prize: 20, weight: 1 });
  await expectGame({ ...game, pays: [...game.pays, { symbol: "Bear", mode: "line", pay: { 2: 1, 3: 4 } }] });
});

test("free spins have fields for their tables, their meter and their own steps", async () => {
  const keys = {
    multiplier: FACTORS,
    retrigger: { 2: 1 },
    meter: METER,
    expanding_symbol: { Ace: 1 },
    steps: [giantOf("King")],
  };
  const game = await open(smallGame(keys, { pays: [COLLECT] }), "Bonuses");
  enter("Multiplier 2", 7);
  fireEvent.click(field("Drawn for every spin"));
  enter("Retrigger for 2", 2);
  enter("Most spins", 6);
  enter("Meter level 2 multiplier", 4);
  press("Add a level to meter levels");
  enter("Expanding symbol: Ace", 2);
  enter("Step 1 giant: King", 3);
  const { free } = game.bonuses;
  free.multiplier[1].factor = 7;
  free.meter.levels.splice(
    1,
    1,
    { count: 3, spins: 1, multiplier: 4 },
    { count: 4, spins: 1, multiplier: 4 },
  );
  free.steps[0].weights.King = 3;
  Object.assign(free, {
    multiplier_each_spin: true,
    retrigger: { 2: 2 },
    most_spins: 6,
    expanding_symbol: { Ace: 2 },
  });
  await expectGame(game);
});

test("hold-and-win has fields for its reels' weights, its unlocks and its specials", async () => {
  const hold = {
    kind: "hold_and_win",
    trigger: { symbol: "Pot", reels: 3 },
    symbol_weights: [
      { Pot: 1, Ten: 9 },
      { Star: 1, Ten: 9 },
      { Pot: 1, Ten: 9 },
    ],
    weights_by_coins: { 5: { Pot: 1, Ten: 30 } },
    unlock: [5],
    prizes_by_coins: { 7: 10 },
    specials: [{ symbol: "Star", effect: "multiply", factor: 2, values: [{ prize: 1, weight: 1 }] }],
  };
  const game = await open(smallGame({}, { bonuses: { hold } }), "Bonuses");
  expect([field("Coin 1 value"), field("Trigger count")]).toEqual([undefined, undefined]);
  enter("Trigger reels", 2);
  enter("Respun cell: Pot on reel 2", 2);
  enter("From 5 coins: Ten", 40);
  enter("Row unlock count 1", 6);
  enter("Prize for 7", 12);
  enter("Special 1 factor", 3);
  enter("Special 1 most held", 1);
  enter("Special 1 value 1", 2);
  hold.trigger.reels = 2;
  hold.symbol_weights[1].Pot = 2;
  hold.weights_by_coins[5].Ten = 40;
  Object.assign(hold, { unlock: [6], prizes_by_coins: { 7: 12 } });
  Object.assign(hold.specials[0], { factor: 3, most: 1, values: [{ prize: 2, weight: 1 }] });
  await expectGame({ ...game, bonuses: { hold } });
});
