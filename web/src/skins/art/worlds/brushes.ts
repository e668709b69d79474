/** The strokes that landscapes share. Heights given as `level` are shares of the easel's height. */

import { fade, lighten } from "../../../shared/canvas/colour";
import { at, fill, halo, type Pen, radial, TURN, vertical } from "../../../shared/canvas/pen";
import { circle, polygon, sunburst } from "../../../shared/canvas/shapes";
import { seeded } from "../../../shared/random";
import { glint } from "../ornaments";
import type { Easel } from "./world";

export function sky({ pen, width, height }: Easel, level: number, colours: string[]): void {
  pen.fillStyle = vertical(pen, 0, height * level, colours);
  pen.fillRect(0, 0, width, height);
}

export function stars({ pen, width, height }: Easel, level: number): void {
  const random = seeded(11);
  for (let index = 0; index < 260; index++) {
    const [x, depth, size] = [random() * width, random(), random() ** 3];
    fill(pen, circle(x, depth * height * level, 0.07 + size * 0.2), fade("#ffffff", 1 - depth * 0.85));
    if (size > 0.9) glint(pen, x, depth * height * level, 1.3);
  }
}

/** The sun or the moon, with its glow and its rays. */
export function orb({ pen }: Easel, x: number, y: number, radius: number, colour: string): void {
  halo(pen, x, y, radius * 7, colour, 0.7);
  at(pen, x, y, 1, () =>
    fill(pen, sunburst(15, 130, 0.4), radial(pen, 0, 0, 130, [fade(colour, 0.2), fade(colour, 0)])),
  );
  halo(pen, x, y, radius * 2.2, lighten(colour, 0.5));
  fill(
    pen,
    circle(x, y, radius),
    vertical(pen, y - radius, y + radius, [lighten(colour, 0.9), lighten(colour, 0.45)]),
  );
}

/** Banks of soft cloud between two levels, lit from below. */
export function clouds(
  { pen, width, height }: Easel,
  from: number,
  to: number,
  light: string,
  shade: string,
): void {
  const random = seeded(5);
  for (let bank = 0; bank < 11; bank++) {
    const x = ((bank + random()) / 11) * width;
    const y = (from + random() * (to - from)) * height;
    const reach = 12 + random() * 16;
    for (let puff = 0; puff < 12; puff++) {
      const along = random() * 2 - 1;
      const size = (2.5 + random() * 4) * (1.2 - Math.abs(along) * 0.7);
      at(pen, x + along * reach, y - size * 0.3 * random(), 1, () => {
        pen.scale(2.4, 0.8);
        halo(pen, 0, size * 0.35, size, light, 0.55);
        halo(pen, 0, -size * 0.1, size, shade, 0.5);
      });
    }
  }
}

export interface Range {
  level: number;
  rise: number;
  /** The distance between summits. */
  span: number;
  /** 0 for rolling hills, 1 for crags. */
  rough: number;
  /** From the summits down into the mist. */
  colours: string[];
  seed: number;
}

/** Paints a range of hills, and returns the height of its skyline at any x. */
export function hills({ pen, width, height }: Easel, range: Range): (x: number) => number {
  const { level, rise, span, rough, colours } = range;
  const random = seeded(range.seed);
  const waves = [1, 2.3, 5.1, 11.7, 23].map((pitch, octave) => ({
    pitch: (pitch * Math.PI) / span,
    phase: random() * TURN,
    weight: octave === 0 ? 0.65 : (0.25 + rough * 0.2) * (0.08 + rough * 0.36) ** (octave - 1),
  }));
  const skyline = (x: number): number =>
    waves.reduce((y, { pitch, phase, weight }) => {
      const wave = Math.abs(Math.sin(x * pitch + phase));
      return y - rise * weight * (1 - (rough > 0.5 ? wave : wave * wave));
    }, height * level);
  const crest = Array.from({ length: Math.ceil(width * 2) + 2 }, (_, step) => ({
    x: step / 2,
    y: skyline(step / 2),
  }));
  const land = polygon([...crest, { x: width + 1, y: height }, { x: 0, y: height }]);
  fill(pen, land, vertical(pen, height * level - rise, height * level + rise * 0.3 + 5, colours));
  return skyline;
}

/** Fireflies, embers or pollen. */
export function motes({ pen, width, height }: Easel, colour: string, count: number): void {
  const random = seeded(23);
  for (let index = 0; index < count; index++) {
    const [x, y, size] = [random() * width, height * (1 - random() ** 1.4 * 0.9), 0.5 + random() ** 3 * 2];
    halo(pen, x, y, size * 1.4, colour, 0.75);
    fill(pen, circle(x, y, size * 0.14), lighten(colour, 0.7));
  }
}

/** Blades of grass along the foot of the easel. */
export function grass({ pen, width, height }: Easel, tall: number, colours: string[], seed: number): void {
  const random = seeded(seed);
  const blades = new Path2D();
  for (let x = 0; x < width; x += 0.35) {
    const length = tall * (0.3 + random() * 0.7) * (0.55 + Math.abs(x / width - 0.5) * 1.5);
    const lean = (random() - 0.5) * length * 0.7;
    blades.moveTo(x - 0.4, height);
    blades.quadraticCurveTo(x, height - length * 0.7, x + lean, height - length);
    blades.quadraticCurveTo(x + 0.5, height - length * 0.6, x + 0.5, height);
  }
  fill(pen, blades, vertical(pen, height - tall, height, colours));
}

/** Draws once from the left edge and once, mirrored, from the right. `side` is 0 or 1. */
export function bothSides({ pen, width }: Easel, draw: (side: number) => void): void {
  draw(0);
  at(pen, width, 0, 1, () => {
    pen.scale(-1, 1);
    draw(1);
  });
}

export interface Bough {
  length: number;
  angle: number;
  girth: number;
  depth: number;
}

/** Grows a forking bough from a point, and returns where its twigs end. */
export function bough(
  pen: Pen,
  x: number,
  y: number,
  shape: Bough,
  colour: string,
  random: () => number,
): [number, number][] {
  const { length, angle, girth, depth } = shape;
  const [endX, endY] = [x + Math.cos(angle) * length, y + Math.sin(angle) * length];
  pen.beginPath();
  pen.moveTo(x, y);
  pen.quadraticCurveTo(
    (x + endX) / 2 + (random() - 0.5) * length * 0.4,
    (y + endY) / 2 + (random() - 0.5) * length * 0.4,
    endX,
    endY,
  );
  pen.strokeStyle = colour;
  pen.lineWidth = girth;
  pen.stroke();
  if (depth === 0) return [[endX, endY]];
  const twigs = [-1, 1].flatMap((turn) => {
    const fork = {
      length: length * (0.6 + random() * 0.22),
      angle: angle + turn * (0.2 + random() * 0.45),
      girth: girth * 0.62,
      depth: depth - 1,
    };
    return bough(pen, endX, endY, fork, colour, random);
  });
  return depth < 3 ? [[endX, endY], ...twigs] : twigs;
}

/** One of the world's icons, centred on a point. */
export function prop(
  { pen, image }: Easel,
  icon: string,
  x: number,
  y: number,
  size: number,
  tilt = 0,
): void {
  at(pen, x, y, size, () => {
    pen.rotate(tilt);
    pen.drawImage(image(icon), -0.5, -0.5, 1, 1);
  });
}

export function birds({ pen }: Easel, x: number, y: number, colour: string): void {
  const random = seeded(8);
  const wings = new Path2D("M-2-.5Q-.8-1 0 0Q.8-1.2 2-.8Q.8-.6 0 .5Q-.8-.5-2-.5Z");
  for (let bird = 0; bird < 7; bird++) {
    at(pen, x + (random() - 0.5) * 22, y + (random() - 0.5) * 9, 0.35 + random() * 0.5, () =>
      fill(pen, wings, colour),
    );
  }
}
