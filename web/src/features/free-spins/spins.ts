import type { FreeSpinEvent, FreeStartEvent, RetriggerEvent } from "../../protocol/types";
import { centreOf, type Picture } from "../../shared/canvas/pen";
import { counterBox } from "../../stage/draw-meters";
import type { Stage } from "../../stage/stage";
import { emblemOf, enterBonus, leaveBonus } from "../common/bonus";
import { burst, fly, pulseCounter, spotlit, throb } from "../common/effects";
import { exclaim } from "../common/plates";
import type { EventOf } from "../feature";
import { say } from "./messages";
import { FreeSpinsScene } from "./scene";
import { TIMINGS } from "./timings";

export function start(stage: Stage, event: FreeStartEvent): Promise<void> {
  const { spins, multiplier } = event;
  const scatter = stage.view.symbols.find(({ role }) => role === "scatter");
  const banner = {
    title: say("title", { spins }),
    detail: multiplier === 1 ? say("atNoCost") : say("multiplied", { multiplier }),
    ...(scatter && { emblem: emblemOf(stage, scatter.name) }),
  };
  return enterBonus(stage, banner, () => new FreeSpinsScene(stage, event));
}

export async function freeSpin(stage: Stage, event: FreeSpinEvent): Promise<void> {
  const scene = stage.scenes.current(FreeSpinsScene);
  await stage.wait(TIMINGS.between);
  scene.spins.value = event.spins_left;
  scene.setMultiplier(event.multiplier);
  scene.note = say("spin", { number: event.number });
  void pulseCounter(stage, scene.spins);
}

export async function retrigger(stage: Stage, { spins, spins_left, cells }: RetriggerEvent): Promise<void> {
  const scene = stage.scenes.current(FreeSpinsScene);
  const bySymbols = cells.length > 0;
  stage.cue(bySymbols ? "trigger" : "refill");
  scene.note = say(bySymbols ? "retriggered" : "earned");
  await Promise.all([
    exclaim(stage, say("moreSpins", { spins }), TIMINGS.retrigger),
    bySymbols && spotlit(stage, cells, () => throb(stage, cells, TIMINGS.retrigger, 3)),
  ]);
  const added = (): Picture => stage.sprites.headline(say("added", { spins }), 12);
  const target = centreOf(counterBox(stage, scene.spins));
  await fly(stage, added, centreOf(stage.layout.board), target, TIMINGS.fly);
  scene.spins.value = spins_left;
  stage.cue("collect", 4);
  burst(stage, target);
  await pulseCounter(stage, scene.spins);
}

export function end(stage: Stage, { spins, total }: EventOf<"free_end">): Promise<void> {
  return leaveBonus(stage, total, say("paid", { spins }));
}
