/**
 * How the lab edits a kind of bonus. A kind describes its fields as data, in the default export of `editor.ts`
 * in its folder. The lab finds those files by name; the game page must never import one.
 */
import type { BonusKind, PayMode } from "../protocol/types";

export interface BonusEditor {
  kind: BonusKind;
  title: string;
  /** Without the trigger, which every kind has. A function fits them to the bonus as the file has it. */
  fields: Field[] | ((bonus: never, symbols: FileSymbols) => Field[]);
}

export type FileSymbols = Record<string, { values?: unknown }>;

/** Each names its place by `key`, inside the part of the game file that is being edited. */
export type Field =
  | NumberSetting
  | NumberByCount
  | Choice
  | Toggle
  | SymbolWeights
  | Table
  | NumberList
  | Coins
  | Group
  | Remark;

export interface NumberSetting {
  type: "number";
  key: string;
  label: string;
  /** What a missing value means. With it, emptying the field removes the value. */
  unset?: string;
  min?: number;
  max?: number;
}

/** One number, or one for each count in a table of counts. */
export interface NumberByCount {
  type: "number by count";
  key: string;
  label: string;
}

/** The value "" removes the setting. */
export type Option = [value: string, words: string];

export interface Choice {
  type: "choice";
  key: string;
  label: string;
  options: Option[];
  unset?: string;
}

export interface Toggle {
  type: "toggle";
  key: string;
  label: string;
  unset: boolean;
}

/** A weight under each symbol's name, or a list of those with one for each reel. */
export interface SymbolWeights {
  type: "symbol weights";
  key: string;
  label: string;
}

export interface Column {
  key: string;
  /** After the row's name, it names the cell: "Level 2 spins". */
  name: string;
  header: string;
  /** What a missing value means. With it, emptying the cell removes the value. */
  unset?: string;
  isText?: boolean;
}

export type TableRow = Record<string, number>;

/** A list of objects. Where they have a `weight`, each one's chance is shown. */
export interface Table {
  type: "table";
  key: string;
  label: string;
  /** What one of them is called. */
  item: string;
  columns: Column[];
  rowAfter(last: TableRow | undefined): TableRow;
}

/** Fields for a part further in, under a heading. */
export interface Group {
  type: "group";
  key: string;
  /** Its place in the list or the object at `key`, if it is one of several. */
  index?: string | number;
  title?: string;
  /** Shown before the title. */
  symbol?: string;
  fields: Field[];
}

/** Says where to edit what has no field here. */
export interface Remark {
  type: "remark";
  key: string;
  text: string;
}

export interface NumberList {
  type: "number list";
  key: string;
  /** What one of them is called. */
  item: string;
  /** Each must be greater than the one before. */
  rises?: boolean;
}

/** A list of values at `key`, with a list of their weights, and the value of each jackpot under its name. */
export interface Coins {
  type: "coins";
  key: string;
  weightsKey: string;
  jackpotsKey: string;
  /** The values that the maths takes when the file gives none. */
  unset: number[];
}

/** A list of `{[valueKey], weight}`, of which one is drawn. */
export function weightedTable(key: string, label: string, item: string, valueKey: string): Table {
  const columns = [
    { key: valueKey, name: "", header: item },
    { key: "weight", name: "weight", header: "Weight" },
  ];
  return { type: "table", key, label, item, columns, rowAfter: () => ({ [valueKey]: 1, weight: 1 }) };
}

/** The values that a coin draws from, any of which may be a jackpot. */
export function valuesTable(key: string, item: string): Table {
  const table = weightedTable(key, `${item}s`, item, "prize");
  const jackpot = { key: "jackpot", name: "jackpot", header: "Jackpot", isText: true };
  return { ...table, columns: [...table.columns, jackpot] };
}

const PAY_MODES: PayMode[] = ["line", "ways", "consecutive", "anywhere", "cluster", "scatter"];

export const PAY_MODE_OPTIONS = PAY_MODES.map((mode): Option => [mode, mode]);
