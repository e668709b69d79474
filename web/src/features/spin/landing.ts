import type { SpinEvent } from "../../protocol/types";
import { cycle } from "../../shared/cycle";
import { facesOf } from "../../stage/board";
import type { Stage } from "../../stage/stage";
import { throb } from "../common/effects";
import { landReels, startReels } from "../common/reels";
import { giantReelsFor } from "./giant";
import { TIMINGS } from "./timings";

const TRIGGER_ROLES = ["coin", "special", "scatter", "bonus"];

export async function land(stage: Stage, event: SpinEvent): Promise<void> {
  const { board, view } = stage;
  const faces = facesOf(event.grid, event.coins);
  const triggers = view.symbols.filter(({ role }) => TRIGGER_ROLES.includes(role)).map(({ name }) => name);
  const ownStrips = Object.entries(view.bonus_reels).find(([bonus]) => bonus === event.bonus)?.[1];
  let chimes = 0;

  const giants = giantReelsFor(stage, event);
  startReels(stage, ownStrips ?? view.reels, event.stuck_reels);
  for (const giant of giants) board.overlays.add(giant);
  board.light(null);
  stage.scene.beginSpin(event);
  const chime = async (col: number): Promise<void> => {
    const landed = cycle(event.grid, col).flatMap((name, row) =>
      triggers.includes(name) ? [{ col, row }] : [],
    );
    if (landed.length === 0) return;
    stage.cue("chime", chimes++);
    for (const cell of landed) stage.emit("spark", stage.centre(cell), 5);
    await throb(stage, landed, TIMINGS.pop);
  };
  await landReels(stage, faces, event.suspense, chime, giants);
}
