import { paragraphOf } from "../../i18n/lists";
import type { FreeSpinEvent, FreeStartEvent, RetriggerEvent } from "../../protocol/types";
import type { Stage } from "../../stage/stage";
import { cascadePromise } from "../cascade/chain";
import { act } from "../common/acting";
import { emblemOf, enterBonus, leaveBonus } from "../common/bonus";
import { pulseCounter, spotlit } from "../common/effects";
import { exclaim } from "../common/plates";
import type { EventOf, Meters } from "../feature";
import { addSpins } from "./counters";
import { drawMultiplier, drawSymbol, rollMultiplier } from "./draws";
import { say } from "./messages";
import { FreeSpinsScene } from "./scene";
import { TIMINGS } from "./timings";

/** What is special about these spins, giving away no draw that is still to be shown. */
function promiseOf({ skin, view }: Stage, event: FreeStartEvent): string {
  const { multiplier, drawn_multiplier: drawn, meter } = event;
  if (meter) return say("fillTheMeter", { symbol: skin.label(meter.symbol) });
  if (drawn) return say(drawn.each_spin ? "drawnEachSpin" : "drawnOnce");
  if (multiplier !== 1) return say("multiplied", { multiplier });
  return cascadePromise(view, event) ?? say(event.expanding_symbol ? "symbolDrawn" : "atNoCost");
}

export async function start(stage: Stage, event: FreeStartEvent): Promise<void> {
  const scatter = stage.view.symbols.find(({ role }) => role === "scatter");
  const banner = {
    title: say("title", { spins: event.spins }),
    detail: promiseOf(stage, event),
    ...(scatter && { emblem: emblemOf(stage, scatter.name) }),
  };
  await enterBonus(stage, banner, new FreeSpinsScene(stage, event));
  const scene = stage.scenes.current(FreeSpinsScene);
  if (event.drawn_multiplier?.each_spin === false) await drawMultiplier(stage, scene, event.multiplier);
  if (event.expanding_symbol) await drawSymbol(stage, scene, event.expanding_symbol);
}

export function narrateStart(event: FreeStartEvent, { label }: Meters): string | null {
  const { multiplier, drawn_multiplier: drawn, expanding_symbol: expanding } = event;
  const sentences = [
    drawn?.each_spin === false && say("spokenMultiplier", { multiplier }),
    expanding && say("spokenSymbol", { symbol: label(expanding.symbol) }),
  ];
  return paragraphOf(sentences.filter((each) => typeof each === "string")) || null;
}

export async function freeSpin(stage: Stage, event: FreeSpinEvent): Promise<void> {
  const scene = stage.scenes.current(FreeSpinsScene);
  await stage.wait(TIMINGS.between);
  scene.spins.value = event.spins_left;
  scene.note = say("spin", { number: event.number });
  void pulseCounter(stage, scene.spins);
  if (scene.drawsEachSpin) await rollMultiplier(stage, scene, event.multiplier);
  scene.setMultiplier(event.multiplier);
}

export async function retrigger(stage: Stage, event: RetriggerEvent): Promise<void> {
  const scene = stage.scenes.current(FreeSpinsScene);
  const { spins, cells } = event;
  const [first] = cells;
  stage.cue(first ? "trigger" : "refill");
  scene.note = first
    ? say("retriggered", {
        count: cells.length,
        symbol: stage.skin.label(stage.board.faceAt(first).name),
        spins,
      })
    : say("earned");
  await Promise.all([
    exclaim(stage, say("moreSpins", { spins }), TIMINGS.retrigger),
    first && spotlit(stage, cells, () => act(stage, cells, TIMINGS.retrigger)),
  ]);
  await addSpins(stage, scene, event);
}

export function end(stage: Stage, { spins, total }: EventOf<"free_end">): Promise<void> {
  return leaveBonus(stage, total, say("paid", { spins }));
}
