import type { BonusFeature } from "../feature";
import { say } from "./messages";
import { end, join, start, walk } from "./walk";

export const walkingWilds: BonusFeature<"walk_start" | "walk" | "walk_join" | "walk_end"> = {
  kind: "walking_wilds",
  announcement: () => say("spokenTrigger"),
  // Walkers come often, and mark themselves.
  quietTrigger: true,
  handlers: { walk_start: start, walk, walk_join: join, walk_end: end },
  restingScreen: () => ({ walkers: [] }),
};
