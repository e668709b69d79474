/** Awards that fly to the counter which they raise. */

import { centreOf, type Picture, type Point } from "../../shared/canvas/pen";
import { counterBox } from "../../stage/draw-meters";
import type { Counter } from "../../stage/scene";
import type { Stage } from "../../stage/stage";
import { burst, fly, pulseCounter } from "../common/effects";
import { say } from "./messages";
import type { FreeSpinsScene } from "./scene";
import { TIMINGS } from "./timings";

export async function flyToCounter(
  stage: Stage,
  picture: () => Picture,
  from: Point,
  counter: Counter,
  value: number,
): Promise<void> {
  const target = centreOf(counterBox(stage, counter));
  await fly(stage, picture, from, target, TIMINGS.fly);
  counter.value = value;
  stage.cue("collect", 4);
  burst(stage, target);
  await pulseCounter(stage, counter);
}

export function addSpins(
  stage: Stage,
  scene: FreeSpinsScene,
  { spins, spins_left }: { spins: number; spins_left: number },
): Promise<void> {
  const added = (): Picture => stage.sprites.headline(say("added", { spins }), 12);
  return flyToCounter(stage, added, centreOf(stage.layout.board), scene.spins, spins_left);
}
