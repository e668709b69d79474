/** What all bonuses share: the trigger, the way in, and the way out. */

import type { TriggerEvent } from "../protocol/record";
import type { Picture } from "../shared/canvas/pen";
import { symbolSprite } from "../skins/art/symbols";
import type { Stage } from "../stage/stage";
import { TIMINGS } from "../stage/timings";
import { announce, type Banner } from "./banner";
import { burst, spotlit, throb } from "./effects";

export async function trigger(stage: Stage, { cells, kind }: TriggerEvent): Promise<void> {
  // A second bonus from the same spin is triggered by the board that the first one left behind.
  stage.paidFaces ??= stage.board.faces;
  if (stage.paidFaces.some((column, col) => column !== stage.board.reels[col]?.faces)) {
    stage.board.setFaces(stage.paidFaces);
    stage.board.tallWilds.clear();
  }
  stage.wins = [];
  // Walkers come often, and mark themselves.
  if (cells.length === 0 || kind === "walking_wilds") return;
  stage.note = "Bonus!";
  stage.cue("trigger");
  // The bonus's scene takes a few frames to paint, which are missed least while the board is still.
  if (!stage.clock.instant) stage.scenery.backdrop(true);
  for (const cell of cells) burst(stage, stage.centre(cell));
  await spotlit(stage, cells, () => throb(stage, cells, TIMINGS.bonus.trigger, 3));
}

/** A symbol at the size of a banner's emblem. */
export function emblemOf(stage: Stage, name: string): () => Picture {
  return () =>
    stage.scenery.kept(`emblem ${name}`, () =>
      symbolSprite(stage.scenery.look, name, Math.round(stage.layout.unit * 28)),
    );
}

export function changeScene(stage: Stage, bonus: boolean): Promise<void> {
  const from = stage.mood;
  stage.music(bonus ? "bonus" : "base");
  return stage.tween(TIMINGS.bonus.sceneChange, (t) => {
    stage.mood = t < 1 ? from + (Number(bonus) - from) * t : Number(bonus);
  });
}

/** Announces a bonus, and calls `dress` to set its board while the banner hides the change. */
export async function enterBonus(stage: Stage, banner: Banner, dress: () => void): Promise<void> {
  stage.cue("fanfare");
  const behindBanner = async (): Promise<void> => {
    await stage.wait(TIMINGS.bonus.sceneChange);
    stage.note = null;
    dress();
    await changeScene(stage, true);
  };
  await Promise.all([
    announce(stage, { ...banner, rays: stage.scenery.look.world.bonusColour }, TIMINGS.bonus.entry),
    behindBanner(),
  ]);
}

/** Goes back to the base game with no more than a word. */
export async function slipOut(stage: Stage, total: number): Promise<void> {
  stage.counters.clear();
  stage.note = total > 0 ? `The bonus paid ${stage.money(total)}` : "The bonus is over";
  await changeScene(stage, false);
}

/** States what a bonus paid. Whether that is worth celebrating is for the round's end to say. */
export async function leaveBonus(
  stage: Stage,
  title: string,
  total: number,
  undress: () => void,
): Promise<void> {
  stage.cue("close");
  const behindBanner = async (): Promise<void> => {
    await stage.wait(TIMINGS.bonus.sceneChange);
    undress();
    await slipOut(stage, total);
  };
  await Promise.all([
    total > 0 && announce(stage, { title, amount: total }, TIMINGS.bonus.total),
    behindBanner(),
  ]);
}

export function showTotal(stage: Stage): void {
  stage.counters.set("total", { label: "TOTAL WIN", value: stage.win, format: stage.money });
}
