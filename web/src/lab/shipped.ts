import { catalogue } from "../protocol/catalogue";
import type { GameView } from "../protocol/types";
import { newGameViews } from "./templates";

/** The site's own games, and new ones from its templates, can be shown and edited before Python has loaded. */
export function shippedView(text: string): GameView | null {
  return catalogue.games.find((game) => game.text === text)?.view ?? newGameViews.get(text) ?? null;
}
