import { fade } from "../../../../shared/canvas/colour";
import {
  asLight,
  clipped,
  fill,
  halo,
  type Pen,
  type Point,
  stroke,
  vertical,
} from "../../../../shared/canvas/pen";
import { polygon, polyline } from "../../../../shared/canvas/shapes";
import { airbrush } from "../airbrush";
import { billows, noise } from "../noise";
import type { Easel } from "../world";

export interface Peak extends Point {
  /** How far below the summit its foot lies. */
  tall: number;
  /** From shade to light. */
  rock: string[];
  /** How much of the summit has been blown away. */
  crater?: number;
  /** What glows at its foot. */
  glow: string;
}

const SPREAD = 0.8;

/** A mountain whose gullies fan out from its summit. */
export function crag(pen: Pen, { x, y, tall, rock, glow, crater = 0 }: Peak): void {
  const half = tall * SPREAD;
  const skyline = Array.from({ length: 81 }, (_, step) => {
    const across = step / 40 - 1;
    const teeth = billows(x + across * 5, y, 3) * Math.min(1, Math.abs(across) * 5) * 0.22;
    const drop = tall * Math.min(1, Math.abs(across) ** 0.9 + teeth - across ** 2 * 0.1);
    return { x: x + across * half, y: y + Math.max(drop, crater * (1 + teeth - Math.abs(across))) };
  });
  const outline = polygon([...skyline, { x: x + half, y: y + tall }, { x: x - half, y: y + tall }]);
  const gullies = (across: number, down: number): number =>
    billows(((across - x) / (down - y + 16)) * 4.5 + x + noise(across / 7, down / 6, 1) * 0.6, down / 17, 4);
  const box = { x: x - half, y, width: half * 2, height: tall };
  clipped(pen, outline, () => {
    airbrush(pen, { box, colours: rock, detail: tall / 17 }, (across, down) => {
      const aboveSkyline = Math.abs(across - x) > down - y + 2;
      if (aboveSkyline) return 0;
      const slope = gullies(across - 0.3, down) - gullies(across, down);
      return 0.42 + Math.tanh(slope * 22) * 0.26 - ((across - x) / half) * 0.3 - ((down - y) / tall) * 0.2;
    });
  });
  fill(
    pen,
    outline,
    vertical(pen, y + tall * 0.45, y + tall, [fade(glow, 0), fade(glow, 0.12), fade(glow, 0.6)]),
  );
}

/** Lava that winds down from a point, drifting `lean` across for each unit that it falls. */
export function lavaFlow(pen: Pen, from: Point, fall: number, lean: number): void {
  const bank = (side: number): Point[] =>
    Array.from({ length: 50 }, (_, step) => {
      const down = (step / 49) * fall;
      const wander = (noise(down / 6, lean * 20, 3) - 0.5) * Math.min(down * 0.6, 9);
      const half = (0.15 + down * 0.022) * (0.3 + noise(down / 2, lean * 9 + side, 2) * 1.4);
      return { x: from.x + down * lean + wander + side * half, y: from.y + down };
    });
  const course = polyline(bank(0));
  asLight(pen, () => {
    for (const reach of [7, 4.5, 2.5]) stroke(pen, course, "#ff30081c", reach);
  });
  fill(pen, polygon([...bank(-1), ...bank(1).reverse()]), "#ff6a10");
  fill(pen, polygon([...bank(-0.4), ...bank(0.4).reverse()]), "#ffe27a");
}

/** Molten rock under a broken crust, from `shore` to the foot of the easel. */
export function lavaLake({ pen, width, height }: Easel, shore: number): void {
  const box = { x: 0, y: shore, width, height: height - shore };
  const colours = ["#1c0a0e", "#3d0e0c", "#b81c08", "#ff6a10", "#ffc23a", "#fff6c0"];
  airbrush(pen, { box, colours, detail: 4 }, (x, y) => {
    const nearness = 0.3 + (y - shore) / box.height;
    const [across, away] = [(x - width / 2) / (4 + nearness * 6), Math.log(nearness) * box.height * 0.36];
    const crack = Math.abs(noise(across, away, 3) - 0.5);
    return Math.exp(-crack * 11) * 0.8 + noise(x / 16, away * 0.6, 2) * 0.3 + (0.7 - nearness) * 0.25;
  });
  asLight(pen, () => {
    for (let x = 0; x < width; x += 18) halo(pen, x, shore + 1, 22, "#ff4a0c", 0.22);
  });
}
