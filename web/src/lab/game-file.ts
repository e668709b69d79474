/** The parts of a game file that the forms edit. Whether an edit is valid is for the maths to say. */

import * as v from "valibot";
import type { FileSymbols } from "../features/editor-fields";
import type { PayMode } from "../protocol/types";

export type Path = (string | number)[];
export type Weights = Record<string, number>;

/** What every kind of bonus shares. Its other keys are reached by the paths in its editor's fields. */
export interface Bonus {
  kind: string;
  reels?: string[][];
  steps?: Step[];
}

export interface Step {
  kind: "reveal" | "transform" | "upgrade" | "giant";
  symbol?: string;
  from?: string;
  to?: string;
  ladder?: string[];
  reels?: number[];
}

interface CountedPay {
  /** An entry for any mix of several has `symbols` instead. */
  symbol?: string;
  symbols?: string[];
  mode: PayMode;
  pay: Record<string, number>;
}

interface CollectPay {
  symbol: string;
  mode: "collect";
  of: string;
}

export interface GameFile {
  symbols: FileSymbols;
  reels?: string[][];
  reel_weights?: number[][];
  reel_counts?: Record<string, number[]> | Record<string, number>[];
  pays: (CountedPay | CollectPay)[];
  steps?: Step[];
  bonuses?: Record<string, Bonus>;
  modes?: Record<string, unknown>;
}

export type Change = (file: GameFile) => void;

/** What was typed in a field cannot be put in the file without losing something. */
export class UnusableEntry extends Error {}

export const MOST_BYTES = 4 * 1024 * 1024;
const LINE_WIDTH = 96;
/** A string in JSON, and the colon that makes it a key. */
const STRING = /"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?/g;
const TITLED = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.object({ name: v.string(), theme: v.optional(v.object({ title: v.optional(v.string()) })) }),
);

type Branch = Record<string | number, unknown>;

function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null;
}

/** Its objects keep their keys in the file's order, which is the order of the symbols and of the bonuses. */
export function parseFile(text: string): GameFile {
  // JavaScript sorts keys that are whole numbers, so each key is read with a mark in front.
  const marked = text.trim().replace(STRING, (string, key, colon) => (colon ? `"#${key}":` : string));
  return JSON.parse(marked, (_key, value) =>
    isBranch(value) && !Array.isArray(value)
      ? inOrder(Object.entries(value).map(([key, item]) => [key.slice(1), item]))
      : value,
  );
}

/** An object that keeps even "10" before "9". It has no prototype, so a key may be "constructor" or "__proto__". */
export function inOrder<Value>(entries: [string, Value][]): Record<string, Value> {
  const object = Object.setPrototypeOf(Object.fromEntries(entries), null);
  const keys = entries.map(([key]) => key);
  if (Object.keys(object).every((key, index) => key === keys[index])) return object;
  const ownKeys = (): string[] => [
    ...new Set([...keys.filter((key) => key in object), ...Object.keys(object)]),
  ];
  return new Proxy(object, { ownKeys });
}

/** What players see the game called. The text need not be valid. */
export function titleIn(text: string): string {
  const file = v.safeParse(TITLED, text);
  return (file.success && (file.output.theme?.title?.trim() || file.output.name)) || "Untitled";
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
