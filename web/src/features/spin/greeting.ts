/** Symbols that matter wherever they land are greeted with a chime. */

import type { Face } from "../../stage/reel";
import type { Stage } from "../../stage/stage";
import { throb } from "../common/effects";
import { TIMINGS } from "./timings";

const GREETED_ROLES = ["coin", "special", "scatter", "bonus", "bomb"];

/** `faces` are the reel's new ones, from its top. `nextPitch` is asked only if there is a chime. */
export async function greet(
  stage: Stage,
  col: number,
  faces: Face[],
  nextPitch: () => number,
): Promise<void> {
  const greeted = stage.view.symbols
    .filter(({ role }) => GREETED_ROLES.includes(role))
    .map(({ name }) => name);
  const landed = faces.flatMap(({ name }, row) => (greeted.includes(name) ? [{ col, row }] : []));
  if (landed.length === 0) return;
  stage.cue("chime", nextPitch());
  for (const cell of landed) stage.emit("spark", stage.centre(cell), 5);
  await throb(stage, landed, TIMINGS.pop);
}
