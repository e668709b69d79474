import type { HoldLeaveEvent } from "../../protocol/types";
import { keyOf } from "../../stage/board";
import type { Stage } from "../../stage/stage";
import { HoldScene } from "./scene";
import { TIMINGS } from "./timings";

/** The plain coins spin away to nothing, and leave their cells free. */
export async function leave(stage: Stage, { cells }: HoldLeaveEvent): Promise<void> {
  const scene = stage.scenes.current(HoldScene);
  const { poses } = scene.board;
  stage.cue("flip");
  await stage.tween(TIMINGS.leave, (t) => {
    for (const cell of cells)
      poses.set(keyOf(cell), { scale: 1 - stage.flourish(t * t), opacity: 1 - t * t });
  });
  for (const cell of cells) {
    poses.delete(keyOf(cell));
    scene.release(cell);
    stage.emit("spark", stage.centre(cell), 4);
  }
}
