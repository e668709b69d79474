/** Edits to the sets of strips in a game file: the base game's, and those of bonuses and modes. */
import { copyOf, type GameFile, inOrder, type Path, setAt, UnusableEntry, valueAt } from "../game-file";
import { children, type Part, properties, rootOf } from "../schema/parts";
import { grouped } from "../view/numbers";
import { type Stop, withCount } from "./stops";

export const MOST_STOPS = 2000;

export interface ReelSet {
  /** The game, bonus or mode that has them. */
  owner: Path;
  strips: string[][];
  /** The file has `reel_counts` and no strips, and the maths has laid these out. */
  isLaidOut: boolean;
}

/** An owner with no strips of its own has the base game's. */
export function reelSetOf(file: GameFile, owner: Path, laidOut: string[][]): ReelSet {
  const strips = valueAt<string[][]>(file, [...owner, "reels"]);
  if (!strips && owner.length > 0) return reelSetOf(file, [], laidOut);
  return { owner, strips: strips ?? laidOut, isLaidOut: !strips };
}

/** The game, and each bonus and mode that may have strips of its own. */
export function stripOwners(file: GameFile): Part[] {
  const root = rootOf(file);
  const named = children(root).flatMap((part) => (part.hints.defines ? children(part) : []));
  return [root, ...named].filter((part) => properties(part).some(({ hints }) => hints.control === "strips"));
}

/** Those that the file gives, with the base game's first. */
export function reelSets(file: GameFile, laidOut: string[][]): ReelSet[] {
  const owners = stripOwners(file).filter(({ path }) => !path.length || valueAt(file, [...path, "reels"]));
  return owners.map(({ path }) => reelSetOf(file, path, laidOut));
}

/** Every table of weights for these strips. A mode may weight the base strips. */
function weightsOn(file: GameFile, { owner }: ReelSet): number[][][] {
  const users = stripOwners(file).filter(({ path }) => `${reelSetOf(file, path, []).owner}` === `${owner}`);
  return users.flatMap(({ path }) => {
    const weights = valueAt<number[][]>(file, [...path, "reel_weights"]);
    return weights ? [weights] : [];
  });
}

/** Weights stay with their stops. A stop of a new symbol has the reel's middling weight. */
export function editStrips(
  file: GameFile,
  set: ReelSet,
  edit: (stops: Stop[], reel: number) => Stop[],
): void {
  const path = [...set.owner, "reels"];
  const before = valueAt<string[][]>(file, path) ?? [];
  const after = before.map((strip, reel) =>
    edit(
      strip.map((symbol, place) => ({ symbol, place })),
      reel,
    ),
  );
  for (const table of weightsOn(file, set)) {
    for (const [reel, stops] of after.entries()) {
      const weights = table[reel] ?? [];
      const middling = weights.toSorted((a, b) => a - b)[Math.floor((weights.length - 1) / 2)] || 1;
      table[reel] = stops.map(({ place = -1 }) => weights[place] ?? middling);
    }
  }
  setAt(
    file,
    path,
    after.map((stops) => stops.map(({ symbol }) => symbol)),
  );
}

/** `reel_counts` is a list by reel, or an object by symbol. */
export function laidOutCountPath(file: GameFile, reel: number, symbol: string): Path {
  return ["reel_counts", ...(Array.isArray(file.reel_counts) ? [reel, symbol] : [symbol, reel])];
}

export function setCount(file: GameFile, set: ReelSet, reel: number, symbol: string, count: number): void {
  if (!Number.isInteger(count) || count < 0 || count > MOST_STOPS) {
    throw new UnusableEntry(`A count is a whole number from 0 to ${grouped(MOST_STOPS)}.`);
  }
  if (set.isLaidOut) setLaidOutCount(file, set, reel, symbol, count);
  else editStrips(file, set, (stops, each) => (each === reel ? withCount(stops, symbol, count) : stops));
}

function setLaidOutCount(file: GameFile, set: ReelSet, reel: number, symbol: string, count: number): void {
  const path = laidOutCountPath(file, reel, symbol);
  const [list, noStops] = [path.slice(0, -1), set.strips.map(() => 0)];
  if (!valueAt(file, list)) setAt(file, list, noStops);
  setAt(file, path, count);
}

/** Strips that were laid out from counts are written into the file. */
export function fixStrips(file: GameFile, laidOut: string[][]): void {
  file.reels ??= copyOf(laidOut);
  delete file.reel_counts;
}

export function setStop(file: GameFile, set: ReelSet, reel: number, stop: number, symbol: string): void {
  if (set.isLaidOut) fixStrips(file, set.strips);
  setAt(file, [...set.owner, "reels", reel, stop], symbol);
}

/** The base strips give way to their counts. */
export function keepOnlyCounts(file: GameFile): void {
  const { reels = [] } = file;
  const countsOf = (symbol: string): number[] => reels.map((strip) => countOf(strip, symbol));
  file.reel_counts ??= inOrder(Object.keys(file.symbols).map((symbol) => [symbol, countsOf(symbol)]));
  delete file.reels;
}

export function countOf(strip: string[], symbol: string): number {
  return strip.filter((name) => name === symbol).length;
}
