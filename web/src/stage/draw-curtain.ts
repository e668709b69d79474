/** The light behind an announcement, which hides the stage while it is fully down. */

import { at, centreOf, fill, type Pen, type Point, radial } from "../art/canvas";
import { fade, lighten } from "../art/colour";
import { sunburst } from "../art/shapes";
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
  if (angle !== null) {
    const light = lighten(colour, 0.55);
    at(pen, centre.x, centre.y, stage.layout.unit * 54, () => {
      pen.rotate(stage.flourish(angle));
      fill(pen, RAYS, radial(pen, 0, 0, 1, [fade(light, 0.8), fade(light, 0.3), fade(colour, 0)]));
    });
  }
  pen.globalAlpha = 1;
}
