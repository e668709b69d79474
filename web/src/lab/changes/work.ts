import type { GameFile } from "../game-file";

/** A change in progress, which may touch many keys. */
export interface Work {
  file: GameFile;
  /** The base strips from before it began, which the maths may have laid out from counts. */
  strips: string[][];
  /** Sentences on what else it did, beyond what was asked. */
  notes: string[];
  /** It takes something away, so what depended on that may go too. */
  isRemoval?: boolean;
}

export type Rework = (work: Work) => void;

export function heightsOf({ file, strips }: Pick<Work, "file" | "strips">): number[] {
  const { rows, reels = strips } = file;
  return Array.isArray(rows) ? rows : reels.map(() => rows);
}

/** The name, or else the first of "Name2", "Name3"… that is free. */
export function freeName(name: string, taken: object = {}): string {
  let [free, number] = [name, 1];
  while (Object.hasOwn(taken, free)) free = `${name}${++number}`;
  return free;
}
