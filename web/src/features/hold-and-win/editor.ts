import type { BonusEditor } from "../editor-fields";

export default {
  kind: "hold_and_win",
  title: "Hold and win",
  fields: [
    { type: "number", key: "respins", label: "Respins", unset: "3" },
    { type: "number", key: "full_grid_prize", label: "Full-grid prize", unset: "0" },
    { type: "toggle", key: "reset_respins", label: "A new coin restores the respins", unset: true },
    {
      type: "coins",
      key: "coin_values",
      weightsKey: "coin_value_weights",
      jackpotsKey: "jackpots",
      unset: [1, 2, 5],
    },
    { type: "symbol weights", key: "symbol_weights", label: "Respun cell" },
  ],
} satisfies BonusEditor;
