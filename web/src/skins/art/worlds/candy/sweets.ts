/** The sweets that the land, the frame and the pageant are made of. All are lit from the upper left. */

import { deepen, fade, lighten } from "../../../../shared/canvas/colour";
import {
  at,
  type Box,
  clipped,
  fill,
  type Pen,
  paint,
  radial,
  stroke,
  TURN,
  vertical,
  wash,
} from "../../../../shared/canvas/pen";
import { circle, polygon } from "../../../../shared/canvas/shapes";
import { cycle } from "../../../../shared/cycle";
import { seeded } from "../../../../shared/random";

export const FLAVOURS = {
  cherry: "#ff2d6a",
  lemon: "#ffd028",
  bubblegum: "#2cc4f8",
  lime: "#62dc3c",
  grape: "#a858f8",
  orange: "#ff8a24",
};
export const COLOURS = Object.values(FLAVOURS);
export const CREAM = "#fff8f4";
export const PINK = "#ff8cc6";
/** Outlines and shadows: black would make sugar look dirty. */
export const PLUM = "#5a0c4c";

/** One arm of a spiral of radius 1, which is `share` of a turn wide. */
export function spiralArm(share: number): Path2D {
  const edge = (offset: number) =>
    Array.from({ length: 41 }, (_, step) => {
      const [radius, angle] = [step / 40, step / 11 + offset];
      return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
    });
  return polygon([...edge(0), ...edge(share * TURN).reverse()]);
}

/** A round sweet with a spiral of these colours in it. */
export function swirl(pen: Pen, x: number, y: number, radius: number, colours: string[]): void {
  const [disc, arm] = [circle(0, 0, 1), spiralArm(0.105)];
  at(pen, x, y, radius, () => {
    fill(pen, circle(0.03, 0.05, 1.06), deepen(cycle(colours, 0), 2.4));
    fill(pen, disc, CREAM);
    for (let index = 0; index < 6; index++) {
      fill(pen, arm, cycle(colours, index));
      pen.rotate(TURN / 6);
    }
    fill(pen, disc, radial(pen, -0.25, -0.3, 1.4, ["#ffffff50", "#ffffff00", "#b0207010", "#70085090"]));
    fill(pen, new Path2D("M-.86-.1Q-.76-.76-.1-.86Q-.62-.62-.76-.06Z"), "#ffffffe0");
  });
}

function stripes(pen: Pen, colour: string, pitch: number): CanvasPattern | string {
  const tile = paint(64, 1, (layer) => {
    wash(layer, CREAM);
    layer.fillStyle = colour;
    layer.fillRect(0, 0, 30, 1);
    layer.fillRect(44, 0, 5, 1);
  });
  const pattern = pen.createPattern(tile, "repeat");
  pattern?.setTransform(new DOMMatrix().rotate(45).scale(pitch / 64));
  return pattern ?? colour;
}

/** A striped stick of rock along any line. */
export function cane(pen: Pen, line: Path2D, width: number, colour: string): void {
  const along = (offset: number, ink: string, share: number): void =>
    at(pen, offset * width, offset * width, 1, () => stroke(pen, line, ink, width * share));
  along(0, deepen(colour, 3), 1.14);
  stroke(pen, line, stripes(pen, colour, width * 1.7), width);
  along(0.2, "#8a106024", 0.5);
  along(0.33, "#8a106038", 0.24);
  along(-0.18, "#ffffff40", 0.36);
  along(-0.2, "#ffffffd0", 0.11);
}

/** A dome of jelly in sugar, which stands on a point. */
export function gumdrop(pen: Pen, x: number, y: number, size: number, colour: string): void {
  const dome = new Path2D("M-1-.2C-1-1.9 1-1.9 1-.2C1 .24-1 .24-1-.2Z");
  const random = seeded(7);
  at(pen, x, y, size, () => {
    fill(pen, circle(0.2, 0.05, 1.2, 0.26), fade(PLUM, 0.25));
    stroke(pen, dome, deepen(colour, 2.6), 0.1);
    fill(pen, dome, radial(pen, 0.1, -0.35, 1.3, [lighten(colour, 0.45), colour, deepen(colour, 1.7)]));
    clipped(pen, dome, () => {
      for (let grain = 0; grain < 46; grain++)
        fill(pen, circle(random() * 2 - 1, -random() * 1.5, 0.035), "#ffffffa0");
    });
    fill(pen, circle(-0.42, -1.02, 0.3, 0.14, -0.85), "#ffffffd8");
  });
}

/** Icing that covers a box, and runs from its foot in drips of about this width and up to this length. */
export function drips({ x, y, width, height }: Box, wide: number, long: number): Path2D {
  const random = seeded(Math.round(width * 3));
  const count = Math.max(1, Math.round(width / wide / 2));
  const pitch = width / (count * 2 - 1);
  const runs = Array.from({ length: count }, (_, index) => {
    const half = pitch / 2;
    const fall = long * (index % 2 ? 0.4 + random() * 0.6 : random() * 0.3);
    const bay = index < count - 1 ? `V${y + height - random() * half}a${half} ${half} 0 0 1 ${pitch} 0` : "";
    return `V${y + height + fall}a${half} ${half * 1.1} 0 0 0 ${pitch} 0${bay}`;
  });
  const corner = Math.min(height, pitch);
  return new Path2D(
    `M${x + corner} ${y}q${-corner} 0 ${-corner} ${corner}${runs.join("")}V${y + corner}q0 ${-corner} ${-corner} ${-corner}Z`,
  );
}

/** Pours something thick and wet into an outline. `plump` is how far its edge is rounded. */
export function glaze(pen: Pen, outline: Path2D, colour: string, plump: number): void {
  const moved = (by: number, draw: () => void): void => at(pen, by * plump * 0.6, by * plump, 1, draw);
  moved(0.8, () => fill(pen, outline, fade(PLUM, 0.28)));
  fill(pen, outline, colour);
  clipped(pen, outline, () => {
    for (const reach of [3, 2, 1]) moved(-0.3, () => stroke(pen, outline, "#c0307c20", plump * reach));
    moved(1, () => stroke(pen, outline, "#ffffffb0", plump * 0.45));
  });
  stroke(pen, outline, fade(PLUM, 0.45), plump * 0.22);
}

export function sprinkles(pen: Pen, box: Box, count: number, size: number): void {
  const random = seeded(count);
  for (let index = 0; index < count; index++) {
    const [x, y, tilt] = [box.x + random() * box.width, box.y + random() * box.height, random() * TURN];
    const rod = new Path2D(`M${x} ${y}l${Math.cos(tilt) * size} ${Math.sin(tilt) * size}`);
    at(pen, 0, size * 0.16, 1, () => stroke(pen, rod, fade(PLUM, 0.3), size * 0.5));
    stroke(pen, rod, cycle(COLOURS, index), size * 0.45);
  }
}

/** A sweet in a twisted wrapper, 4 long, about the origin. */
export function wrapped(pen: Pen, colour: string): void {
  const ends = new Path2D("M0 0L1.8-.8Q2.2-.3 1.9 0Q2.2.3 1.8.8L-1.8-.8Q-2.2-.3-1.9 0Q-2.2.3-1.8.8Z");
  stroke(pen, ends, deepen(colour, 2.8), 0.16);
  fill(pen, ends, vertical(pen, -0.8, 0.8, [lighten(colour, 0.7), colour, lighten(colour, 0.5), colour]));
  swirl(pen, 0, 0, 1, [colour]);
}
