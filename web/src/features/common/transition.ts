/** The world's own cover closes over the stage, so that the scene can change unseen. */

import type { Stage } from "../../stage/stage";

export interface Sweep {
  close: number;
  hold: number;
  open: number;
}

/** Closes the cover, makes the change, waits for anything that is shown on the cover, and opens it again. */
export async function underCover(
  stage: Stage,
  { close, hold, open }: Sweep,
  change: () => void,
  show?: () => unknown,
): Promise<void> {
  const cover = { closure: 0, isOpening: false };
  stage.cover = cover;
  stage.cue("transition", 0);
  await stage.tween(close, (t) => {
    cover.closure = t;
  });
  change();
  stage.startMusic();
  // It is the slowest picture to paint, and an announcement on the cover gives it time.
  const { sprites, scene } = stage;
  if (show && !stage.clock.instant) stage.paintAhead(() => sprites.backdrop(scene.mood, scene.hidesLogo));
  await stage.wait(hold);
  await show?.();
  cover.isOpening = true;
  stage.cue("transition", 1);
  await stage.tween(open, (t) => {
    cover.closure = 1 - t;
  });
  stage.cover = null;
}
