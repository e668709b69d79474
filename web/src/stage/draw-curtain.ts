import { at, fill, type Pen, type Point, TURN } from "../shared/canvas/pen";
import { sunburst } from "../shared/canvas/shapes";
import { curtainCentre } from "./layout";
import type { RayLight } from "./sprites";
import type { Curtain, Stage } from "./stage";

export function drawCurtain(pen: Pen, stage: Stage, { colour, opacity, angle }: Curtain): void {
  const { sprites, layout } = stage;
  pen.globalAlpha = opacity;
  pen.drawImage(sprites.curtain(colour), 0, 0);
  if (angle !== null) drawRays(pen, sprites.rayLight(colour), curtainCentre(layout), stage.flourish(angle));
  pen.globalAlpha = 1;
}

/** Only the shape turns: the light is quick to draw as long as it lies square on whole pixels. */
function drawRays(pen: Pen, { radius, ink }: RayLight, centre: Point, angle: number): void {
  const rays = new Path2D();
  rays.addPath(
    sunburst(12, 1, 0.36),
    new DOMMatrix()
      .translate(radius, radius)
      .scale(radius)
      .rotate((angle / TURN) * 360),
  );
  at(pen, Math.round(centre.x - radius), Math.round(centre.y - radius), 1, () => {
    pen.imageSmoothingEnabled = false;
    fill(pen, rays, ink);
  });
}
