import type { Palette } from "../../colours";
import { GOLD } from "../pigments";
import type { SceneName } from "./world";

/** Kept apart from the worlds, because the page needs its colours before a world has loaded. */
export const PALETTES: Record<SceneName, Palette> = {
  temple: { background: "#520c1e", primary: "#d81e2c", accent: GOLD },
  meadow: { background: "#14421f", primary: "#e0850c", accent: GOLD },
  neon: { background: "#250a58", primary: "#e81fb0", accent: "#6fe9ff" },
  ocean: { background: "#08355c", primary: "#8f4a1f", accent: GOLD },
  arcane: { background: "#211260", primary: "#6a35e0", accent: "#d4dcff" },
  savanna: { background: "#47190d", primary: "#b8431a", accent: GOLD },
  desert: { background: "#0d2050", primary: "#1668c9", accent: GOLD },
  storm: { background: "#23263a", primary: "#d9480f", accent: "#c9d6ea" },
  space: { background: "#08263a", primary: "#0a8f9e", accent: "#c4f1ff" },
  forest: { background: "#2e1c10", primary: "#2f9a3a", accent: GOLD },
  candy: { background: "#4a1466", primary: "#f02d8c", accent: "#ffd84a" },
  glacier: { background: "#0b2448", primary: "#1478d8", accent: "#c8f2ff" },
};

export const SCENE_NAMES = Object.keys(PALETTES) as SceneName[];
