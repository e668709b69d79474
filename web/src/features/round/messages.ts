import { messages } from "../../i18n/messages";

export const say = messages("round", {
  trigger: "Bonus!",
  // A celebration's headline has two lines: the first is the larger.
  big: "BIG\nWIN",
  mega: "MEGA\nWIN",
  epic: "EPIC\nWIN",
  max: "MAX\nWIN",
  maxTimes: "{times, number}× THE BET",
  spokenMax: "Max win! {win}. The round stops here. Balance {balance}.",
  maxWinHint: "The round stops at the cap",
  spokenNoWin: "No win. Balance {balance}.",
  spokenReturn: "Returned {win}. Balance {balance}.",
  spokenWin: "Win {win}. Balance {balance}.",
  bonusHint: "From trigger to payout",
  bigWinHint: "Count-up and celebration",
});
