import type { Effect, GameView } from "../../protocol/types";
import { mix } from "../../shared/canvas/colour";
import { GOLD, JEWELS } from "./pigments";

/** An effect's colour, and the one towards which its look-alikes lean. */
const EFFECT_COLOURS: Record<Effect, [string, string]> = {
  collect: [JEWELS.sapphire, "#b8fff4"],
  pay: [JEWELS.ruby, "#ffb3e0"],
  multiply: [JEWELS.amethyst, "#e6dcff"],
  extra_respin: [JEWELS.emerald, "#e4ff7a"],
};

/** A second special with the same effect and persistence takes a paler shade. Any other symbol is gold. */
export function specialColour({ symbols }: GameView, name: string): string {
  const special = symbols.find((each) => each.name === name)?.special;
  if (!special) return GOLD;
  const rank = symbols
    .filter(
      (each) => each.special?.effect === special.effect && each.special.persistent === special.persistent,
    )
    .findIndex((each) => each.name === name);
  return mix(...EFFECT_COLOURS[special.effect], 1 - 0.5 ** rank);
}
