import type { Pen } from "../shared/canvas/pen";
import { drawBoard } from "./draw-board";
import { drawCurtain } from "./draw-curtain";
import { type Caption, drawCaption, drawMeters } from "./draw-meters";
import type { Layer, Stage } from "./stage";

function drawEffects(pen: Pen, stage: Stage, layer: Layer): void {
  for (const effect of stage.effects) {
    if (effect.layer !== layer) continue;
    pen.save();
    effect.painter(pen, effect.progress);
    pen.restore();
  }
}

function drawScene(pen: Pen, stage: Stage): void {
  const { scenery, mood } = stage;
  pen.drawImage(scenery.backdrop(mood === 1), 0, 0);
  if (mood > 0 && mood < 1) {
    pen.globalAlpha = mood;
    pen.drawImage(scenery.backdrop(true), 0, 0);
    pen.globalAlpha = 1;
  }
  drawBoard(pen, stage);
  stage.boxes?.draw(pen);
  drawEffects(pen, stage, "board");
  drawMeters(pen, stage);
  drawEffects(pen, stage, "back");
}

/** Draws one whole frame, from the back to the front. */
export function render(pen: Pen, stage: Stage, caption: Caption | null): void {
  const { scenery, curtain } = stage;
  const jolt = (): number =>
    Math.round((Math.random() - 0.5) * stage.flourish(stage.tremor) * stage.layout.unit);
  pen.save();
  pen.translate(jolt(), jolt());
  if (curtain?.opacity !== 1) drawScene(pen, stage);
  if (curtain) drawCurtain(pen, stage, curtain);
  stage.particles.draw(pen, scenery);
  drawEffects(pen, stage, "front");
  pen.restore();
  if (caption) drawCaption(pen, stage, caption);
}
