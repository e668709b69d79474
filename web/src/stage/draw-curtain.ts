/** The light behind an announcement, which hides the stage while it is fully down. */

import { at, centreOf, fill, type Pen, type Point, TURN } from "../shared/canvas/pen";
import { sunburst } from "../shared/canvas/shapes";
import type { RayLight } from "../skins/art/regalia";
import type { Stage } from "./stage";

export interface Curtain {
  colour: string;
  opacity: number;
  /** How far its rays have turned; null for a curtain that celebrates nothing, and has none. */
  angle: number | null;
}

const RAYS = sunburst(12, 1, 0.36);

/** A point this many units below the middle of an announcement. */
export function bannerPoint({ layout }: Stage, below: number): Point {
  const { area, board, unit } = layout;
  return { x: centreOf(board).x, y: (centreOf(area).y + centreOf(board).y) / 2 + below * unit };
}

export function drawCurtain(pen: Pen, stage: Stage, { colour, opacity, angle }: Curtain): void {
  const centre = bannerPoint(stage, -3);
  pen.globalAlpha = opacity;
  pen.drawImage(stage.scenery.curtain(colour, centre), 0, 0);
  if (angle !== null) drawRays(pen, stage.scenery.rayLight(colour), centre, stage.flourish(angle));
  pen.globalAlpha = 1;
}

/** Only the shape turns: the light is quick to draw as long as it lies square on whole pixels. */
function drawRays(pen: Pen, { radius, ink }: RayLight, centre: Point, angle: number): void {
  const rays = new Path2D();
  rays.addPath(
    RAYS,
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
