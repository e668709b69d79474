/** Cascades: what follows a board that has paid, until one does not. */

import type { Feature } from "../feature";
import { bombs } from "./bombs";
import { cascade } from "./cascade";
import { say } from "./messages";

export const cascades: Feature<"cascade" | "bombs"> = {
  handlers: { cascade, bombs },
  narrators: {
    cascade: ({ board, multiplier }) =>
      say(multiplier === 1 ? "spoken" : "spokenMultiplied", { number: board - 1, multiplier }),
    bombs: ({ plain_amount, factor, spin_win }, { money }) =>
      say("spokenBombs", { amount: money(plain_amount), factor, win: money(spin_win) }),
  },
  restingScreen: () => ({ multiplier: null, spinWin: null, bombFactor: null }),
  scenarios: () => ({ cascade: { icon: "cascade", hint: say("hint") } }),
};
