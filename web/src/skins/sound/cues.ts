/** Every sound effect, written once for whichever instruments a world has. Times are in seconds. */

import type { Cue } from "../skin";
import type { Ensemble } from "./ensemble";

const TRIPLET = 0.18;

function rising(from: number, notes: number): number[] {
  return Array.from({ length: notes }, (_, note) => from + note);
}

/** The home chord, with everything behind it. */
function arrive(band: Ensemble, level: number, after: number, length: number, lift: number): void {
  band.chord(2, level, after, length, lift);
  band.hit("drum", level, after);
  band.hit("crash", level * 0.7, after);
}

function fanfare(band: Ensemble, lift: number): void {
  band.chord(0, 0.8, 0, 0.2, lift);
  band.chord(1, 0.8, 0.24, 0.2, lift);
  band.roll("drum", 4, 0.6, 0.12);
  arrive(band, 1, 0.48, 1.1, lift);
}

/** A hit as the name lands. A higher rank has a longer way home, and more bells when it is there. */
function jackpot(band: Ensemble, rank: number): void {
  const strokes = Math.min(rank + 1, 3);
  const stride = strokes * TRIPLET;
  const home = 0.4 + stride * 2;
  arrive(band, 1, 0, 0.3, 0);
  band.run("lead", rising(0, 8), 0.45, 0.04, 0.08);
  for (const index of [0, 1] as const) {
    const after = 0.4 + index * stride;
    for (const stroke of rising(0, strokes))
      band.chord(index, 0.9, after + stroke * TRIPLET, 0.13, 2 + index * 2);
    band.roll("drum", strokes * 2, 0.6, TRIPLET / 2, after);
  }
  arrive(band, 1.1 + rank * 0.05, home, 0.8 + rank * 0.4, 7);
  for (const peal of rising(0, Math.min(rank, 3) + 1))
    band.run("sparkle", [13, 10, 8, 7, 5, 8], 0.55 - peal * 0.1, TRIPLET / 2, home + peal * TRIPLET * 3);
}

/** The cover sweeps shut with a bang, and then, at step 1, opens lightly. */
function transition(band: Ensemble, step: number): void {
  if (step > 0) {
    band.air("whoosh", 0.4);
    band.run("sparkle", [5, 8, 10], 0.25, 0.12);
    return;
  }
  band.air("gust", 0.7);
  band.run("lead", rising(-2, 11), 0.4, 0.05);
  band.hit("drum", 0.9, 0.55);
  band.hit("tap", 0.5, 0.55);
}

export const CUES: Record<Cue, (band: Ensemble, step: number) => void> = {
  start(band) {
    band.air("whoosh", 0.5);
    band.hit("tap", 0.4);
    band.run("sparkle", [0, 3], 0.2, 0.06);
  },
  stop(band, step) {
    band.hit("drum", 0.6);
    band.hit("tap", 0.35);
    band.note("lead", step - 2, 0.35);
  },
  chime(band, step) {
    band.note("sparkle", 7 + step, 0.8);
    band.note("lead", 2 + step, 0.5);
  },
  suspense(band) {
    band.air("riser", 0.45);
    band.roll("drum", 14, 0.4, 0.11);
    for (const step of rising(0, 4)) band.note("swell", step, 0.25 + step * 0.08, step * 0.4, 0.4);
  },
  win(band, step) {
    band.run("lead", rising(3, 3 + step), 0.65, 0.085);
    band.run("sparkle", rising(8, 3 + step), 0.25, 0.085);
  },
  wild(band, step) {
    band.hit("drum", 0.5);
    band.run("lead", [step, step + 3, step + 5], 0.55, 0.045);
    band.note("sparkle", step + 10, 0.45, 0.135);
  },
  trigger(band) {
    for (let ring = 0; ring < 6; ring++) band.run("sparkle", [8, 10], 0.5, 0.07, ring * 0.14);
    band.chord(2, 0.5, 0, 0.8);
  },
  transition,
  fanfare: (band) => fanfare(band, 0),
  bigWin(band, step) {
    fanfare(band, 2 + step);
    band.run("sparkle", rising(3 + step, 8), 0.35, 0.06, 0.48);
  },
  jackpot,
  close(band) {
    band.run("lead", [5, 3, 0], 0.6, 0.12);
    band.chord(2, 0.4, 0.24, 0.6);
  },
  lock(band, step) {
    band.hit("drum", 0.7);
    band.hit("tap", 0.5);
    band.note("sparkle", 5 + (step % 8), 0.6);
  },
  refill(band, step) {
    band.note("sparkle", 8 + step * 2, 0.7);
    band.note("lead", 3 + step * 2, 0.4);
  },
  heartbeat(band) {
    band.hit("drum", 0.85);
    band.hit("drum", 0.6, 0.17);
  },
  collect(band, step) {
    band.note("sparkle", 5 + step, 0.65);
    band.hit("tap", 0.2);
  },
  tick: (band, step) => band.note("lead", 5 + step, 0.55, 0, 0.09),
  shimmer: (band) => band.run("sparkle", rising(6, 7), 0.3, 0.05),
  flip(band) {
    band.air("swish", 0.75);
    band.hit("tap", 0.5, 0.14);
  },
  grow(band) {
    band.air("whoosh", 0.45);
    band.run("lead", rising(-2, 9), 0.4, 0.05);
  },
  stomp(band) {
    band.hit("drum", 1);
    band.note("lead", -5, 0.45);
  },
  cascade(band, step) {
    band.air("swish", 0.5);
    band.hit("tap", 0.6);
    band.run("lead", [step, step + 2], 0.5, 0.05);
  },
  bomb(band, step) {
    band.hit("drum", 1);
    band.hit("crash", 0.5);
    band.run("sparkle", rising(3 + step * 2, 3), 0.5, 0.04);
  },
};
