import {
  type BonusEditor,
  type Field,
  type Option,
  PAY_MODE_OPTIONS,
  type Table,
  weightedTable,
} from "../editor-fields";

/** The keys that decide which fields it has. */
interface FreeSpinsInFile {
  multiplier?: number | unknown[];
  retrigger?: string | object;
  meter?: { symbol: string };
}

const RETRIGGERS: Option[] = [
  ["trigger", "On the trigger"],
  ["any_win", "On any win"],
  ["none", "Never"],
];
const PAY_MODES: Option[] = [["", "As the paytable"], ...PAY_MODE_OPTIONS];

const LEVELS: Table = {
  type: "table",
  key: "levels",
  label: "Meter levels",
  item: "Level",
  columns: [
    { key: "count", name: "count", header: "Reached at" },
    { key: "spins", name: "spins", header: "Spins added", unset: "0" },
    { key: "multiplier", name: "multiplier", header: "Collects ×", unset: "1" },
  ],
  rowAfter: (last) => ({ ...last, count: (last?.count ?? 0) + 1 }),
};

function multiplierFields({ multiplier }: FreeSpinsInFile): Field[] {
  if (!Array.isArray(multiplier))
    return [{ type: "number", key: "multiplier", label: "Multiplier", unset: "1" }];
  return [
    weightedTable("multiplier", "Multipliers", "Multiplier", "factor"),
    { type: "toggle", key: "multiplier_each_spin", label: "Drawn for every spin", unset: false },
  ];
}

function retriggerField({ retrigger }: FreeSpinsInFile): Field {
  return typeof retrigger === "object"
    ? { type: "number by count", key: "retrigger", label: "Retrigger spins" }
    : { type: "choice", key: "retrigger", label: "Retrigger", options: RETRIGGERS, unset: "trigger" };
}

function meterFields({ meter }: FreeSpinsInFile): Field[] {
  return meter
    ? [{ type: "group", key: "meter", title: "Meter", symbol: meter.symbol, fields: [LEVELS] }]
    : [];
}

export default {
  kind: "free_spins",
  title: "Free spins",
  fields: (bonus: FreeSpinsInFile) => [
    { type: "number by count", key: "spins", label: "Spins" },
    ...multiplierFields(bonus),
    retriggerField(bonus),
    { type: "number", key: "most_spins", label: "Most spins", unset: "No limit", min: 1 },
    { type: "choice", key: "pay_mode", label: "Pay mode", options: PAY_MODES },
    { type: "toggle", key: "sticky_wilds", label: "Expanded wilds stick", unset: false },
    { type: "symbol weights", key: "expanding_symbol", label: "Expanding symbol" },
    ...meterFields(bonus),
    weightedTable("end_prize", "Closing prizes", "Closing prize", "prize"),
  ],
} satisfies BonusEditor;
