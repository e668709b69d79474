/** The parts of a game file that the forms edit. Whether an edit is valid is for the maths to say. */

import { isObject } from "../player/shapes";
import type { BonusKind, PayMode } from "../protocol/record";

export type Path = (string | number)[];
export type Weights = Record<string, number>;

export interface Bonus {
  kind: BonusKind;
  trigger: { symbol?: string; count?: number; chance?: number };
  symbol_weights?: Weights;
  coin_values?: number[];
  coin_value_weights?: number[];
  jackpots?: Record<string, number>;
  spins?: number | Record<string, number>;
  reels?: string[][];
  end_prize?: { prize: number; weight: number }[];
  prizes?: number[];
}

export interface Step {
  kind: "reveal" | "transform" | "upgrade";
  symbol?: string;
  weights?: Weights;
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
export const PAY_MODES: PayMode[] = ["line", "ways", "consecutive", "scatter"];
const LINE_WIDTH = 96;

type Branch = Record<string | number, unknown>;

function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null;
}

/** Its objects have no prototype, so that a symbol may be called "constructor" or "__proto__". */
export function parseFile(text: string): GameFile {
  return JSON.parse(text.trim(), (_key, value) =>
    isObject(value) ? Object.assign(Object.create(null), value) : value,
  );
}

export function valueAt(file: GameFile, path: Path): unknown {
  return path.reduce<unknown>((part, key) => (isBranch(part) ? part[key] : undefined), file);
}

/** Undefined removes the key, and removes an item from a list. */
export function setAt(file: GameFile, path: Path, value: unknown): void {
  const [parent, key] = [valueAt(file, path.slice(0, -1)), path.at(-1)];
  if (!isBranch(parent) || key === undefined) throw new Error(`The game file has no ${path.join(".")}.`);
  if (value !== undefined) parent[key] = value;
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else delete parent[key];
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
