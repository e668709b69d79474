import type { GameView, Theme } from "../../../protocol/types";
import { cycle } from "../../../shared/cycle";
import { arcane } from "./arcane";
import { desert } from "./desert";
import { forest } from "./forest";
import { meadow } from "./meadow";
import { neon } from "./neon";
import { ocean } from "./ocean";
import { savanna } from "./savanna";
import { space } from "./space";
import { storm } from "./storm";
import { temple } from "./temple";
import type { World } from "./world";

const WORLDS: Record<NonNullable<Theme["scene"]>, World> = {
  temple,
  meadow,
  neon,
  ocean,
  arcane,
  savanna,
  desert,
  storm,
  space,
  forest,
};

/** Any change to this list, or to the hints, moves games that name no world. */
const FALLBACKS = [temple, meadow, neon, ocean, arcane, savanna];

const HINTS: [RegExp, World][] = [
  [/wolf|moon|spell|magic|wizard|myster/i, arcane],
  [/africa|lion|safari|giraffe|amazon/i, savanna],
  [/pirate|ocean|fish|shark|chest/i, ocean],
  [/cherr|seven|lemon|neon/i, neon],
  [/honey|farm|garden|cheese/i, meadow],
  [/dragon|coin|tiger|fortune/i, temple],
];

/** A game that names no world gets one that suits its words, and always the same one. */
export function worldOf(view: GameView): World {
  if (view.theme.scene) return WORLDS[view.theme.scene];
  const words = [view.name, ...view.symbols.map(({ name }) => name)].join(" ");
  return HINTS.find(([hint]) => hint.test(words))?.[1] ?? cycle(FALLBACKS, view.symbols.length);
}
