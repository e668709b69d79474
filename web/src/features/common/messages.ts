import { messages } from "../../i18n/messages";

export const say = messages("bonus", {
  totalWin: "TOTAL WIN",
  win: "BONUS WIN",
  paid: "The bonus paid {amount}",
  maxReached: "Max win reached: the round stops here",
  over: "The bonus is over",
});
