import type { Pen, Picture } from "../shared/canvas/pen";
import type { Caption } from "./api";
import { drawBoard } from "./draw-board";
import { drawCurtain } from "./draw-curtain";
import { drawCaption, drawMeters } from "./draw-meters";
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
  const { sprites, bonusLight } = stage;
  const inBonus = (): Picture => sprites.backdrop("bonus", stage.scene.hidesLogo);
  pen.drawImage(bonusLight === 1 ? inBonus() : sprites.backdrop("base"), 0, 0);
  if (bonusLight > 0 && bonusLight < 1) {
    pen.globalAlpha = bonusLight;
    pen.drawImage(inBonus(), 0, 0);
    pen.globalAlpha = 1;
  }
  drawBoard(pen, stage);
  stage.scene.draw(pen);
  drawEffects(pen, stage, "board");
  drawMeters(pen, stage);
  drawEffects(pen, stage, "back");
}

/** Draws one whole frame, from the back to the front. */
export function render(pen: Pen, stage: Stage, caption: Caption | null): void {
  const { skin, sprites, curtain } = stage;
  const flicker = stage.flicker();
  const jolt = (): number => Math.round(flicker() * stage.flourish(stage.tremor) * stage.layout.unit);
  pen.save();
  pen.translate(jolt(), jolt());
  if (curtain?.opacity !== 1) drawScene(pen, stage);
  if (curtain) drawCurtain(pen, stage, curtain);
  stage.particles.draw(pen, skin, sprites);
  drawEffects(pen, stage, "front");
  pen.restore();
  if (caption) drawCaption(pen, stage, caption);
}
