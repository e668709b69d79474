/** One spin, paid or free: its reels land, its symbols change, and its wins are paid. */

import type { Feature } from "../feature";
import { expand } from "./expand";
import { land } from "./landing";
import { change } from "./steps";
import { wins } from "./wins";

export const spin: Feature<"spin" | "reveal" | "transform" | "upgrade" | "expand" | "wins"> = {
  handlers: { spin: land, reveal: change, transform: change, upgrade: change, expand, wins },
};
