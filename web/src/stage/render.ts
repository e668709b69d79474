import type { Pen } from "../shared/canvas/pen";
import type { Caption } from "./api";
import { drawActors, drawBoard } from "./draw-board";
import { drawCurtain } from "./draw-curtain";
import { drawCaption, drawMeters } from "./draw-meters";
import { drawWays } from "./draw-ways";
import { drawGrowth, surroundings } from "./growth";
import type { Cover, Layer, Stage } from "./stage";

/** More than any painter nests its saves. */
const DEEPEST_SAVE = 32;

function drawEffects(pen: Pen, stage: Stage, layer: Layer): void {
  for (const effect of stage.effects) {
    if (effect.layer !== layer) continue;
    pen.save();
    effect.painter(pen, effect.progress);
    pen.restore();
  }
}

function drawCover(pen: Pen, { sprites, calm }: Stage, { closure, isOpening }: Cover): void {
  pen.save();
  // Under reduced motion it is shut from the start, and only fades.
  if (calm) pen.globalAlpha = closure;
  sprites.transition().draw(pen, calm ? 1 : closure, isOpening);
  pen.restore();
}

function drawReels(pen: Pen, stage: Stage): void {
  drawBoard(pen, stage);
  stage.scene.draw(pen);
  drawEffects(pen, stage, "board");
  drawActors(pen, stage);
}

function drawScene(pen: Pen, stage: Stage): void {
  if (stage.growth) drawGrowth(pen, stage, stage.growth, () => drawReels(pen, stage));
  else {
    pen.drawImage(stage.sprites.backdrop(stage.scene.mood, stage.scene.hidesLogo), 0, 0);
    drawReels(pen, stage);
  }
  pen.globalAlpha = surroundings(stage);
  drawMeters(pen, stage);
  drawWays(pen, stage);
  pen.globalAlpha = 1;
  drawEffects(pen, stage, "back");
}

function drawFrame(pen: Pen, stage: Stage, caption: Caption | null): void {
  const { skin, sprites, curtain, cover } = stage;
  const flicker = stage.flicker();
  const jolt = (): number => Math.round(flicker() * stage.flourish(stage.tremor) * stage.layout.unit);
  pen.save();
  pen.translate(jolt(), jolt());
  if ((cover?.closure ?? curtain?.opacity) !== 1) drawScene(pen, stage);
  if (cover) drawCover(pen, stage, cover);
  if (curtain) drawCurtain(pen, stage, curtain);
  stage.particles.draw(pen, skin, sprites);
  drawEffects(pen, stage, "front");
  drawEffects(pen, stage, "top");
  pen.restore();
  if (caption) drawCaption(pen, stage, caption);
}

/** Draws one whole frame, from the back to the front. */
export function render(pen: Pen, stage: Stage, caption: Caption | null): void {
  try {
    drawFrame(pen, stage, caption);
  } catch (error) {
    // The painter's clip and transform would spoil every later frame.
    for (let depth = 0; depth < DEEPEST_SAVE; depth++) pen.restore();
    throw error;
  }
}
