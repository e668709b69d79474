/** Symbols that win, or trigger a bonus, act it out. */

import type { Cell } from "../../protocol/types";
import { keyOf } from "../../stage/board";
import type { Stage } from "../../stage/stage";
import { TIMINGS } from "./timings";

/** A longer animation is hurried, so that all of it is still seen. */
function cycleLength(stage: Stage, cell: Cell): number {
  const { name } = stage.board.faceAt(cell);
  return Math.min(stage.sprites.winAnimation(name).length, TIMINGS.longestAct);
}

/** How long these cells need for one whole cycle each, and no less than `least`. */
export function actingTime(stage: Stage, cells: Cell[], least: number): number {
  if (stage.calm || stage.clock.instant) return least;
  return Math.max(least, ...cells.map((cell) => cycleLength(stage, cell)));
}

/** Play that never pauses leaves no spare time for this. */
async function enrich({ sprites, board, schedule }: Stage, cells: Cell[]): Promise<void> {
  for (const name of new Set(cells.map((cell) => board.faceAt(cell).name)))
    await sprites.winAnimation(name).enrich?.(schedule);
}

/** Plays each cell's win animation as many whole times as fit in `actingTime`. */
export async function act(stage: Stage, cells: Cell[], least: number): Promise<void> {
  if (stage.calm || stage.clock.instant) return stage.wait(least);
  const { acts } = stage.board;
  const duration = actingTime(stage, cells, least);
  stage.hold(enrich(stage, cells));
  const parts = cells.map((cell) => ({ key: keyOf(cell), cycles: duration / cycleLength(stage, cell) }));
  await stage.tween(duration, (t) => {
    // One that has finished waits for the rest, as it began.
    for (const { key, cycles } of parts) acts.set(key, Math.min(t * cycles, Math.floor(cycles)) % 1);
  });
  for (const { key } of parts) acts.delete(key);
}

/** Plays each cell's win animation just once, in a time that cannot wait for it. */
export async function actOnce(stage: Stage, cells: Cell[], duration: number): Promise<void> {
  if (stage.calm || stage.clock.instant) return stage.wait(duration);
  const { acts } = stage.board;
  // A low symbol makes no gesture, so a chain need not stall to paint one.
  const gesturing = cells.filter((cell) => stage.skin.stature(stage.board.faceAt(cell).name) !== "low");
  stage.hold(enrich(stage, gesturing));
  await stage.tween(duration, (t) => {
    for (const cell of cells) acts.set(keyOf(cell), t % 1);
  });
  for (const cell of cells) acts.delete(keyOf(cell));
}
