/** New symbols, which land from the start. */
import { copyOf, type Path, setAt, valueAt } from "../game-file";
import type { Offer } from "../schema/schema";
import { addPay } from "./pays";
import { withStacks } from "./stops";
import { editStrips, type ReelSet, reelSets, setCount } from "./strips";
import { freeName, heightsOf, type Work } from "./work";

/** Its multiples fall far apart, so each new symbol starts at a place of its own. */
const GOLDEN_RATIO = 0.618;

/** `wantedAt` is the setting that needs it, if any does. Gives its name. */
export function addSymbol(work: Work, offer: Offer, wantedAt: Path = []): string {
  const { file } = work;
  const name = freeName(offer.name ?? offer.title, file.symbols);
  setAt(file, ["symbols", name], copyOf(offer.start));
  if (offer.inView) for (const set of setsFor(work, wantedAt)) land(work, set, name, offer.inView);
  if (offer.pays) addPay(work, name);
  return name;
}

/** A bonus's own strips serve its own settings. A setting of the game does not reach a bonus that overrides it. */
function setsFor({ file, strips }: Work, wantedAt: Path): ReelSet[] {
  const sets = reelSets(file, strips);
  const own = sets.filter(({ owner }) => owner.length > 0 && `${owner}` === `${wantedAt.slice(0, 2)}`);
  if (own.length > 0 && !wantedAt.includes("trigger")) return own;
  return sets.filter(({ owner }) => !owner.length || !valueAt(file, [...owner, wantedAt[0] ?? ""]));
}

function land(work: Work, set: ReelSet, symbol: string, inView: number): void {
  const { file } = work;
  const [heights, stack] = [heightsOf(work), valueAt<number>(file, ["symbols", symbol, "stack"]) ?? 1];
  const stacksOn = (reel: number): number => {
    const stops = ((set.strips[reel]?.length ?? 0) * inView) / (heights[reel] ?? 1);
    return Math.max(1, Math.round(stops / stack));
  };
  const phase = (Object.keys(file.symbols).length * GOLDEN_RATIO) % 1;
  if (!set.isLaidOut)
    editStrips(file, set, (stops, reel) => withStacks(stops, symbol, stacksOn(reel), stack, phase));
  else for (const reel of set.strips.keys()) setCount(file, set, reel, symbol, stacksOn(reel) * stack);
}
