/** Mountains of ice cream, a castle of cake and trees of sugar. Each stands on the origin. */

import { deepen, fade, lighten, mix } from "../../../../shared/canvas/colour";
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
import { circle } from "../../../../shared/canvas/shapes";
import { cycle } from "../../../../shared/cycle";
import { seeded } from "../../../../shared/random";
import { bead, slab } from "../surfaces";
import { CREAM, drips, FLAVOURS, glaze, PINK, PLUM, sprinkles, swirl } from "./sweets";

const { cherry, grape, bubblegum } = FLAVOURS;

/** Its foot fades into `haze`. */
export function sundae(pen: Pen, tall: number, flavour: string, sauce: string, haze: string): void {
  const mound = new Path2D("M-36 4C-22-6-17-26-9-36Q0-45 9-36C17-26 22-6 36 4V20H-36Z");
  at(pen, 0, 0, tall / 40, () => {
    fill(
      pen,
      mound,
      horizontal(pen, -22, 24, [lighten(flavour, 0.4), flavour, mix(flavour, "#7a48c8", 0.45)]),
    );
    clipped(pen, mound, () => {
      glaze(pen, drips({ x: -22, y: -46, width: 44 + (tall % 3), height: 19 }, 3.4, 10), sauce, 0.7);
      sprinkles(pen, { x: -10, y: -39, width: 20, height: 9 }, Math.round(tall / 2), 1.1);
    });
    fill(pen, mound, vertical(pen, -40, 2, [fade(haze, 0.12), fade(haze, 0.15), fade(haze, 0.9)]));
  });
}

const TOWERS = [
  { x: -9, half: 3.4, tall: 31, roof: bubblegum },
  { x: 9.5, half: 3.2, tall: 27, roof: FLAVOURS.orange },
  { x: 0, half: 5, tall: 38, roof: cherry },
  { x: -15, half: 4, tall: 17, roof: grape },
  { x: 15, half: 4, tall: 15, roof: grape },
];
const WHIP = new Path2D("M-1 0C-1.7-.7-.9-1.3-.4-1.7Q.1-2.1.1-2.7C.5-1.7 1.8-1 1 0Q0 .3-1 0Z");
const WHIP_RIDGES = new Path2D("M-.8.2C-1.3-.9.2-1.6.1-2.7M.1.2C-.4-.9.5-1.6.1-2.7M.9.2C1-.9.6-1.6.1-2.7");

/** Windows, and the gate: `x`, `y` and half of the width. */
const OPENINGS = [
  ...TOWERS.map(({ x, tall }) => [x, 6 - tall, 1.1] as const),
  [0, -23, 1.1],
  [0, -6.5, 3],
] as const;

function opening(x: number, y: number, half: number): Path2D {
  return new Path2D(`M${x - half} ${y}a${half} ${half} 0 0 1 ${half * 2} 0v${half * 2.2}h${-half * 2}Z`);
}

function tier(pen: Pen, x: number, half: number, tall: number, sponge: string): void {
  const tones = [sponge, lighten(sponge, 0.6), sponge, mix(sponge, "#b0508c", 0.55)];
  const wall = slab(x - half, -tall, half * 2, tall + 3);
  stroke(pen, wall, fade(PLUM, 0.45), 0.35);
  fill(pen, wall, horizontal(pen, x - half, x + half, tones));
  for (let y = -3; y > 6 - tall; y -= 5)
    stroke(pen, new Path2D(`M${x - half + 0.3} ${y}q${half - 0.3} 1 ${half * 2 - 0.6} 0`), "#ff6aa860", 0.7);
  glaze(
    pen,
    drips({ x: x - half - 0.6, y: -tall - 1, width: half * 2 + 1.2, height: 2.4 }, 1.2, 2.2),
    CREAM,
    0.3,
  );
}

export function castle(pen: Pen): void {
  for (const [index, { x, half, tall, roof }] of TOWERS.entries()) {
    if (index === 3) tier(pen, 0, 13, 14, "#ffa8cc");
    at(pen, x, -tall - 0.6, half, () => {
      stroke(pen, WHIP, deepen(roof, 2.4), 0.1);
      fill(pen, WHIP, roof);
      clipped(pen, WHIP, () => stroke(pen, WHIP_RIDGES, CREAM, 0.24));
      fill(pen, WHIP, radial(pen, -0.5, -1, 2, ["#ffffff70", "#ffffff00", "#70085088"]));
    });
    bead(pen, x + half * 0.1, -tall - half * 2.8, 0.8, FLAVOURS.lemon);
    tier(pen, x, half, tall, "#ffdca0");
  }
  for (const [x, y, half] of OPENINGS) {
    stroke(pen, opening(x, y, half), CREAM, 0.9);
    fill(pen, opening(x, y, half), vertical(pen, y - half, y + half * 2, ["#4a1830", "#9a4838"]));
  }
}

export function castleLights(pen: Pen): void {
  for (const [x, y, half] of OPENINGS) {
    halo(pen, x, y + half, half * 2 + 5, "#ffb838", 0.8);
    fill(pen, opening(x, y, half), vertical(pen, y - half, y + half * 2, ["#fffbd0", "#ffb838"]));
  }
}

export function lollipopTree(pen: Pen, tall: number, colours: string[]): void {
  const half = tall * 0.022;
  fill(pen, circle(half * 2, 0, half * 6, half * 1.4), fade(PLUM, 0.2));
  fill(
    pen,
    slab(-half, -tall, half * 2, tall, half),
    horizontal(pen, -half, half, [CREAM, CREAM, "#c890c0"]),
  );
  swirl(pen, 0, -tall, tall * 0.33, colours);
}

/** A bush of candyfloss. */
export function floss(pen: Pen, size: number, colour = PINK): void {
  const random = seeded(Math.round(size * 9));
  const tones = [lighten(colour, 0.7), lighten(colour, 0.2), mix(colour, "#8a30b0", 0.35)];
  for (let puff = 0; puff < 16; puff++) {
    const up = 1 - puff / 16;
    const [x, y] = [cycle([-1, 0, 1], puff) * (1.1 - up * 0.8) * size * (0.5 + random() * 0.5), -up * size];
    const radius = size * (0.3 + random() * 0.16);
    fill(pen, circle(x, y, radius), radial(pen, x - radius * 0.3, y - radius * 0.5, radius * 1.7, tones));
  }
}
