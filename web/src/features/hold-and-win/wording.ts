/** What is said of the specials, on the stage and to a screen reader. */

import type {
  HoldRespinEvent,
  HoldSpecialEvent,
  HoldStartEvent,
  HoldUnlockEvent,
} from "../../protocol/types";
import type { Meters } from "../feature";
import { coinAfter } from "./deeds";
import { say } from "./messages";

export function deedOf(event: HoldSpecialEvent, money: Meters["money"]): string {
  const { effect, targets, amount, factor } = event;
  return say(effect, { coins: targets.length, amount: money(amount), factor });
}

export function narrateCoins(event: HoldStartEvent | HoldRespinEvent, { money }: Meters): string {
  return say("spokenCoins", {
    coins: event.coins.length + (event.new_specials?.length ?? 0),
    total: money(event.total),
    respins: event.respins_left,
  });
}

export function narrateSpecial(event: HoldSpecialEvent, { money, label }: Meters): string {
  const isCollector = event.effect === "collect";
  return say(isCollector ? "spokenCollector" : "spokenSpecial", {
    name: label(event.symbol),
    deed: deedOf(event, money),
    total: money(isCollector ? coinAfter(event, event).value : event.total),
    respins: event.respins_left,
  });
}

export function narrateUnlock({ gained, respins_left: respins }: HoldUnlockEvent): string {
  return say("spokenUnlock", { rows: gained, respins });
}
