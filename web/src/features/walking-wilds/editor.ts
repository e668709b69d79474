import type { BonusEditor } from "../editor-fields";

export default {
  kind: "walking_wilds",
  title: "Walking wilds",
  fields: [{ type: "number", key: "step", label: "Step, in reels", unset: "-1", min: -9 }],
} satisfies BonusEditor;
