/** Starting the reels and landing them, in the base game and in every bonus. */

import { centreOf, type Pen, stamp } from "../shared/canvas/pen";
import { cycle } from "../shared/cycle";
import { GOLD } from "../skins/art/pigments";
import { reelGlow } from "../skins/art/props";
import { easeOut, lerp } from "../stage/easing";
import type { Face, Reel } from "../stage/reel";
import type { Stage } from "../stage/stage";
import { REEL_SPEED, TIMINGS } from "../stage/timings";

const { startStagger, leastSpin, stopStagger, bounce, suspense } = TIMINGS.reel;

/** Sets spinning each reel that is neither moving already nor among `still`. */
export function startReels(stage: Stage, strips: string[][], still: number[] = []): void {
  const starting = [...stage.board.reels.entries()].filter(
    ([col, reel]) => !reel.moving && !still.includes(col),
  );
  for (const [col, reel] of starting) {
    stage.board.tallWilds.delete(col);
    reel.spin(cycle(strips, col), col * startStagger);
  }
  stage.wins = [];
  if (starting.length > 0) stage.cue("start");
  stage.theatre.wake();
}

async function land(stage: Stage, reel: Reel, col: number, faces: Face[]): Promise<void> {
  // Every reel runs as far as the tallest, so that they stop in order on a ragged board.
  const distance = Math.max(...stage.view.rows);
  await stage.tween((distance + 0.5) / (reel.speed || REEL_SPEED.full), reel.aim(faces, distance));
  stage.cue("stop", col);
  await stage.tween(bounce, reel.bounce());
  reel.rest(faces);
}

function drawSuspense(pen: Pen, { scenery, layout }: Stage, col: number): void {
  const box = cycle(layout.reels, col);
  stamp(
    pen,
    scenery.kept(`glow ${box.height}`, () => reelGlow(box.width, box.height, GOLD)),
    centreOf(box),
  );
  stamp(pen, scenery.litFrame(box, GOLD), centreOf(box));
}

function landSlowly(stage: Stage, reel: Reel, col: number, faces: Face[]): Promise<void> {
  const slowAndLand = async (): Promise<void> => {
    stage.cue("suspense");
    await stage.tween(suspense, (t) => {
      const { x, y, width, height } = cycle(stage.layout.reels, col);
      reel.speed = lerp(REEL_SPEED.full, REEL_SPEED.suspense, easeOut(t));
      stage.emit(
        "ember",
        { x: x + (Math.random() < 0.5 ? 0 : width), y: y + Math.random() * height },
        Math.round(Math.random() * 0.7),
      );
    });
    await land(stage, reel, col, faces);
  };
  return stage.paintDuring("board", (pen) => drawSuspense(pen, stage, col), slowAndLand);
}

/** Lands the moving reels from left to right, and calls `onLanded` as each comes to rest. */
export async function landReels(
  stage: Stage,
  faces: Face[][],
  slowed: number[],
  onLanded: (col: number) => Promise<unknown>,
): Promise<void> {
  const moving = [...stage.board.reels.entries()].filter(([, reel]) => reel.moving);
  await stage.wait(leastSpin - (moving[0]?.[1].age ?? leastSpin));
  const stops: Promise<unknown>[] = [];
  const settled: Promise<unknown>[] = [];
  for (const [col, reel] of moving) {
    const slow = slowed.includes(col);
    if (slow) await Promise.all(stops);
    const stop = (slow ? landSlowly : land)(stage, reel, col, cycle(faces, col));
    stops.push(stop);
    settled.push(stop.then(() => onLanded(col)));
    await (slow ? stop : stage.wait(stopStagger));
  }
  await Promise.all(settled);
  stage.board.setFaces(faces);
}
