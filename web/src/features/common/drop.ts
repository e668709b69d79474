/** A game that cascades does not spin its reels: one board drops out, and the next drops in behind it. */

import { cycle } from "../../shared/cycle";
import { Fall } from "../../stage/fall";
import type { Face, Reel } from "../../stage/reel";
import type { Stage } from "../../stage/stage";
import { inSuspense } from "./reels";
import { TIMINGS } from "./timings";
import { touchDown } from "./touchdown";

const { stagger, gap, dimming, suspense, slowRows } = TIMINGS.drop;

/** Readies each reel to drop out. Its symbols stay in view until there are others to follow them. */
export function loosenReels(stage: Stage): void {
  const starting = [...stage.board.reels.entries()].filter(([, reel]) => !reel.moving);
  for (const [col, reel] of starting) {
    reel.startTime = stage.clock.read("reels") + col * stagger;
    reel.drop(Fall.out(reel.faces));
  }
  stage.scene.wins = [];
  if (starting.length > 0) stage.cue("start");
  stage.theatre.wake();
}

function run(stage: Stage, fall: Fall<Face>, pace = 1): Promise<void> {
  return stage.tween(fall.duration / pace, (t) => {
    fall.elapsed = t * fall.duration;
  });
}

interface Manner {
  /** It starts after this long, and hangs where it is until then. */
  delay?: number;
  pace?: number;
  onLanding?(): void;
}

/** Lets a fall into a reel run its course, and leaves the reel at rest on its symbols. */
export async function fallInto(stage: Stage, col: number, fall: Fall<Face>, manner: Manner): Promise<void> {
  const { delay = 0, pace = 1, onLanding } = manner;
  const reel = cycle(stage.board.reels, col);
  const faces = fall.pieces.map(({ load }) => load);
  const landing = async (): Promise<void> => {
    await stage.wait(fall.lastLanding / pace);
    reel.resize(faces.length);
    onLanding?.();
    const fresh = fall.pieces.filter(({ from }) => from < 0).length;
    // So many pictures land at once that their dust would fog the board.
    touchDown(stage, col, faces.slice(0, fresh), "high");
  };
  reel.drop(fall);
  await stage.wait(delay);
  await Promise.all([run(stage, fall, pace), landing()]);
  reel.rest(faces);
}

/** Resolves once the last of its symbols has set off. */
async function dropOut(stage: Stage, { falls: [leaving] }: Reel): Promise<void> {
  if (!leaving) return;
  void run(stage, leaving);
  await stage.wait(leaving.lastStart + gap);
}

function dim(stage: Stage, { falls: [leaving] }: Reel): Promise<void> {
  return stage.tween(dimming, (t) => {
    if (leaving) leaving.dimness = t;
  });
}

/** Drops a board in from left to right, and calls `onLanded` as each reel comes to rest. */
export async function dropReels(
  stage: Stage,
  faces: Face[][],
  slowed: number[],
  onLanded: (col: number) => Promise<unknown>,
): Promise<void> {
  const reels = [...stage.board.reels.entries()];
  const stops: Promise<void>[] = [];
  const settled: Promise<unknown>[] = [];
  for (const [col, reel] of reels) if (slowed.some((each) => each <= col)) void dim(stage, reel);
  for (const [col, reel] of reels) {
    const slow = slowed.includes(col);
    const replace = async (): Promise<void> => {
      await stage.wait(slow ? suspense : 0);
      await dropOut(stage, reel);
      const fall = Fall.into(cycle(faces, col), [], slow ? slowRows : undefined);
      await fallInto(stage, col, fall, { onLanding: () => stage.cue("stop", col) });
    };
    if (slow) await Promise.all(stops);
    const stop = slow ? inSuspense(stage, col, suspense, replace) : replace();
    stops.push(stop);
    settled.push(stop.then(() => onLanded(col)));
    await (slow ? stop : stage.wait(stagger));
  }
  await Promise.all(settled);
}
