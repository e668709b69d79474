/** What the note says of wins. */

import { listOf, paragraphOf } from "../../i18n/lists";
import type { Win, WinsEvent } from "../../protocol/types";
import { cycle } from "../../shared/cycle";
import type { Stage } from "../../stage/stage";
import { say as sayCascade } from "../cascade/messages";
import type { Meters } from "../feature";
import { say } from "./messages";

/** A longer sum is too small to read. */
const MOST_TERMS = 3;

export type CollectWin = Win & Required<Pick<Win, "collector" | "coins" | "running_totals">>;

export const isCollect = (win: Win): win is CollectWin => win.mode === "collect";

function describeCollect({ skin, money }: Stage, win: Win, multiplier: number): string {
  const [symbol, amount] = [skin.label(win.symbol), money(win.amount)];
  const factors = [...win.factors.map(({ factor }) => factor), multiplier].filter((factor) => factor !== 1);
  if (factors.length === 0) return say("collectWin", { symbol, count: win.count, amount });
  const sum = factors.reduce(
    (product, factor) => say("multiplied", { amount: product, factor }),
    money(win.plain_amount),
  );
  return say("multipliedCollectWin", { symbol, sum, amount });
}

/** Factors that add, as a sum. Null if there is none to write, or if more than they made the amount. */
function addedFactors({ factors_add, factors, plain_amount, amount }: Win): string | null {
  const terms = factors.map(({ factor }) => factor);
  const isWhole = plain_amount * terms.reduce((sum, term) => sum + term, 0) === amount;
  return factors_add && terms.length > 1 && isWhole ? terms.join(" + ") : null;
}

/** `multiplier` is the bonus's. */
export function describe(stage: Stage, win: Win, multiplier = 1): string {
  if (isCollect(win)) return describeCollect(stage, win, multiplier);
  const { mode, count, symbol, symbols = [symbol], line, ways, amount } = win;
  const names = listOf(symbols.map(stage.skin.label), "disjunction");
  const run = { count, symbol: names, amount: stage.money(amount) };
  if (line !== null) {
    const onLine = { ...run, line: line + 1 };
    const factors = addedFactors(win);
    if (factors) return say("addedLineWin", { ...onLine, plain: stage.money(win.plain_amount), factors });
    return say(win.from_right ? "rightLineWin" : "lineWin", onLine);
  }
  if (mode === "anywhere" || mode === "cluster") return say(`${mode}Win`, run);
  return ways > 1 ? say("waysWin", { ...run, ways }) : say("plainWin", run);
}

export function summarise(stage: Stage, { wins, amount, multiplier }: WinsEvent): string {
  if (wins.length === 1) return describe(stage, cycle(wins, 0), multiplier);
  return say(wins.every(isCollect) ? "collectWins" : "wins", {
    count: wins.length,
    amount: stage.money(amount),
  });
}

/** Only collects and chains are spoken. Other wins are left to the round's end, which speaks their sum. */
export function narrateWins({ wins, spin_win }: WinsEvent, { label, money }: Meters): string | null {
  if (spin_win !== undefined) return sayCascade("spokenWin", { amount: money(spin_win) });
  const spoken = wins
    .filter(isCollect)
    .map(({ symbol, count, amount }) =>
      say("spokenCollect", { symbol: label(symbol), count, amount: money(amount) }),
    );
  return paragraphOf(spoken) || null;
}

/** How the ways of a win, whose factors differ, add up to `amount`. */
export function working(
  stage: Stage,
  { count, symbol, ways, ways_by_factor = [] }: Win,
  amount: number,
): string {
  const run = { count, symbol: stage.skin.label(symbol), ways, amount: stage.money(amount) };
  if (ways_by_factor.length > MOST_TERMS) return say("partlyMultiplied", run);
  const terms = ways_by_factor.map(({ plain_amount, factor }) =>
    factor === 1
      ? stage.money(plain_amount)
      : say("multiplied", { amount: stage.money(plain_amount), factor }),
  );
  return say("working", { ...run, sum: terms.join(" + ") });
}
