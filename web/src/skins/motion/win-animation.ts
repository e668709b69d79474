import { at, type Picture } from "../../shared/canvas/pen";
import type { Schedule } from "../../shared/canvas/sketch";
import { cycle } from "../../shared/cycle";
import type { Look } from "../art/look";
import { spark } from "../art/props";
import { posedSymbols } from "../art/symbols";
import type { Stature, WinAnimation } from "../skin";
import { glory, ring } from "./lights";
import { ROUTINES } from "./routines";

/** Enough for a gesture of a quarter of a second to look smooth. */
const POSES = 6;

export interface Part {
  name: string;
  still: Picture;
  stature: Stature;
  /** Of its light. */
  colour: string;
}

/** It plays from the start, with the still alone, and gains its gesture once it has been enriched. */
export function winAnimation(look: Look, { name, still, stature, colour }: Part): WinAnimation {
  const side = still.width;
  const routine = ROUTINES[stature];
  const lights = {
    glory: glory(side * 1.7, colour),
    ring: ring(side, colour),
    star: spark(side * 0.36, colour),
  };
  let poses = [still];
  let enriched: Promise<void> | undefined;
  const posed = (pose: number): Picture => cycle(poses, Math.round(pose * (poses.length - 1)));
  const paintPoses = async (schedule: Schedule): Promise<void> => {
    // A pose that cannot be painted is no reason to stop the game.
    poses = (await posedSymbols(look, name, side, POSES, schedule).catch(() => null)) ?? poses;
  };
  return {
    length: routine.length,
    draw: (pen, { x, y }, phase) =>
      at(pen, x, y, 1, () => routine.draw({ pen, side, posed, canGesture: poses.length > 1, lights }, phase)),
    enrich: (schedule) => (enriched ??= paintPoses(schedule)),
  };
}
