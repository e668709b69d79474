/** One spin, paid or free: its reels land, its symbols change, and its wins are paid. */

import type { Feature } from "../feature";
import { expand } from "./expand";
import { fill } from "./fill";
import { giant } from "./giant";
import { land } from "./landing";
import { say } from "./messages";
import { change } from "./steps";
import { narrateWins } from "./win-words";
import { wins } from "./wins";

export const spin: Feature<
  "spin" | "reveal" | "transform" | "upgrade" | "giant" | "expand" | "fill" | "wins"
> = {
  handlers: { spin: land, reveal: change, transform: change, upgrade: change, giant, expand, fill, wins },
  narrators: {
    spin: ({ ways }) => (ways === undefined ? null : say("spokenWays", { ways })),
    giant: ({ symbol }, { label }) => say("spokenGiant", { symbol: label(symbol) }),
    fill: ({ symbol, reels }, { label }) => say("spokenFill", { symbol: label(symbol), reels: reels.length }),
    wins: narrateWins,
  },
};
