/** Serves `virtual:icons`: the few Noto pictures that the game uses, out of several thousand, and its own drawings. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import type { Plugin } from "vite";
import { DRAWING_NAMES, ICON_NAMES } from "../src/skins/art/icon-names.ts";

const MODULE = "virtual:icons";
const RESOLVED = `\0${MODULE}`;
const ART = resolve(import.meta.dirname, "../src/skins/art");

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

function readSvg(name: string): string {
  return readFileSync(resolve(ART, `${name}.svg`), "utf8").replace(/\n\s*/g, "");
}

function moduleSource(): string {
  const drawings = Object.fromEntries(DRAWING_NAMES.map((name) => [name, readSvg(`drawings/${name}`)]));
  return `export const materials = ${JSON.stringify(readSvg("materials"))};
    export default ${JSON.stringify({ ...pickIcons(), ...drawings })};`;
}

export function art(): Plugin {
  return {
    name: "art",
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    load: (id) => (id === RESOLVED ? moduleSource() : null),
  };
}
