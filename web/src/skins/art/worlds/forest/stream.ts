import { fade } from "../../../../shared/canvas/colour";
import { at, clipped, halo, type Point, stroke } from "../../../../shared/canvas/pen";
import { polygon } from "../../../../shared/canvas/shapes";
import { seeded } from "../../../../shared/random";
import { airbrush } from "../airbrush";
import { boulder } from "../elements";
import { noise } from "../noise";
import type { Easel } from "../world";

/** Colours from shade to light. */
export interface Riverbed {
  water: string[];
  stone: string[];
}

const FALL = { half: 4.5, tall: 15 };

function waterfall({ pen }: Easel, pool: Point, { water, stone }: Riverbed): void {
  const { half, tall } = FALL;
  at(pen, pool.x, pool.y, 1, () => {
    for (const [x, y, size] of [
      [0, -15, 5],
      [-7, -13, 5],
      [7, -14, 5.5],
      [-10, -6, 6.5],
      [10, -6, 7],
    ] as const)
      at(pen, x, y, size, () => boulder(pen, stone, x + y));
    const sheet = new Path2D(
      `M${-half - 1} 1Q${-half} ${-tall} ${1 - half} ${-tall}Q0 ${-tall - 2.4} ${half - 1} ${-tall}Q${half} ${-tall} ${half + 1} 1Z`,
    );
    const box = { x: -half - 1, y: -tall - 2, width: half * 2 + 2, height: tall + 3 };
    clipped(pen, sheet, () =>
      airbrush(
        pen,
        { box, colours: water, detail: 6 },
        (x, y) => 0.45 + y / 50 + noise(x * 1.8, y / 9, 3) * 0.8,
      ),
    );
    for (let x = -half - 1; x <= half + 1; x += 1.3) halo(pen, x, 0.4, 3.6, water.at(-1) ?? "#ffffff", 0.75);
  });
}

/** Falls into a pool, and winds from there to the foot of the easel, widening between stones. */
export function stream(easel: Easel, pool: Point, riverbed: Riverbed): void {
  const { pen, width, height } = easel;
  const random = seeded(21);
  const bank = (side: number): Point[] =>
    Array.from({ length: 15 }, (_, step) => {
      const nearness = step / 14;
      const middle = pool.x + Math.sin(nearness * 5) * 3 - nearness ** 2 * 12;
      return { x: middle + side * (8 + nearness * 15), y: pool.y - 1 + nearness * (height + 2 - pool.y) };
    });
  const course = polygon([...bank(-1), ...bank(1).reverse()]);
  const box = {
    x: Math.max(0, pool.x - 40),
    y: pool.y - 1,
    width: Math.min(width, 62),
    height: height + 2 - pool.y,
  };
  stroke(pen, course, fade("#04140c", 0.5), 1.6);
  clipped(pen, course, () =>
    airbrush(pen, { box, colours: riverbed.water, detail: 4 }, (x, y) => {
      const wave = noise(x / 5, y * 0.9 + noise(x / 4, y / 3, 1) * 1.5, 3);
      return wave * wave * 1.3 + Math.exp((pool.y - y) / 7) * 0.35 + 0.05;
    }),
  );
  waterfall(easel, pool, riverbed);
  for (const [index, { x, y }] of [...bank(-1), ...bank(1)].entries()) {
    if (random() < 0.3) continue;
    at(pen, x, y, 1.2 + random() * 1.6 + (index % 15) * 0.12, () => {
      pen.scale(1.2, 0.75);
      boulder(pen, riverbed.stone, index);
    });
  }
}
