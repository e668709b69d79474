/** The glacier's face, and the ice that falls from it. */

import {
  at,
  clipped,
  fill,
  horizontal,
  type Pen,
  type Point,
  stroke,
  vertical,
} from "../../../../shared/canvas/pen";
import { polygon, polyline } from "../../../../shared/canvas/shapes";
import { seeded } from "../../../../shared/random";
import { crack, facets, icicles, snowCap } from "./ice";

/** One tower of the glacier's wall, standing on the origin. */
function serac(pen: Pen, wide: number, tall: number, random: () => number): void {
  const side = (x: number): Point[] => crack({ x, y: -tall }, { x, y: 0 }, 0.16, tall / 6, random);
  const [left, edge, right] = [side(0), side(wide * 0.55), side(wide)];
  const face = polygon([...left, ...right.toReversed()]);
  fill(pen, face, vertical(pen, -tall, 0, ["#e8fcff", "#8ce0f8", "#38acec", "#1468c8"]));
  const flank = polygon([...edge, ...right.toReversed()]);
  fill(pen, flank, horizontal(pen, wide * 0.4, wide, ["#1060c860", "#082c88b0"]));
  clipped(pen, face, () =>
    facets(pen, { x: 0, y: -tall, width: wide, height: tall }, [wide / 2, tall / 4], 0.34),
  );
  stroke(pen, polyline(edge), vertical(pen, -tall, 0, ["#ffffff", "#b8f4ff40"]), 0.22);
  at(pen, -0.5, -tall, 1, () => {
    icicles(pen, wide + 1, 0.9, () => tall * 0.2);
    snowCap(pen, wide + 1.4, 1.8);
  });
}

/** A cliff of ice that stands on the x axis, and sinks from `tall` at the origin as it goes into the distance. */
export function iceWall(pen: Pen, length: number, tall: number, seed: number): void {
  const random = seeded(seed);
  for (let x = length; x > -8; ) {
    const near = 1 - (x / length) * 0.72;
    const wide = (5 + random() * 5) * near;
    x -= wide * 0.8;
    at(pen, x, near * 2, 1, () => serac(pen, wide, tall * near * (0.82 + random() * 0.24), random));
  }
}

/** A flat cake of ice afloat, 2 wide. */
export function floe(pen: Pen, random: () => number): void {
  const top = polygon(
    Array.from({ length: 7 }, (_, corner) => {
      const [angle, radius] = [corner * 0.9 + random() * 0.5, 0.7 + random() * 0.4];
      return { x: Math.cos(angle) * radius, y: Math.sin(angle) * radius * 0.22 };
    }),
  );
  at(pen, 0, 0.24, 1.12, () => fill(pen, top, "#70e8f850"));
  for (const down of [0.12, 0.08, 0.04])
    at(pen, 0, down, 1, () => fill(pen, top, horizontal(pen, -1, 1, ["#90e0fc", "#2c80d8"])));
  fill(pen, top, horizontal(pen, -1, 1, ["#ffffff", "#d0e8ff"]));
}
