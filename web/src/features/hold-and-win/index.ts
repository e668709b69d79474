import type { BonusFeature, EventOf, Meters } from "../feature";
import { collect } from "./collect";
import { say } from "./messages";
import { respin, start } from "./respins";

function narrateCoins(event: EventOf<"hold_start" | "hold_respin">, { money }: Meters): string {
  return say("spokenCoins", {
    coins: event.coins.length,
    total: money(event.total),
    respins: event.respins_left,
  });
}

export const holdAndWin: BonusFeature<"hold_start" | "hold_respin" | "hold_end"> = {
  kind: "hold_and_win",
  announcement: () => say("spokenTrigger"),
  handlers: { hold_start: start, hold_respin: respin, hold_end: collect },
  narrators: { hold_start: narrateCoins, hold_respin: narrateCoins },
  restingScreen: () => ({ respinsLeft: null }),
  scenarios: () => ({
    "full-grid": { icon: "grid", hint: say("fullGridHint") },
    "no-new-coins": { icon: "hourglass", hint: say("noNewCoinsHint"), isDull: true },
    "last-respin-save": { icon: "heart", hint: say("lastRespinSaveHint") },
    jackpot: { icon: "crown", hint: say("jackpotHint") },
  }),
};
