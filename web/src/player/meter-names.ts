import { messages } from "../i18n/messages";

/** The meters and the marks of a round have the same names on the page, in History and in a picture. */
export const sayMeter = messages("meter", {
  balance: "Balance",
  bet: "Bet",
  stake: "Stake",
  win: "Win",
  lines: "Lines",
  showcase: "Showcase",
  replay: "Replay",
  showcaseReplay: "Showcase replay",
});
