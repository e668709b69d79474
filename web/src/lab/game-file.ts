/** The parts of a game file that the forms edit. Whether an edit is valid is for the maths to say. */

import * as v from "valibot";
import type { PayMode } from "../protocol/types";

export type Path = (string | number)[];

export interface Trigger {
  symbol?: string;
  count?: number;
  reels?: number;
}

export interface CountedPay {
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

/** The keys that hand-made controls read. All the rest are reached through the schema. */
export interface GameFile {
  rows: number | number[];
  symbols: Record<string, Record<string, unknown>>;
  reels?: string[][];
  reel_counts?: Record<string, number[]> | Record<string, number>[];
  paylines?: number[][];
  credits?: number;
  pays: (CountedPay | CollectPay)[];
  bonuses?: Record<string, { trigger: Trigger }>;
}

export type Change = (file: GameFile) => void;

/** What was typed or asked for cannot be put in the file without losing something. */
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

export function isBranch(value: unknown): value is Branch {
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

/** Undefined removes the key, and removes an item from a list. An object that is missing on the way is made. */
export function setAt(file: GameFile, path: Path, value: unknown): void {
  const [owner, key] = [path.slice(0, -1), path.at(-1)];
  if (valueAt(file, owner) === undefined && typeof key === "string") {
    if (value === undefined) return;
    setAt(file, owner, inOrder([]));
  }
  const parent = valueAt(file, owner);
  if (!isBranch(parent) || key === undefined) throw new Error(`The game file has no ${path.join(".")}.`);
  if (value !== undefined) parent[key] = value;
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else delete parent[key];
}

export function removing(path: Path): Change {
  return (file) => setAt(file, path, undefined);
}

/** Moves an entry of a list or an object by so many places. */
export function moving(path: Path, by: number): Change {
  return (file) => {
    const owner = valueAt<Branch>(file, path.slice(0, -1)) ?? {};
    const entries = Object.entries(owner);
    const from = entries.findIndex(([key]) => key === String(path.at(-1)));
    entries.splice(Math.max(0, from + by), 0, ...entries.splice(from, 1));
    setAt(file, path.slice(0, -1), Array.isArray(owner) ? entries.map(([, item]) => item) : inOrder(entries));
  };
}

/** The entry keeps its place. */
export function withKeyRenamed(table: object, from: string, to: string): object {
  return inOrder(Object.entries(table).map(([key, item]) => [key === from ? to : key, item]));
}

/** Unlike `structuredClone`, it keeps the order of keys. */
export function copyOf<Value>(value: Value): Value {
  return parseFile(JSON.stringify(value)) as Value;
}

export function isWithin(path: Path, outer: Path): boolean {
  return outer.every((key, index) => key === path[index]);
}

export function changed(text: string, change: Change): string {
  const file = parseFile(text);
  change(file);
  return textOf(file);
}

export function textOf(file: GameFile): string {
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
