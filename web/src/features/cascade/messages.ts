import { messages } from "../../i18n/messages";

export const say = messages("cascade", {
  spinWin: "SPIN WIN",
  multiplier: "MULTIPLIER",
  bombs: "BOMBS",
  factor: "×{factor, number}",
  bombsMultiply:
    "{count, plural, one {The bomb multiplies} other {# bombs multiply}} the win by {factor, number}",
  total: "{count, plural, one {# cascade pays} other {# cascades pay}} {amount}",
  keptPromise: "The multiplier rises with every cascade, and never resets",
  bombsPromise: "Bombs multiply the win of their spin",
  risingPromise: "Cascades raise the multiplier",
  spoken: "Cascade {number}.",
  spokenMultiplied: "Cascade {number}. Wins pay times {multiplier, number}.",
  spokenWin: "This spin has won {amount}.",
  spokenBombs: "Bombs multiply {amount} by {factor, number}. This spin has won {win}.",
  hint: "A long chain of wins",
});
