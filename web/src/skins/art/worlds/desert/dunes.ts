import { fade, mix } from "../../../../shared/canvas/colour";
import { at, clipped, fill, type Pen, stroke, vertical } from "../../../../shared/canvas/pen";
import { polyline } from "../../../../shared/canvas/shapes";
import { seeded } from "../../../../shared/random";
import { noise } from "../noise";
import type { Easel } from "../world";

export interface Sand {
  lit: string;
  shade: string;
}

/** The summit is at the origin, and the foot is 10 below it. */
const DUNE = new Path2D("M-44 12C-24 10-12 1 0 0C10 2 22 10 42 12V40H-44Z");
const CREST = "M0 0C5 2.4-7 4-4 7S12 11 6 17";
const LEE = new Path2D(`${CREST}Q30 17 42 12C22 10 10 2 0 0Z`);

function ripples(pen: Pen, { lit, shade }: Sand): void {
  for (let line = 0; line < 34; line++) {
    const ripple = polyline(
      Array.from({ length: 60 }, (_, step) => {
        const x = step * 1.5 - 45;
        return { x, y: line * 0.7 + x * 0.16 + noise(x / 5, line / 3, 2) * 2.2 - 3 };
      }),
    );
    stroke(pen, ripple, fade(shade, 0.2), 0.14);
    at(pen, 0, -0.14, 1, () => stroke(pen, ripple, fade(lit, 0.4), 0.09));
  }
}

function dune(pen: Pen, sand: Sand, rippled: boolean): void {
  const { lit, shade } = sand;
  fill(pen, DUNE, vertical(pen, 0, 17, [lit, mix(lit, shade, 0.3), mix(lit, shade, 0.6)]));
  fill(pen, LEE, vertical(pen, 0, 17, [shade, fade(shade, 0.85), fade(shade, 0)]));
  if (rippled) clipped(pen, DUNE, () => ripples(pen, sand));
  stroke(pen, new Path2D(CREST), vertical(pen, 0, 14, [lit, fade(lit, 0)]), 0.2);
}

/** A row of dunes across the easel, whose summits are near `y`. */
export function dunes({ pen, width }: Easel, y: number, size: number, sand: Sand, seed: number): void {
  const random = seeded(seed);
  for (let x = width - random() * size * 20; x > -size * 30; x -= size * (30 + random() * 16)) {
    at(pen, x, y + random() * size * 3, size, () => dune(pen, sand, size > 0.7));
  }
}
