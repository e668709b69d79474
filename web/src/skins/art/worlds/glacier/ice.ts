/** The ice and snow that the land, the frame, the symbols and the pageant share. */

import { deepen, fade, lighten, mix } from "../../../../shared/canvas/colour";
import {
  at,
  type Box,
  clipped,
  fill,
  type Pen,
  type Point,
  stroke,
  vertical,
} from "../../../../shared/canvas/pen";
import { polygon } from "../../../../shared/canvas/shapes";
import { seeded } from "../../../../shared/random";
import { noise } from "../noise";

export const ICE = "#5cc8f4";
export const FROST = "#e8faff";
/** Outlines, and the depths of a crevasse. */
export const DEEP = "#071a44";

/** A broken line between two points, in pieces no longer than `finest`. */
export function crack(from: Point, to: Point, rough: number, finest: number, random: () => number): Point[] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.hypot(across, down) < finest) return [from, to];
  const aside = (random() - 0.5) * rough;
  const kink = { x: from.x + across / 2 - down * aside, y: from.y + down / 2 + across * aside };
  return [...crack(from, kink, rough, finest, random), ...crack(kink, to, rough, finest, random).slice(1)];
}

/** Breaks what is painted in a box into facets of about this size, each catching its own light. */
export function facets(pen: Pen, box: Box, [wide, tall]: [number, number], strength: number): void {
  const random = seeded(Math.round(box.width + box.height));
  const corner = (col: number, row: number): Point => ({
    x: box.x + (col + noise(col + box.x, row, 1) * 0.9 - 0.45) * wide,
    y: box.y + (row + noise(col + 17, row + 31, 1) * 0.9 - 0.45) * tall,
  });
  for (let row = -1; row * tall < box.height + tall; row++) {
    for (let col = -1; col * wide < box.width + wide; col++) {
      for (const third of [corner(col + 1, row), corner(col, row + 1)]) {
        const facet = polygon([corner(col, row), third, corner(col + 1, row + 1)]);
        const light = random() * 2 - 1;
        const colour = light > 0 ? "#ffffff" : "#0840b0";
        const top = box.y + row * tall;
        const shades = [fade(colour, Math.abs(light) * strength), fade(colour, strength * 0.1)];
        fill(pen, facet, vertical(pen, top, top + tall * 1.3, shades));
        if (light > 0.45) stroke(pen, facet, fade("#ffffff", strength * 0.7), Math.min(wide, tall) * 0.03);
      }
    }
  }
}

/** Icicles that hang from the x axis. `longAt` gives the most that one may reach at a share of the length. */
export function icicles(pen: Pen, length: number, wide: number, longAt: (share: number) => number): void {
  const random = seeded(Math.round(length));
  for (let x = wide / 2; x < length - wide / 2; x += wide * (0.5 + random() * 0.7)) {
    const reach = 0.25 + random() ** 2 * 0.75;
    const [long, half] = [longAt(x / length) * reach, wide * (0.3 + reach * 0.3)];
    const flank = `M${x + half} 0Q${x + half * 0.3} ${long * 0.4} ${x} ${long}`;
    const spike = new Path2D(`${flank}Q${x - half * 0.4} ${long * 0.4} ${x - half} 0Z`);
    stroke(pen, spike, fade(DEEP, 0.45), wide * 0.1);
    fill(pen, spike, vertical(pen, 0, long, ["#9ce0fc", FROST, "#ffffff"]));
    fill(pen, new Path2D(`${flank}V0Z`), "#1c7cd880");
  }
}

/** Snow that lies along the x axis, about `deep` thick. */
export function snowCap(pen: Pen, length: number, deep: number): void {
  const edge = (side: number, pitch: number): Point[] =>
    Array.from({ length: 121 }, (_, step) => {
      const x = (step / 120) * length;
      const taper = Math.sqrt(Math.min(1, Math.min(x, length - x) / deep));
      return { x, y: side * deep * taper * (0.1 + noise(x / deep / pitch + length, side * 5, 1) * 0.75) };
    });
  const drift = polygon([...edge(-1, 3), ...edge(1, 1.2).reverse()]);
  at(pen, 0, deep * 0.14, 1, () => fill(pen, drift, fade(DEEP, 0.4)));
  fill(pen, drift, "#a4c8f4");
  clipped(pen, drift, () =>
    at(pen, 0, -deep * 0.22, 1, () =>
      fill(pen, drift, vertical(pen, -deep * 0.2, deep, ["#ffffff", "#d8ecff"])),
    ),
  );
}

/** A crystal of this length, which points up from the origin. */
export function shard(pen: Pen, long: number, colour = ICE): void {
  const prism = new Path2D("M0-1L.17-.76L.12 0H-.12L-.17-.76Z");
  at(pen, 0, 0, long, () => {
    stroke(pen, prism, DEEP, 0.04);
    fill(pen, prism, vertical(pen, -1, 0, [lighten(colour, 0.8), colour, deepen(colour, 1.8)]));
    fill(pen, new Path2D("M0-1L.17-.76L.12 0H.04L.06-.72Z"), fade(mix(colour, "#082890", 0.7), 0.55));
    fill(pen, new Path2D("M0-1L-.17-.76L-.12 0H-.06L-.08-.72Z"), "#ffffff70");
    stroke(pen, new Path2D("M-.05-.1L-.08-.72L0-.98L.06-.72M-.16-.76L-.08-.72H.06"), "#ffffffd0", 0.012);
  });
}

/** Crystals that fan out from the origin, the longest in the middle. */
export function cluster(pen: Pen, long: number, colour = ICE): void {
  for (const angle of [-1, 0.95, -0.5, 0.46, 0]) {
    at(pen, angle * long * 0.1, 0, 1, () => {
      pen.rotate(angle);
      shard(pen, long * (1 - Math.abs(angle) * 0.5), colour);
    });
  }
}

/** A six-armed flake of radius 1, to be stroked. */
export function flake(): Path2D {
  const arm = new Path2D("M0 0V-1M-.22-.86L0-.68L.22-.86M-.24-.56L0-.38L.24-.56");
  const arms = new Path2D();
  for (let angle = 0; angle < 360; angle += 60) arms.addPath(arm, new DOMMatrix().rotate(angle));
  return arms;
}
