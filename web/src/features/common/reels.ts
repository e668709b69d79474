/** Starting the reels and landing them, in the base game and in every bonus. */

import type { GameView } from "../../protocol/types";
import { centreOf, type Pen, stamp } from "../../shared/canvas/pen";
import { cycle } from "../../shared/cycle";
import { type Face, REEL_SPEED, type Reel } from "../../stage/reel";
import type { Stage } from "../../stage/stage";
import { repeat } from "./sequence";
import { TIMINGS } from "./timings";
import { arrivals, touchDown } from "./touchdown";

const { startStagger, leastSpin, stopStagger, bounce, suspense } = TIMINGS.reel;
/** The time between the embers that a slowing reel throws off, in the viewer's milliseconds. */
const EMBER_INTERVAL = 58;

/** Those of a bonus, if it has its own, or else the paid spin's. */
export function stripsOf({ reels, bonus_reels }: GameView, bonus?: string | null): string[][] {
  return Object.entries(bonus_reels).find(([name]) => name === bonus)?.[1] ?? reels;
}

/** Sets spinning each reel that is neither moving already nor among `still`. */
export function startReels(stage: Stage, strips: string[][], still: number[] = []): void {
  const starting = [...stage.board.reels.entries()].filter(
    ([col, reel]) => !reel.moving && !still.includes(col),
  );
  const { stretches, board, cell } = stage.layout;
  const rows = stretches ? Math.max(2, Math.round(board.height / cell.width)) : undefined;
  for (const [col, reel] of starting) {
    stage.board.tallWilds.delete(col);
    const overlay = stage.board.overlayHiding(col);
    if (overlay) stage.board.overlays.delete(overlay);
    const strip = cycle(strips, col);
    reel.spin(
      strip,
      Math.floor(stage.random() * strip.length),
      stage.clock.read("reels") + col * startStagger,
      rows,
    );
  }
  stage.scene.wins = [];
  if (starting.length > 0) stage.cue("start");
  stage.theatre.wake();
}

async function land(stage: Stage, reel: Reel, col: number, faces: Face[]): Promise<void> {
  // Every reel runs as far as the tallest, so that they stop in order on a ragged board.
  const distance = Math.max(...(stage.layout.stretches ? stage.view.rows : stage.board.rows));
  const time = stage.clock.read("reels");
  const speed = reel.motionAt(time).speed || REEL_SPEED.full;
  await stage.tween((distance + 0.5) / speed, reel.aim(time, faces, distance));
  reel.resize(faces.length);
  stage.cue("stop", col);
  if (arrivals(stage, col, faces).some(({ stature }) => stature === "wild")) stage.cue("wild", col);
  touchDown(stage, col, faces);
  await stage.tween(bounce, reel.bounce(stage.clock.read("reels")));
  reel.rest(faces);
}

function drawSuspense(pen: Pen, { skin, sprites, layout }: Stage, col: number): void {
  const box = cycle(layout.reels, col);
  stamp(
    pen,
    sprites.kept(`glow ${box.height}`, () => skin.reelGlow(box)),
    centreOf(box),
  );
  stamp(pen, sprites.litFrame(box), centreOf(box));
}

function throwEmber(stage: Stage, col: number): void {
  const { x, y, width, height } = cycle(stage.layout.reels, col);
  stage.emit("ember", { x: x + (stage.random() < 0.5 ? 0 : width), y: y + stage.random() * height }, 1);
}

/** Lights a reel that can complete a trigger until it has landed. It throws off embers for the `wait` before. */
export function inSuspense(
  stage: Stage,
  col: number,
  wait: number,
  landing: () => Promise<void>,
): Promise<void> {
  const embers = Math.round(wait / stage.clock.pace("tweens") / EMBER_INTERVAL);
  stage.cue("suspense");
  return stage.paintDuring(
    "board",
    (pen) => drawSuspense(pen, stage, col),
    () => Promise.all([landing(), repeat(stage, embers, wait, () => throwEmber(stage, col))]),
  );
}

function landSlowly(stage: Stage, reel: Reel, col: number, faces: Face[]): Promise<void> {
  return inSuspense(stage, col, suspense, async () => {
    const { clock } = stage;
    const felt = suspense / clock.pace("tweens");
    await stage.tween(suspense, reel.brake(clock.read("reels"), felt * clock.pace("reels")));
    await land(stage, reel, col, faces);
  });
}

/** Adjacent reels that turn as one, behind a picture of their own. */
export interface WideReel {
  readonly hides: number[];
  land(): Promise<void>;
}

/** Lands the moving reels from left to right, and calls `onLanded` as each comes to rest. */
export async function landReels(
  stage: Stage,
  faces: Face[][],
  slowed: number[],
  onLanded: (col: number) => Promise<unknown>,
  wideReels: WideReel[] = [],
): Promise<void> {
  const moving = [...stage.board.reels.entries()].filter(([, reel]) => reel.moving);
  // Cells that stretch take their new heights on the way in.
  if (!stage.layout.stretches) for (const [col, reel] of moving) reel.resize(cycle(faces, col).length);
  const first = moving[0]?.[1];
  if (first) await stage.wait(first.startTime + leastSpin - stage.clock.read("reels"));
  const stops: Promise<unknown>[] = [];
  const settled: Promise<unknown>[] = [];
  for (const [col, reel] of moving) {
    const wide = wideReels.find(({ hides }) => hides.includes(col));
    if (wide) {
      if (col === wide.hides[0]) await wide.land();
      reel.rest(cycle(faces, col));
      continue;
    }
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
