import type { SpinEvent } from "../../protocol/types";
import { cycle } from "../../shared/cycle";
import { during, lerp } from "../../shared/easing";
import { facesOf } from "../../stage/board";
import type { Stage } from "../../stage/stage";
import { beginChain } from "../cascade/chain";
import { dropReels, loosenReels } from "../common/drop";
import { landReels, startReels, stripsOf } from "../common/reels";
import { giantReelsFor } from "./giant";
import { greet } from "./greeting";
import { TIMINGS } from "./timings";

/** Sets the reels going, in whichever way the scene's boards come. */
export function setOff(stage: Stage, strips = stage.view.reels, stuck: number[] = []): void {
  if (stage.scene.chain) loosenReels(stage);
  else startReels(stage, strips, stuck);
}

/** The number runs on to the new board's as its reels come in. */
async function countWays(stage: Stage, { ways }: SpinEvent): Promise<void> {
  if (ways === undefined) return;
  const { board } = stage;
  const from = board.ways ?? ways;
  await stage.tween(TIMINGS.ways[stage.scene.chain ? "dropped" : "spun"], (t) => {
    board.ways = Math.round(lerp(from, ways, stage.calm ? Math.floor(t) : during(t, 0.4, 1)));
  });
}

export async function land(stage: Stage, event: SpinEvent): Promise<void> {
  const { board, scene, view } = stage;
  const faces = facesOf(event.grid, event.coins, event.bombs);
  let chimes = 0;

  const giants = giantReelsFor(stage, event);
  setOff(stage, stripsOf(view, event.bonus), event.stuck_reels);
  for (const giant of giants) board.overlays.add(giant);
  board.light(null);
  scene.beginSpin(event);
  if (scene.chain) beginChain(scene.chain, event);
  const chime = (col: number): Promise<void> => greet(stage, col, cycle(faces, col), () => chimes++);
  const landing = scene.chain
    ? dropReels(stage, faces, event.suspense, chime)
    : landReels(stage, faces, event.suspense, chime, giants);
  await Promise.all([landing, countWays(stage, event)]);
}
