/** The counters of a scene whose spins cascade. */

import type { FreeStartEvent, GameView, SpinEvent } from "../../protocol/types";
import { cycle } from "../../shared/cycle";
import { lerp } from "../../shared/easing";
import type { Chain, Scene } from "../../stage/scene";
import type { Stage } from "../../stage/stage";
import { stripsOf } from "../common/reels";
import { say } from "./messages";

declare module "../../stage/api" {
  interface Screen {
    /** The cascade multiplier in force. Like the next, it is null unless the game cascades. */
    multiplier: number | null;
    /** What the latest spin has won so far. */
    spinWin: number | null;
    /** What that spin's bombs have multiplied its win by, which is 1 until they go off. */
    bombFactor: number | null;
  }
}

function hasBombs(view: GameView, bonus?: string): boolean {
  const strips = stripsOf(view, bonus);
  return view.symbols.some(
    ({ name, role }) => role === "bomb" && strips.some((strip) => strip.includes(name)),
  );
}

const everRises = (multipliers: number[]): boolean => multipliers.some((each) => each !== 1);

/** `multipliers` are those in force in the scene, and `bonus` is the one whose scene it is. */
export function addChain(stage: Stage, scene: Scene, multipliers: number[], bonus?: string): void {
  const rises = everRises(multipliers);
  const format = (factor: number): string => say("factor", { factor });
  const chain: Chain = {
    multiplier: { label: () => say("multiplier"), value: cycle(multipliers, 0), format },
    bombs: { label: () => say(rises ? "bombs" : "multiplier"), value: 1, format },
    win: { label: () => say("spinWin"), value: 0, format: stage.money },
    board: 1,
    isCelebrated: false,
    screen: () => ({
      multiplier: chain.multiplier.value,
      spinWin: chain.win.value,
      bombFactor: chain.bombs.value,
    }),
  };
  scene.chain = chain;
  if (rises) scene.counters.add(chain.multiplier);
  if (hasBombs(stage.view, bonus)) scene.counters.add(chain.bombs);
  scene.counters.add(chain.win);
}

export function chainOf({ scene }: Stage): Chain {
  if (!scene.chain) throw new Error("A cascade came in a game that has none.");
  return scene.chain;
}

export function beginChain(chain: Chain, { cascade_multiplier = 1 }: SpinEvent): void {
  chain.multiplier.value = cascade_multiplier;
  chain.bombs.value = 1;
  chain.win.value = 0;
  chain.board = 1;
}

export function countSpinWin(stage: Stage, to: number, duration: number): Promise<void> {
  const { win } = chainOf(stage);
  const from = win.value;
  return stage.tween(duration, (t) => {
    win.value = Math.round(lerp(from, to, t));
  });
}

/** A round that was all one chain ends on its sum, since the symbols of its last win have gone. */
export function sumUpChain(stage: Stage): void {
  const { chain } = stage.scene;
  if (chain && chain.board > 2 && chain.bombs.value === 1 && chain.win.value === stage.win)
    stage.scene.note = say("total", { count: chain.board - 1, amount: stage.money(stage.win) });
}

/** What the cascades of some free spins have to offer, if anything. */
export function cascadePromise(view: GameView, event: FreeStartEvent): string | null {
  const { bonus, cascade_multipliers: multipliers, keeps_multiplier: isKept } = event;
  if (!multipliers) return null;
  if (isKept && everRises(multipliers)) return say("keptPromise");
  if (hasBombs(view, bonus)) return say("bombsPromise");
  return everRises(multipliers) ? say("risingPromise") : null;
}
