import type { Effect } from "../../protocol/types";
import { type BonusEditor, type Field, type FileSymbols, valuesTable } from "../editor-fields";

interface SpecialInFile {
  symbol: string;
  effect: Effect;
  values?: unknown;
}

/** The keys that decide which fields it has. */
interface HoldInFile {
  trigger: { symbol?: string };
  coin_values?: unknown;
  respin_values?: unknown;
  prizes_by_coins?: object;
  weights_by_coins?: object;
  specials?: SpecialInFile[];
}

const EFFECTS: Record<Effect, string> = {
  collect: "Collects the other coins",
  pay: "Pays the other coins",
  multiply: "Multiplies the other coins",
  extra_respin: "Adds a respin",
};

const onlyIf = (holds: unknown, field: Field): Field[] => (holds ? [field] : []);

function coinField({ trigger: { symbol = "" }, coin_values }: HoldInFile, symbols: FileSymbols): Field {
  if (symbols[symbol]?.values && !coin_values)
    return { type: "remark", key: "values", text: "The coin has its own values, on the Paytable tab." };
  return {
    type: "coins",
    key: "coin_values",
    weightsKey: "coin_value_weights",
    jackpotsKey: "jackpots",
    unset: [1, 2, 5],
  };
}

function specialGroup({ symbol, effect, values }: SpecialInFile, index: number): Field {
  const hasTargets = effect === "pay" || effect === "multiply";
  const fields: Field[] = [
    { type: "number", key: "most", label: `${symbol}: most held`, unset: "No limit", min: 1 },
    ...onlyIf(hasTargets, {
      type: "number",
      key: "targets",
      label: `${symbol}: targets`,
      unset: "All",
      min: 1,
    }),
    ...onlyIf(effect === "multiply", { type: "number", key: "factor", label: `${symbol}: factor`, min: 2 }),
    ...onlyIf(effect !== "extra_respin", {
      type: "toggle",
      key: "persistent",
      label: `${symbol} acts on every respin`,
      unset: false,
    }),
    ...onlyIf(values, valuesTable("values", `${symbol} value`)),
  ];
  return { type: "group", key: "specials", index, symbol, title: EFFECTS[effect], fields };
}

function laterWeights({ weights_by_coins = {} }: HoldInFile): Field[] {
  const fields = Object.keys(weights_by_coins).map(
    (count): Field => ({ type: "symbol weights", key: count, label: `From ${count} coins` }),
  );
  return onlyIf(fields.length > 0, { type: "group", key: "weights_by_coins", fields });
}

export default {
  kind: "hold_and_win",
  title: "Hold and win",
  fields: (bonus: HoldInFile, symbols) => [
    { type: "number", key: "respins", label: "Respins", unset: "3" },
    { type: "number", key: "full_grid_prize", label: "Full-grid prize", unset: "0" },
    ...onlyIf(bonus.prizes_by_coins, { type: "number by count", key: "prizes_by_coins", label: "Prize" }),
    { type: "toggle", key: "reset_respins", label: "A new coin restores the respins", unset: true },
    coinField(bonus, symbols),
    ...onlyIf(bonus.respin_values, valuesTable("respin_values", "Respin value")),
    { type: "number list", key: "unlock", item: "Row unlock count", rises: true },
    { type: "symbol weights", key: "symbol_weights", label: "Respun cell" },
    ...laterWeights(bonus),
    ...(bonus.specials ?? []).map(specialGroup),
  ],
} satisfies BonusEditor;
