/** The order in which games are shown off: a user's own, the featured, the classic, and the examples apart. */
import type { CatalogueEntry } from "../protocol/types";

const SHELVES = [undefined, "featured", "classic"];

export interface LineUp {
  best: CatalogueEntry[];
  examples: CatalogueEntry[];
}

export function lineUpOf(games: CatalogueEntry[]): LineUp {
  const on = (wanted: string | undefined): CatalogueEntry[] => games.filter(({ shelf }) => shelf === wanted);
  return { best: SHELVES.flatMap(on), examples: on("example") };
}
