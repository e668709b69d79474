import { messages } from "../../i18n/messages";

export const say = messages("walkingWilds", {
  title: "WALKING WILDS",
  explanation: "Each wild walks, and each step is a free respin",
  respins: "RESPINS",
  step: "The wilds step, and the reels respin",
  paid: "RESPINS PAID {amount}",
  spokenTrigger: "Bonus: Walking wilds.",
});
