import { messages } from "../../i18n/messages";

export const say = messages("freeSpins", {
  title: "{spins, plural, one {# FREE SPIN} other {# FREE SPINS}}",
  atNoCost: "The reels spin at no cost",
  multiplied: "Every win pays ×{multiplier}",
  spinsLeft: "SPINS LEFT",
  allWins: "ALL WINS",
  multiplier: "×{multiplier}",
  spin: "Free spin {number}",
  retriggered: "The free spins are triggered again",
  earned: "A win earns another spin",
  moreSpins: "{spins, plural, one {+# FREE SPIN} other {+# FREE SPINS}}",
  added: "+{spins}",
  closingPrize: "CLOSING PRIZE",
  paid: "{spins, plural, one {# FREE SPIN PAID} other {# FREE SPINS PAID}}",
  spokenTrigger: "Bonus: Free spins.",
  spokenSpin: "Free spin {number}, {left} left. Won so far: {win}.",
  spokenRetrigger: "{spins, plural, one {# more free spin} other {# more free spins}}.",
  retriggerHint: "The bonus grows longer",
});
