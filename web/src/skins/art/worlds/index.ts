import type { GameView } from "../../../protocol/types";
import { cycle } from "../../../shared/cycle";
import { importAgain } from "../../../shared/import-again";
import type { Palette } from "../../colours";
import { PALETTES } from "./palettes";
import type { SceneName, World } from "./world";

export type { SceneName };

/** Each is a chunk of its own, so that a game downloads only its world. */
const WORLDS: Record<SceneName, () => Promise<{ world: World }>> = {
  temple: () => import("./temple"),
  meadow: () => import("./meadow"),
  neon: () => import("./neon"),
  ocean: () => import("./ocean"),
  arcane: () => import("./arcane"),
  savanna: () => import("./savanna"),
  desert: () => import("./desert"),
  storm: () => import("./storm"),
  space: () => import("./space"),
  forest: () => import("./forest"),
  candy: () => import("./candy"),
  glacier: () => import("./glacier"),
};

/** Any change to this list, or to the hints, moves games that name no world. */
const FALLBACKS: SceneName[] = ["temple", "meadow", "neon", "ocean", "arcane", "savanna"];

const HINTS: [RegExp, SceneName][] = [
  [/wolf|moon|spell|magic|wizard|myster/i, "arcane"],
  [/africa|lion|safari|giraffe|amazon/i, "savanna"],
  [/pirate|ocean|fish|shark|chest/i, "ocean"],
  [/cherr|seven|lemon|neon/i, "neon"],
  [/honey|farm|garden|cheese/i, "meadow"],
  [/dragon|coin|tiger|fortune/i, "temple"],
];

/** A game that names no world gets one that suits its words, and always the same one. */
export function sceneOf(view: GameView): SceneName {
  if (view.theme.scene) return view.theme.scene;
  const words = [view.name, ...view.symbols.map(({ name }) => name)].join(" ");
  return HINTS.find(([hint]) => hint.test(words))?.[1] ?? cycle(FALLBACKS, view.symbols.length);
}

/** The colours of a game's world, before its theme changes any. */
export function worldPalette(view: GameView): Palette {
  return PALETTES[sceneOf(view)];
}

export async function loadWorld(view: GameView): Promise<World> {
  return (await importAgain(WORLDS[sceneOf(view)])).world;
}
