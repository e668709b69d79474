/** Tiny games with short bonuses, whose numbers no tuning will change. */

const STRIP = ["Ace", "Star", "King", "Bear", "Pot", "Ten", "Pot", "King", "Ace", "Ten"];
const VALUES = [
  { prize: 1, weight: 2 },
  { prize: 3, weight: 1 },
];

export const COLLECT = { symbol: "Bear", mode: "collect", of: "Pot" };
export const METER = {
  symbol: "Bear",
  levels: [
    { count: 1, spins: 1, multiplier: 2 },
    { count: 3, spins: 1, multiplier: 5 },
  ],
};
export const FACTORS = [2, 3].map((factor) => ({ factor, weight: 1 }));

/** A step that always lands this giant. */
export const giantOf = (symbol, reels = [1, 2]) => ({ kind: "giant", reels, weights: { [symbol]: 1 } });

/** Three reels by two rows, with two free spins that have these keys. */
export function smallGame(free = {}, { pays = [], ...more } = {}) {
  return JSON.parse(
    JSON.stringify({
      format: 1,
      name: "Small",
      rows: 2,
      symbols: { Ace: {}, King: {}, Ten: {}, Bear: { wild: true }, Star: {}, Pot: { values: VALUES } },
      reels: [STRIP, STRIP, STRIP],
      paylines: [
        [0, 0, 0],
        [1, 1, 1],
      ],
      pays: [{ symbol: "Ace", mode: "line", pay: { 2: 1, 3: 4 } }, ...pays],
      bonuses: {
        free: {
          kind: "free_spins",
          trigger: { symbol: "Star", count: 3 },
          spins: 2,
          retrigger: "none",
          ...free,
        },
      },
      ...more,
    }),
  );
}

/** A game that is small to draw and quick to price. Its RTP is 1. */
export const FRUIT = {
  format: 1,
  name: "Fruit",
  rows: 1,
  symbols: { Bell: {}, Plum: {} },
  reels: Array(3).fill(["Bell", "Plum"]),
  paylines: [[0, 0, 0]],
  pays: [{ symbol: "Bell", mode: "line", pay: { 3: 8 } }],
};
