/** A cluster, outlined as one shape. */

import type { Cell } from "../../protocol/types";
import { fade, lighten } from "../../shared/canvas/colour";
import { type Pen, type Point, stroke } from "../../shared/canvas/pen";
import { cycle } from "../../shared/cycle";
import { arc } from "../../shared/easing";
import { keyOf } from "../../stage/board";
import type { Stage } from "../../stage/stage";

/** Clockwise, from rightwards. A walk round a cluster keeps the cluster on its right. */
const HEADINGS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
/** In cells: how far the outline lies within the cluster, so that two side by side stay apart. */
const INSET = 0.035;
const ROUNDING = 0.16;

/** The corners of each loop around some cells, those of holes too, in cells from the board's top left corner. */
export function loopsAround(cells: Cell[], inset = 0): Point[][] {
  const inside = new Set(cells.map(keyOf));
  const step = ({ col, row }: Cell, heading: number): Cell => {
    const { x, y } = cycle(HEADINGS, heading);
    return { col: col + x, row: row + y };
  };
  const has = (cell: Cell): boolean => inside.has(keyOf(cell));
  const walked = new Set<string>();
  const walk = (start: Cell, firstHeading: number): Point[] => {
    const corners: Point[] = [];
    for (let [cell, heading] = [start, firstHeading]; !walked.has(`${keyOf(cell)} ${heading}`); ) {
      walked.add(`${keyOf(cell)} ${heading}`);
      const [ahead, on, out] = [step(cell, heading), cycle(HEADINGS, heading), cycle(HEADINGS, heading - 1)];
      const turn = !has(ahead) ? 1 : has(step(ahead, heading - 1)) ? -1 : 0;
      const [along, across] = [0.5 - turn * inset, 0.5 - inset];
      if (turn !== 0)
        corners.push({
          x: cell.col + 0.5 + on.x * along + out.x * across,
          y: cell.row + 0.5 + on.y * along + out.y * across,
        });
      if (turn !== 1) cell = turn === 0 ? ahead : step(ahead, heading - 1);
      heading = (heading + turn + 4) % 4;
    }
    return corners;
  };
  return cells
    .flatMap((cell) =>
      [0, 1, 2, 3].map((heading) => (has(step(cell, heading - 1)) ? [] : walk(cell, heading))),
    )
    .filter((corners) => corners.length > 0);
}

function outlineOf({ layout: { board, cell } }: Stage, cells: Cell[]): Path2D {
  const path = new Path2D();
  const radius = Math.min(cell.width, cell.height) * ROUNDING;
  for (const loop of loopsAround(cells, INSET)) {
    const corners = loop.map(({ x, y }) => ({ x: board.x + x * cell.width, y: board.y + y * cell.height }));
    const start = arc(cycle(corners, -1), cycle(corners, 0), 0.5, 0);
    path.moveTo(start.x, start.y);
    for (const [index, { x, y }] of corners.entries()) {
      const next = cycle(corners, index + 1);
      path.arcTo(x, y, next.x, next.y, radius);
    }
    path.closePath();
  }
  return path;
}

/** `index` tells it from others on the board. It fades in as `progress` goes from 0 to 1. */
export function drawCluster(
  pen: Pen,
  stage: Stage,
  cells: Cell[],
  index: number,
  progress: number,
  glowing: boolean,
): void {
  const outline = outlineOf(stage, cells);
  const { lines, outline: ink } = stage.skin.colours;
  const colour = cycle(lines, index);
  const width = Math.max(2, stage.layout.symbol * 0.04);
  pen.save();
  pen.globalAlpha = Math.min(1, progress * 3);
  pen.fillStyle = fade(colour, glowing ? 0.2 : 0.1);
  // A hole is walked the other way round, and so is left clear.
  pen.fill(outline);
  if (glowing) for (const spread of [4.4, 2.6]) stroke(pen, outline, fade(colour, 0.3), width * spread);
  else stroke(pen, outline, fade(ink, 0.6), width * 1.7);
  stroke(pen, outline, lighten(colour, glowing ? 0.65 : 0.2), width);
  pen.restore();
}
