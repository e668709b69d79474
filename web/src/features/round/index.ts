/** What holds a round together: the trigger of each bonus, whatever its kind, and the end. */

import type { BonusKind, RoundEndEvent } from "../../protocol/types";
import type { BonusFeature, Feature, Meters } from "../feature";
import { roundEnd } from "./end";
import { say } from "./messages";
import { trigger } from "./trigger";

function narrateEnd({ win, tier, max_win }: RoundEndEvent, { balance, money }: Meters): string {
  const amounts = { win: money(win), balance: money(balance) };
  if (win === 0) return say("spokenNoWin", amounts);
  if (max_win && tier !== "return") return say("spokenMax", amounts);
  return say(tier === "return" ? "spokenReturn" : "spokenWin", amounts);
}

export function roundWith(bonuses: BonusFeature<never>[]): Feature<"trigger" | "round_end"> {
  const bonusOf = (kind: BonusKind): BonusFeature<never> | undefined =>
    bonuses.find((each) => each.kind === kind);
  return {
    handlers: {
      trigger: (stage, event) =>
        trigger(stage, bonusOf(event.kind)?.quietTrigger ? { ...event, cells: [] } : event),
      round_end: roundEnd,
    },
    narrators: {
      trigger: ({ kind }) => bonusOf(kind)?.announcement() ?? say("trigger"),
      round_end: narrateEnd,
    },
    scenarios: () => ({
      bonus: { icon: "star", hint: say("bonusHint") },
      "big-win": { icon: "trophy", hint: say("bigWinHint") },
      "max-win": { icon: "crown", hint: say("maxWinHint") },
    }),
  };
}
