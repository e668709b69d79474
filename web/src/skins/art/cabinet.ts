/** The frame around the reels. It follows their outline, so a ragged board has a stepped cabinet. */

import { darken, deepen, fade, gilt } from "../../shared/canvas/colour";
import {
  at,
  type Box,
  fill,
  horizontal,
  type Pen,
  type Point,
  paint,
  shadowed,
  stamp,
  stroke,
  vertical,
} from "../../shared/canvas/pen";
import { polygon, rounded } from "../../shared/canvas/shapes";
import type { CabinetPlan } from "../skin";
import type { Look } from "./look";
import { figure, gem } from "./ornaments";
import { INK } from "./pigments";
import { carve } from "./sculpt";

/** The corners of the reels' joint outline, `margin` outside them, clockwise from the top left. */
function outlineOf(reels: Box[], margin: number): Point[] {
  const upper = reels.flatMap((reel, index) => {
    const reach = (neighbour: Box | undefined): number =>
      neighbour ? Math.sign(reel.height - neighbour.height) * margin : margin;
    const y = reel.y - margin;
    const mirrored = reel.y + reel.height + margin;
    return [
      { x: reel.x - reach(reels[index - 1]), y, mirrored },
      { x: reel.x + reel.width + reach(reels[index + 1]), y, mirrored },
    ];
  });
  const corners = upper.filter(({ y }, index) => upper[index - 1]?.y !== y || upper[index + 1]?.y !== y);
  return [...corners, ...corners.map(({ x, mirrored }) => ({ x, y: mirrored })).reverse()];
}

/** Repeats the world's motif along each side of the frame. */
function decorate(pen: Pen, look: Look, corners: Point[], border: number): void {
  for (const [index, from] of corners.entries()) {
    const to = corners[(index + 1) % corners.length] ?? from;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const count = Math.round(length / (border * look.world.trim.spacing));
    for (let step = 0; step < count; step++) {
      const share = (step + 0.5) / count;
      at(pen, from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share, border / 20, () => {
        pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
        look.world.trim.draw(pen, look.palette, step);
      });
    }
  }
}

function drawWells(pen: Pen, look: Look, reels: Box[], bonus: boolean): void {
  const { background, accent } = look.palette;
  const lit = darken(background, bonus ? 0.45 : 0);
  for (const [index, reel] of reels.entries()) {
    const well = rounded(reel, 0);
    const shade = darken(lit, 0.72);
    fill(pen, well, vertical(pen, reel.y, reel.y + reel.height, [shade, lit, lit, lit, shade]));
    fill(
      pen,
      well,
      horizontal(pen, reel.x, reel.x + reel.width, [
        "#00000066",
        "#00000000",
        "#ffffff0a",
        "#00000000",
        "#00000066",
      ]),
    );
    if (index === 0) continue;
    const width = Math.max(1, reel.width * 0.012);
    pen.fillStyle = vertical(pen, reel.y, reel.y + reel.height, [
      fade(accent, 0.15),
      fade(accent, 0.75),
      fade(accent, 0.15),
    ]);
    pen.fillRect(reel.x - width / 2, reel.y, width, reel.height);
  }
}

function drawFrame(pen: Pen, look: Look, reels: Box[], border: number, bounds: Box): void {
  const { primary, accent } = look.palette;
  const corners = outlineOf(reels, border / 2);
  const [top, bottom] = [bounds.y, bounds.y + bounds.height];
  const lacquer = [deepen(primary, 1.2), deepen(primary, 1.8), deepen(primary, 2.6)];
  stroke(pen, polygon(corners), INK, border * 1.08);
  stroke(pen, polygon(corners), vertical(pen, top, bottom, lacquer), border * 0.9);
  decorate(pen, look, corners, border);
  shadowed(pen, "#000000", border * 0.25, border * 0.06, () => {
    carve(pen, { bevel: border * 0.09, shine: 1.1 }, (layer) => {
      const bands = vertical(layer, top, bottom, gilt(accent));
      stroke(layer, polygon(outlineOf(reels, border * 0.92)), bands, border * 0.26);
      stroke(layer, polygon(outlineOf(reels, border * 0.09)), bands, border * 0.18);
    });
  });
  for (const { x, y } of corners) gem(pen, x, y, border * 0.46, look.world.gemColour, accent);
}

/** The frame's ornament, at the top of each outer reel. */
function drawFinials(pen: Pen, look: Look, reels: Box[], border: number): void {
  const { finial } = look.world;
  const [first, last] = [reels[0], reels.at(-1)];
  if (!finial || !first || !last) return;
  const picture = figure(look.image(finial), border * 2.7);
  stamp(pen, picture, { x: first.x - border * 0.5, y: first.y - border * 0.6 });
  at(pen, last.x + last.width + border * 0.5, last.y - border * 0.6, 1, () => {
    pen.scale(-1, 1);
    stamp(pen, picture, { x: 0, y: 0 });
  });
}

export function drawCabinet(
  pen: Pen,
  look: Look,
  { reels, board, border }: CabinetPlan,
  bonus: boolean,
): void {
  const glow = bonus ? look.palette.accent : look.world.letterGlow ? look.palette.primary : "#000000";
  shadowed(pen, glow, border * 2, 0, () => fill(pen, polygon(outlineOf(reels, border)), INK));
  drawWells(pen, look, reels, bonus);
  const margin = Math.ceil(border * 1.5);
  const frame = paint(board.width + margin * 2, board.height + margin * 2, (framePen) => {
    framePen.translate(margin - board.x, margin - board.y);
    drawFrame(framePen, look, reels, border, board);
  });
  pen.drawImage(frame, board.x - margin, board.y - margin);
  drawFinials(pen, look, reels, border);
}
