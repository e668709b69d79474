/** The things in space that catch the light, which comes from the upper left. */

import { fade, lighten, mix } from "../../../../shared/canvas/colour";
import {
  at,
  clipped,
  fill,
  halo,
  horizontal,
  type Pen,
  radial,
  stroke,
  vertical,
} from "../../../../shared/canvas/pen";
import { circle, rounded } from "../../../../shared/canvas/shapes";
import { seeded } from "../../../../shared/random";
import { airbrush } from "../airbrush";
import { boulder } from "../elements";
import { noise } from "../noise";

const VOID = "#04031a";
const DISC = circle(0, 0, 1);

/** A banded world of radius 1. */
export function planet(pen: Pen, bands: string[], air: string): void {
  halo(pen, -0.12, -0.12, 1.9, air, 0.9);
  clipped(pen, DISC, () => {
    const box = { x: -1, y: -1, width: 2, height: 2 };
    airbrush(pen, { box, colours: bands, detail: 110 }, (x, y) => {
      const latitude = y - Math.sqrt(Math.max(0, 1 - x * x - y * y)) * 0.25;
      return noise(x * 0.3, latitude * 6 + noise(x * 5, y * 9, 3) * 0.7, 3) * 1.7 - 0.35;
    });
    fill(
      pen,
      DISC,
      radial(pen, -0.45, -0.45, 1.65, ["#ffffff44", fade(VOID, 0), fade(VOID, 0.45), fade(VOID, 0.9), VOID]),
    );
    stroke(pen, DISC, horizontal(pen, -1, 0.7, [lighten(air, 0.6), fade(air, 0)]), 0.04);
  });
}

function halfRings(pen: Pen, colour: string, near: boolean): void {
  const random = seeded(15);
  clipped(pen, rounded({ x: -3, y: near ? 0 : -3, width: 6, height: 3 }, 0), () => {
    pen.scale(1, 0.26);
    for (let radius = 1.3; radius < 2.1; radius += 0.03) {
      const density = Math.abs(radius - 1.78) < 0.04 ? 0.05 : 0.55 + random() * 0.45;
      const light = [colour, colour, mix(colour, VOID, 0.65)].map((each) => fade(each, density));
      stroke(pen, circle(0, 0, radius), horizontal(pen, -2, 2, light), 0.032);
    }
  });
}

export function ringedPlanet(pen: Pen, bands: string[], air: string, rings: string): void {
  pen.rotate(-0.38);
  halfRings(pen, rings, false);
  planet(pen, bands, air);
  clipped(pen, DISC, () => stroke(pen, new Path2D("M-1.3.1Q0 .62 1.3.1"), fade(VOID, 0.4), 0.12));
  halfRings(pen, rings, true);
}

/** A cratered rock about 1 in radius. `colours` run from shade to light. */
export function asteroid(pen: Pen, colours: string[], seed: number): void {
  const random = seeded(seed);
  boulder(pen, colours, seed);
  for (let crater = 0; crater < 6; crater++) {
    const [angle, away, size] = [crater * 2.4 + seed, 0.15 + crater * 0.085, 0.06 + random() * 0.12];
    at(pen, Math.cos(angle) * away, Math.sin(angle) * away, size, () => {
      pen.rotate(-0.6);
      fill(
        pen,
        circle(0, 0, 1, 0.85),
        vertical(pen, -1, 1, [fade(VOID, 0.75), fade(VOID, 0.3), "#ffffff38"]),
      );
    });
  }
}
