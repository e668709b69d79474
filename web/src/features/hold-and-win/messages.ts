import { messages } from "../../i18n/messages";

export const say = messages("holdAndWin", {
  title: "HOLD & WIN",
  detail: "Coins stay. {respins, plural, one {# respin} other {# respins}} to land more.",
  respins: "RESPINS",
  coins: "COINS",
  held: "{held} / {cells}",
  fillToWin: "Fill every cell to win {prize}",
  everyCoinPays: "Every coin pays its value",
  lastRespin: "LAST RESPIN",
  collecting: "Collecting the coins",
  filled: "Every cell is filled!",
  jackpot: "{name} JACKPOT",
  spokenTrigger: "Bonus: Hold and win.",
  spokenCoins:
    "{coins, plural, one {# coin} other {# coins}} held, worth {total}. {respins, plural, one {# respin} other {# respins}} left.",
  fullGridHint: "A coin in every cell",
  noNewCoinsHint: "The respins run out at once",
  lastRespinSaveHint: "A coin at the last chance",
  jackpotHint: "Won and collected",
});
