/** Whether one game's art will do for another, as it does after most edits of the maths. */
import type { GameView } from "../protocol/types";
import { lookOf } from "./art/look";
import { skinOn } from "./client/client-skin";
import { staturesOf } from "./motion/statures";

/** Whatever a skin reads from a view must be compared here. */
export async function looksAlike(drawn: GameView, other: GameView): Promise<boolean> {
  const { motifs } = await lookOf(drawn);
  const traits = (view: GameView): string => {
    const [skin, statures] = [skinOn(view), [...staturesOf({ view, motifs })]];
    const { name, theme, symbols } = view;
    return JSON.stringify([name, theme, symbols, "heights" in view, statures, skin?.matches, skin?.fps]);
  };
  return skinOn(drawn)?.files === skinOn(other)?.files && traits(drawn) === traits(other);
}
