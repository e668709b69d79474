/** The parts of a game file that the forms edit. Whether an edit is valid is for the maths to say. */

import type { PayMode } from "../protocol/types";

export type Path = (string | number)[];
export type Weights = Record<string, number>;

/** What every kind of bonus shares. Its other keys are reached by the paths in its editor's fields. */
export interface Bonus {
  kind: string;
  reels?: string[][];
}

export interface Step {
  kind: "reveal" | "transform" | "upgrade";
  symbol?: string;
  from?: string;
  to?: string;
  ladder?: string[];
}

export interface GameFile {
  symbols: Record<string, unknown>;
  reels?: string[][];
  reel_weights?: number[][];
  reel_counts?: Record<string, number[]> | Record<string, number>[];
  pays: { symbol: string; mode: PayMode; pay: Record<string, number> }[];
  steps?: Step[];
  bonuses?: Record<string, Bonus>;
}

export type Change = (file: GameFile) => void;

export const MOST_BYTES = 4 * 1024 * 1024;
const LINE_WIDTH = 96;

type Branch = Record<string | number, unknown>;

function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null;
}

/** Its objects have no prototype, so that a symbol may be called "constructor" or "__proto__". */
export function parseFile(text: string): GameFile {
  return JSON.parse(text.trim(), (_key, value) =>
    isBranch(value) && !Array.isArray(value) ? Object.assign(Object.create(null), value) : value,
  );
}

/** The caller names the type: the forms only ever see a file whose shape the maths has accepted. */
export function valueAt<Value>(file: GameFile, path: Path): Value | undefined {
  const value = path.reduce<unknown>((part, key) => (isBranch(part) ? part[key] : undefined), file);
  return value as Value | undefined;
}

/** Undefined removes the key, and removes an item from a list. */
export function setAt(file: GameFile, path: Path, value: unknown): void {
  const [parent, key] = [valueAt(file, path.slice(0, -1)), path.at(-1)];
  if (!isBranch(parent) || key === undefined) throw new Error(`The game file has no ${path.join(".")}.`);
  if (value !== undefined) parent[key] = value;
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else delete parent[key];
}

export function removing(path: Path): Change {
  return (file) => setAt(file, path, undefined);
}

export function changed(text: string, change: Change): string {
  const file = parseFile(text);
  change(file);
  return `${laidOut(file, "")}\n`;
}

/** Short things and plain lists stay on one line, as in the shipped files. */
function laidOut(value: unknown, indent: string): string {
  if (!isBranch(value)) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const [open, close] = isList ? "[]" : "{}";
  const inner = `${indent}  `;
  const items = Object.entries(value).map(
    ([key, item]) => (isList ? "" : `${JSON.stringify(key)}: `) + laidOut(item, inner),
  );
  const flat = `${open}${items.join(", ")}${close}`;
  if (flat.length <= LINE_WIDTH || (isList && !value.some(isBranch))) return flat;
  return `${open}\n${items.map((item) => inner + item).join(",\n")}\n${indent}${close}`;
}
