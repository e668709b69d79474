import type { Cell } from "../../protocol/types";
import type { Stage } from "../../stage/stage";
import { burst, spotlit, throb } from "../common/effects";
import { say } from "./messages";
import { TIMINGS } from "./timings";

/** Makes a fanfare over the cells, if there are any. */
export async function trigger(stage: Stage, cells: Cell[]): Promise<void> {
  // A second bonus from the same spin is triggered by that spin's board, and not by what the first one left.
  stage.scenes.clearLeftover();
  stage.scene.wins = [];
  if (cells.length === 0) return;
  stage.scene.note = say("trigger");
  stage.cue("trigger");
  // The bonus's backdrop takes a few frames to paint, which are missed least while the board is still.
  if (!stage.clock.instant) stage.sprites.backdrop("bonus");
  for (const cell of cells) burst(stage, stage.centre(cell));
  await spotlit(stage, cells, () => throb(stage, cells, TIMINGS.trigger, 3));
}
