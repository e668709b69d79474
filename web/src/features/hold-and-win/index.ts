import type { BonusFeature, EventType } from "../feature";
import { collect } from "./collect";
import { leave } from "./leave";
import { say } from "./messages";
import { respin, start } from "./respins";
import { special } from "./special";
import { unlock } from "./unlock";
import { narrateCoins, narrateSpecial, narrateUnlock } from "./wording";

export const holdAndWin: BonusFeature<Extract<EventType, `hold_${string}`>> = {
  kind: "hold_and_win",
  announcement: () => say("spokenTrigger"),
  handlers: {
    hold_start: start,
    hold_respin: respin,
    hold_special: special,
    hold_leave: leave,
    hold_unlock: unlock,
    hold_end: collect,
  },
  narrators: {
    hold_start: narrateCoins,
    hold_respin: narrateCoins,
    hold_special: narrateSpecial,
    hold_unlock: narrateUnlock,
  },
  restingScreen: () => ({ respinsLeft: null }),
  scenarios: () => ({
    "full-grid": { icon: "grid", hint: say("fullGridHint") },
    "no-new-coins": { icon: "hourglass", hint: say("noNewCoinsHint"), isDull: true },
    "last-respin-save": { icon: "heart", hint: say("lastRespinSaveHint") },
    jackpot: { icon: "crown", hint: say("jackpotHint") },
    special: { icon: "specialCoin", hint: say("specialHint") },
    unlock: { icon: "unlock", hint: say("unlockHint") },
  }),
};
