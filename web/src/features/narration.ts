/** What a screen reader is told of a round. */
import type { BonusKind, RoundEvent } from "../protocol/record";

/** The meters once the event has been shown, in minor units. */
export interface Meters {
  win: number;
  balance: number;
  money(minorUnits: number): string;
}

const BONUS_NAMES: Record<BonusKind, string> = {
  hold_and_win: "Hold and win",
  free_spins: "Free spins",
  pick: "Pick a prize",
  walking_wilds: "Walking wilds",
};

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Null for an event that is not worth interrupting for. */
export function narrate(event: RoundEvent, { win, balance, money }: Meters): string | null {
  switch (event.type) {
    case "trigger":
      return `Bonus: ${BONUS_NAMES[event.kind]}.`;
    case "hold_start":
    case "hold_respin": {
      const held = `${counted(event.coins.length, "coin")} held, worth ${money(event.total)}`;
      return `${held}. ${counted(event.respins_left, "respin")} left.`;
    }
    case "free_spin":
      return `Free spin ${event.number}, ${event.spins_left} left. Won so far: ${money(win)}.`;
    case "retrigger":
      return `${counted(event.spins, "more free spin")}.`;
    case "pick_start":
      return `Open ${event.picks} of the ${event.boxes} boxes.`;
    case "pick":
      return `The box holds ${money(event.amount)}. ${counted(event.picks_left, "pick")} left.`;
    case "round_end": {
      const verb = event.tier === "return" ? "Returned" : "Win";
      const result = event.win === 0 ? "No win" : `${verb} ${money(event.win)}`;
      return `${result}. Balance ${money(balance)}.`;
    }
    default:
      return null;
  }
}
