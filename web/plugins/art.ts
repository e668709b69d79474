/** Serves `virtual:icons`: the few Noto pictures that the game uses, out of several thousand. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { ICON_NAMES } from "../src/skins/art/icon-names.ts";

const MODULE = "virtual:icons";
const RESOLVED = `\0${MODULE}`;

function pickIcons(): Record<string, string> {
  const path = createRequire(import.meta.url).resolve("@iconify-json/noto/icons.json");
  const noto: { icons: Record<string, { body: string }> } = JSON.parse(readFileSync(path, "utf8"));
  return Object.fromEntries(
    ICON_NAMES.map((name) => {
      const icon = noto.icons[name];
      if (!icon) throw new Error(`Noto has no icon called "${name}": mend src/skins/art/icon-names.ts.`);
      return [name, icon.body];
    }),
  );
}

export function art(): Plugin {
  return {
    name: "art",
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    load: (id) => (id === RESOLVED ? `export default ${JSON.stringify(pickIcons())};` : null),
  };
}
