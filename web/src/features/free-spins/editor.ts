import { type BonusEditor, type Option, PAY_MODE_OPTIONS } from "../editor-fields";

const RETRIGGERS: Option[] = [
  ["trigger", "On the trigger"],
  ["any_win", "On any win"],
  ["none", "Never"],
];
const PAY_MODES: Option[] = [["", "As the paytable"], ...PAY_MODE_OPTIONS];

export default {
  kind: "free_spins",
  title: "Free spins",
  fields: [
    { type: "number by count", key: "spins", label: "Spins" },
    { type: "number", key: "multiplier", label: "Multiplier", unset: "1" },
    { type: "choice", key: "retrigger", label: "Retrigger", options: RETRIGGERS, unset: "trigger" },
    { type: "choice", key: "pay_mode", label: "Pay mode", options: PAY_MODES },
    { type: "toggle", key: "sticky_wilds", label: "Expanded wilds stick", unset: false },
    { type: "prize table", key: "end_prize", label: "Closing prizes", item: "Closing prize" },
  ],
} satisfies BonusEditor;
