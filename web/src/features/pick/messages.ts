import { messages } from "../../i18n/messages";

export const say = messages("pick", {
  title: "PICK A PRIZE",
  detail: "{picks, plural, one {Open # box} other {Open # boxes}} and keep what you find",
  invitation: "{picks, plural, one {Open # box} other {Open # boxes}}",
  picksLeft: "PICKS LEFT",
  more: "{picks, plural, =0 {No picks left} other {Open # more}}",
  others: "The other boxes held these",
  button: "Open box {number}",
  spokenTrigger: "Bonus: Pick a prize.",
  spokenStart: "Open {picks} of the {boxes, plural, other {# boxes}}.",
  spokenPick: "The box holds {amount}. {picks, plural, one {# pick} other {# picks}} left.",
});
