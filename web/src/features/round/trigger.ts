import type { TriggerEvent } from "../../protocol/types";
import type { Stage } from "../../stage/stage";
import { act } from "../common/acting";
import { burst, spotlit } from "../common/effects";
import { say } from "./messages";
import { TIMINGS } from "./timings";

/** Makes a fanfare over the cells, if there are any. */
export async function trigger(stage: Stage, { cells, board_returns = false }: TriggerEvent): Promise<void> {
  stage.scenes.awaitBonus(board_returns);
  stage.scene.wins = [];
  if (cells.length === 0) return;
  stage.scene.note = say("trigger");
  stage.cue("trigger");
  for (const cell of cells) burst(stage, stage.centre(cell));
  await spotlit(stage, cells, () => act(stage, cells, TIMINGS.trigger));
}
