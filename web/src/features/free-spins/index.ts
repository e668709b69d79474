import type { BonusFeature } from "../feature";
import { endPrize } from "./end-prize";
import { say } from "./messages";
import { meter, narrateMeter } from "./meter";
import { end, freeSpin, narrateStart, retrigger, start } from "./spins";

export const freeSpins: BonusFeature<
  "free_start" | "free_spin" | "retrigger" | "meter" | "end_prize" | "free_end"
> = {
  kind: "free_spins",
  announcement: () => say("spokenTrigger"),
  handlers: { free_start: start, free_spin: freeSpin, retrigger, meter, end_prize: endPrize, free_end: end },
  narrators: {
    free_start: narrateStart,
    free_spin: ({ number, spins_left: left, multiplier }, { win, money }) =>
      say(multiplier === 1 ? "spokenSpin" : "spokenMultipliedSpin", {
        number,
        left,
        multiplier,
        win: money(win),
      }),
    meter: narrateMeter,
    retrigger: ({ spins }) => say("spokenRetrigger", { spins }),
  },
  restingScreen: () => ({ spinsLeft: null, metered: null }),
  scenarios: () => ({
    retrigger: { icon: "spin", hint: say("retriggerHint") },
    meter: { icon: "meter", hint: say("meterHint") },
    nested: { icon: "nested", hint: say("nestedHint") },
  }),
};
