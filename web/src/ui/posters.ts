/** A poster takes several frames to paint, so each is kept, and they take turns while the page stays alive. */
import type { GameView } from "../protocol/types";
import type { Picture } from "../shared/canvas/pen";
import { poster } from "../skins";

const painted = new WeakMap<GameView, Picture>();
let lastInLine: Promise<unknown> = Promise.resolve();

function afterNextFrame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Rejects if `unwanted` aborts before its turn. */
export async function posterInTurn(view: GameView, width: number, unwanted: AbortSignal): Promise<Picture> {
  const kept = painted.get(view);
  if (kept?.width === width) return kept;
  const turn = lastInLine.then(async () => {
    if (!unwanted.aborted) await afterNextFrame();
    unwanted.throwIfAborted();
    const picture = await poster(view, width, Math.round((width * 9) / 16));
    painted.set(view, picture);
    return picture;
  });
  lastInLine = turn.catch(() => {});
  return turn;
}
