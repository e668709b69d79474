/** What lives on the near shore. */

import { fade } from "../../../../shared/canvas/colour";
import { at, clipped, fill, horizontal, type Pen, vertical } from "../../../../shared/canvas/pen";
import { circle, polygon } from "../../../../shared/canvas/shapes";
import { seeded } from "../../../../shared/random";
import { DEEP } from "./ice";

/** A fir under snow, which stands on the origin and is 1 tall. */
export function fir(pen: Pen, random: () => number): void {
  const bough = (half: number, y: number, deep: number): Path2D => {
    const hem = Array.from({ length: 13 }, (_, step) => {
      const across = step / 6 - 1;
      return {
        x: across * half,
        y: y + deep * (1.15 - across * across * 0.25 - (step % 2) * (0.1 + random() * 0.3)),
      };
    });
    return polygon([{ x: 0, y: y - deep * 0.2 }, ...hem]);
  };
  for (let tier = 7; tier >= 0; tier--) {
    const [half, y] = [0.045 + tier * 0.03, tier * 0.108 - 1];
    fill(pen, bough(half, y, 0.19), horizontal(pen, -half, half, ["#1c6468", "#0a2840"]));
    fill(pen, bough(half * 0.84, y, 0.145), horizontal(pen, -half, half, ["#ffffff", "#e0eeff", "#7c9cdc"]));
  }
}

const MAMMOTH = new Path2D(
  "M-7-9C-7-12-4-12.6-2.6-11C0-12.4 4-10 7-7.6Q8.6-6 8.2-3L7.6-4L7.8 0H5.8L5-3L4.4 0H2.6L2.8-3L2-2.2L1.4-3L.6-2L0-3L-.4 0H-2.2L-2.2-2.6L-3.2 0H-5L-4.2-4L-4.8-3.4L-5.2-5.6L-6.4-5.8Q-7-3-6.2-1.4L-7.2-.8Q-8.8-4-7-9Z",
);
const TUSK = new Path2D("M-6-6.6C-8-3.6-12.4-3.8-11-8.4C-11.4-5-8.4-5.2-6.8-7.2Z");

/** A mammoth seen from afar, which stands on the origin, 12 tall, and walks to the left. */
export function mammoth(pen: Pen): void {
  fill(pen, circle(2.5, 0, 9, 0.8), fade(DEEP, 0.25));
  at(pen, -0.2, -0.3, 1, () => fill(pen, MAMMOTH, "#ffd8a8"));
  fill(pen, MAMMOTH, vertical(pen, -12, 0, ["#a86030", "#5c2c1c", "#2c1820"]));
  const random = seeded(5);
  clipped(pen, MAMMOTH, () => {
    for (let lock = 0; lock < 70; lock++)
      fill(
        pen,
        circle(random() * 13 - 5, -3 - random() * 8, 0.1, 1, -0.15),
        lock % 2 ? "#20101448" : "#e0985040",
      );
  });
  fill(pen, circle(-3.4, -8, 0.9, 1.4), "#38180fb0");
  fill(pen, circle(-5.9, -8.5, 0.22), "#100808");
  fill(pen, TUSK, "#fff4d8");
}
