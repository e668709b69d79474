import type { BonusFeature } from "../feature";
import { endPrize } from "./end-prize";
import { say } from "./messages";
import { end, freeSpin, retrigger, start } from "./spins";

export const freeSpins: BonusFeature<"free_start" | "free_spin" | "retrigger" | "end_prize" | "free_end"> = {
  kind: "free_spins",
  announcement: () => say("spokenTrigger"),
  handlers: { free_start: start, free_spin: freeSpin, retrigger, end_prize: endPrize, free_end: end },
  narrators: {
    free_spin: ({ number, spins_left: left }, { win, money }) =>
      say("spokenSpin", { number, left, win: money(win) }),
    retrigger: ({ spins }) => say("spokenRetrigger", { spins }),
  },
  restingScreen: () => ({ spinsLeft: null }),
  scenarios: () => ({ retrigger: { icon: "spin", hint: say("retriggerHint") } }),
};
