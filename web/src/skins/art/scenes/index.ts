import type { GameView, Theme } from "../../../protocol/game";
import { cycle } from "../canvas";
import { arcane } from "./arcane";
import { meadow } from "./meadow";
import { neon } from "./neon";
import { ocean } from "./ocean";
import { savanna } from "./savanna";
import type { Scene } from "./scene";
import { temple } from "./temple";

const SCENES: Record<NonNullable<Theme["scene"]>, Scene> = { temple, meadow, neon, ocean, arcane, savanna };

const HINTS: [RegExp, Scene][] = [
  [/wolf|moon|spell|magic|wizard|myster/i, arcane],
  [/africa|lion|safari|giraffe|amazon/i, savanna],
  [/pirate|ocean|fish|shark|chest/i, ocean],
  [/cherr|seven|lemon|neon/i, neon],
  [/honey|farm|garden|cheese/i, meadow],
  [/dragon|coin|tiger|fortune/i, temple],
];

/** A game that names no scene gets one that suits its words, and always the same one. */
export function sceneOf(view: GameView): Scene {
  if (view.theme.scene) return SCENES[view.theme.scene];
  const words = [view.name, ...view.symbols.map(({ name }) => name)].join(" ");
  return HINTS.find(([hint]) => hint.test(words))?.[1] ?? cycle(Object.values(SCENES), view.symbols.length);
}
