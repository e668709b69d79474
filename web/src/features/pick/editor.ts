import type { BonusEditor } from "../editor-fields";

export default {
  kind: "pick",
  title: "Pick a prize",
  fields: [
    { type: "number", key: "picks", label: "Picks" },
    { type: "number list", key: "prizes", item: "Box" },
  ],
} satisfies BonusEditor;
