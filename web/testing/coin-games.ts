/** Tiny hold-and-win games, and rounds of them in which a test says what lands. */

import { callMaths } from "./maths";

const only = (prize, more) => [{ prize, weight: 1, ...more }];

export const SPECIALS = {
  Life: { effect: "extra_respin" },
  Payer: { effect: "pay", values: only(2), most: 1 },
  Beacon: { effect: "pay", values: only(1), persistent: true, targets: 2 },
  Tripler: { effect: "multiply", factor: 3, values: only(0) },
  Collector: { effect: "collect", values: only(4) },
};

/** Three reels of two rows. At the first stops the board is `start`, which begins the bonus. */
export function coinGame({
  specials = SPECIALS,
  start = [
    ["Coin", "Coin"],
    ["Ten", "Ace"],
    ["Ace", "Ten"],
  ],
  values = only(1),
  ...hold
} = {}) {
  const names = Object.keys(specials);
  const plain = { wild_replace: false };
  return {
    format: 1,
    name: "Tiny",
    rows: 2,
    symbols: {
      Ace: {},
      Ten: {},
      Coin: { ...plain, values },
      ...Object.fromEntries(names.map((name) => [name, plain])),
    },
    reels: start.map((column) => [...column, "Ten", "Ace", "Ten"]),
    paylines: [[0, 0, 0]],
    pays: [{ symbol: "Ace", mode: "line", pay: { 3: 5 } }],
    bonuses: {
      hold: {
        kind: "hold_and_win",
        trigger: { symbol: "Coin", count: 2 },
        respins: 1,
        symbol_weights: { Coin: 1, Ten: 20, ...Object.fromEntries(names.map((name) => [name, 1])) },
        specials: names.map((symbol) => ({ symbol, ...specials[symbol] })),
        ...hold,
      },
    },
  };
}

/** Its plain coins leave, once a collector has gathered them. */
export function leavingGame(more) {
  const specials = { Strike: { effect: "collect", persistent: true, values: only(4) } };
  return coinGame({ specials, coins_stay: false, ...more });
}

/** Each respin is a list of `[symbol, col, row]`. The bet is 100. */
export function scriptedRound(file, ...respins) {
  const game = JSON.stringify(file);
  const script = {
    stops: [0, 0, 0],
    respins: respins.map((cells) => cells.map(([symbol, col, row]) => ({ symbol, col, row }))),
  };
  const { events, win } = callMaths("play", { game, script, bet: 100, seed: "1" });
  return { view: callMaths("describe", { game }), events, win };
}
