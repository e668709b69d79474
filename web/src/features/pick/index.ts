import type { BonusFeature } from "../feature";
import { say } from "./messages";
import { end, open, start } from "./picks";

export const pick: BonusFeature<"pick_start" | "pick" | "pick_end"> = {
  kind: "pick",
  announcement: () => say("spokenTrigger"),
  handlers: { pick_start: start, pick: open, pick_end: end },
  narrators: {
    pick_start: ({ picks, boxes }) => say("spokenStart", { picks, boxes }),
    pick: ({ amount, picks_left: picks }, { money }) => say("spokenPick", { amount: money(amount), picks }),
  },
  restingScreen: () => ({ picked: [] }),
};
