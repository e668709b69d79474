/** Changes to the board's size, which reach every key that the schema ties to a reel or a row. */
import { copyOf, isBranch, setAt } from "../game-file";
import { ancestors, everyPart, isPerReel, keysOf, type Part, rootOf } from "../schema/parts";
import { withoutRepeats } from "./paylines";
import { fitPaysToReels } from "./pays";
import { prune } from "./pruning";
import { heightsOf, type Rework, type Work } from "./work";

/** A new reel copies the last, and it is the last that goes. */
export function settingReels(reels: number): Rework {
  return (work) => {
    for (let now = heightsOf(work).length; now !== reels; now += Math.sign(reels - now)) {
      fitPaysToReels(work.file, now, now + Math.sign(reels - now));
    }
    for (const part of everyPart(rootOf(work.file))) {
      const { value, hints, path } = part;
      if (hints.counts === "reels") setAt(work.file, path, Math.min(Number(value), reels));
      if (!isPerReel(part) || !Array.isArray(value)) continue;
      while (value.length < reels) value.push(copyOf(value.at(-1)));
      value.length = reels;
    }
    prune(work, ({ hints, value }) => hints.counts === "reel index" && Number(value) >= reels);
    dropRepeatedLines(work);
  };
}

/** One height for all reels, or one for each. */
export function settingRows(rows: number | number[]): Rework {
  return (work) => {
    const before = heightsOf(work);
    work.file.rows = rows;
    const after = heightsOf(work);
    for (const part of everyPart(rootOf(work.file))) {
      const heightIn = (heights: number[]): number => heights[reelOf(part)] ?? Math.min(...heights);
      if (part.hints.counts === "row index")
        setAt(work.file, part.path, Math.min(Number(part.value), heightIn(after) - 1));
      if (keysOf(part) === "height") fitHeights(part, heightIn(before), heightIn(after));
    }
    work.isRemoval = true;
    if (work.file.paylines?.length && Math.max(...after) > Math.max(...before))
      work.notes.push("No payline crosses the new row yet. Draw some, or fill to more lines.");
    dropRepeatedLines(work);
  };
}

/** -1 for a part that is of all reels. */
function reelOf(part: Part): number {
  return Number([part, ...ancestors(part)].find(({ parent }) => parent && isPerReel(parent))?.key ?? -1);
}

/** Reels that could be as tall as the board still can. */
function fitHeights({ value: weights }: Part, before: number, most: number): void {
  if (!isBranch(weights)) return;
  const tooTall = Object.keys(weights).filter((height) => Number(height) > most);
  const weight = weights[tooTall[0] ?? before];
  for (const height of tooTall) delete weights[height];
  if (weight !== undefined) weights[most] ??= weight;
}

function dropRepeatedLines({ file, notes }: Work): void {
  const [before, lines] = [file.paylines?.length ?? 0, withoutRepeats(file.paylines ?? [])];
  if (lines.length === before) return;
  file.paylines = lines;
  notes.push(`Some paylines became the same, so ${lines.length} of ${before} are left.`);
}
