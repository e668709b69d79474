import { catalogue } from "../protocol/catalogue";
import type { GameView } from "../protocol/types";

/** The site's own games can be shown and edited before Python has loaded. */
export function shippedView(text: string): GameView | null {
  return catalogue.games.find((game) => game.text === text)?.view ?? null;
}
