/** Changes to the paytable as a whole. */
import type { PayMode } from "../../protocol/types";
import type { CountedPay, GameFile } from "../game-file";
import { filledTo } from "./paylines";
import { heightsOf, type Work } from "./work";

/** These count cells, and not reels. */
export const AREA_MODES: string[] = ["anywhere", "cluster"];
const USUAL_LINES = 20;

function countedPays({ pays }: GameFile): CountedPay[] {
  return pays.filter((entry) => "pay" in entry);
}

/** The entries of the symbols that pay in the ordinary way, the best first. */
export function ordinaryPays(file: GameFile): CountedPay[] {
  const best = ({ pay }: CountedPay): number => Math.max(...Object.values(pay));
  return countedPays(file)
    .filter(({ symbol, mode }) => symbol !== undefined && mode !== "scatter" && !file.symbols[symbol]?.wild)
    .toSorted((a, b) => best(b) - best(a));
}

export function usualMode(file: GameFile): PayMode {
  return ordinaryPays(file)[0]?.mode ?? (file.paylines?.length ? "line" : "ways");
}

function lowestPay(work: Work): CountedPay["pay"] {
  return { ...(ordinaryPays(work.file).at(-1)?.pay ?? { [heightsOf(work).length]: 1 }) };
}

/** As the lowest symbol pays. One that pays already, or that wilds do not stand in for, pays as a scatter. */
export function addPay(work: Work, symbol: string): void {
  const { file } = work;
  const modes = countedPays(file).flatMap((entry) => (entry.symbol === symbol ? [entry.mode] : []));
  const isScatter = modes.includes(usualMode(file)) || file.symbols[symbol]?.wild_replace === false;
  if (!isScatter || modes.includes("scatter"))
    file.pays.push({ symbol, mode: usualMode(file), pay: lowestPay(work) });
  else file.pays.push({ symbol, mode: "scatter", pay: { [Math.min(3, heightsOf(work).length)]: 1 } });
}

/** Of the best symbols, and of one more than the last mix. */
export function addMix(work: Work): void {
  const { file } = work;
  const size = Math.max(1, ...countedPays(file).map(({ symbols = [] }) => symbols.length)) + 1;
  const names = new Set([
    ...ordinaryPays(file).flatMap(({ symbol }) => symbol ?? []),
    ...Object.keys(file.symbols),
  ]);
  file.pays.push({ symbols: [...names].slice(0, size), mode: "line", pay: lowestPay(work) });
}

/** Every entry of the usual mode takes this one, and paylines come or go with it. */
export function setUsualMode(work: Work, mode: PayMode): void {
  const { file, notes } = work;
  const before = usualMode(file);
  for (const entry of countedPays(file)) if (entry.mode === before) entry.mode = mode;
  if (mode === "line" && !file.paylines?.length) {
    file.paylines = filledTo([], USUAL_LINES, heightsOf(work));
    notes.push(`The game now has ${file.paylines.length} paylines.`);
  } else if (file.paylines?.length && countedPays(file).every((entry) => entry.mode !== "line")) {
    file.credits ??= file.paylines.length;
    delete file.paylines;
    notes.push(`The paylines are gone, and the bet is ${file.credits} credits.`);
  }
}

/** A run that filled the reels pays twice as much for one more. */
export function fitPaysToReels(file: GameFile, before: number, reels: number): void {
  for (const { mode, pay } of countedPays(file)) {
    const [top, isRun] = [pay[before], mode !== "scatter"];
    if (AREA_MODES.includes(mode) || top === undefined) continue;
    if (reels > before && (isRun || !Object.keys(pay).some((count) => Number(count) > before)))
      pay[reels] ??= 2 * top;
    if (reels > before) continue;
    delete pay[before];
    if (Object.keys(pay).length === 0) pay[reels] = top;
  }
}
