/** A board that gains rows at the top: its cabinet stretches, and the cells glide to their new size. */

import { type Box, centreOf, type Pen, stamp } from "../shared/canvas/pen";
import { cycle } from "../shared/cycle";
import { during, easeInOut, lerp } from "../shared/easing";
import { clipped } from "./draw-symbol";
import { EMPTY } from "./reel";
import type { Growth, Stage } from "./stage";

/** The share of the time in which it moves. In the rest, the logo and the meters come back. */
const MOVING = 0.72;

/** Adds the empty cells at once, and resolves when the cabinet has caught up with them. */
export async function growBoard(stage: Stage, rows: number[], duration: number): Promise<void> {
  const { board } = stage;
  const growth = { rows: board.rows, progress: 0 };
  board.setFaces(
    board.faces.map((column, col) => [...Array(cycle(rows, col) - column.length).fill(EMPTY), ...column]),
  );
  stage.growth = growth;
  await stage.tween(duration, (t) => {
    growth.progress = t;
  });
  stage.growth = null;
}

/** How far what stands around the cabinet has come back into view, from 0 to 1. */
export function surroundings({ growth, calm }: Stage): number {
  return growth && !calm ? during(growth.progress, MOVING, 1) : 1;
}

/** Draws as if `board` stood on the foot of `onto`, as wide as that, and scaled in height by `scaleY`. */
function stretched(pen: Pen, board: Box, onto: Box, scaleY: number, draw: () => void): void {
  pen.save();
  pen.translate(onto.x, onto.y + onto.height);
  pen.scale(onto.width / board.width, scaleY);
  pen.translate(-board.x, -board.y - board.height);
  draw();
  pen.restore();
}

/** Takes the backdrop's place, and has `drawReels` draw within the cabinet as it is now. */
export function drawGrowth(pen: Pen, stage: Stage, growth: Growth, drawReels: () => void): void {
  const { sprites, layout, scene } = stage;
  const { board, cell } = layout;
  const old = stage.viewport.layoutFor(growth.rows);
  const left = stage.flourish(1 - easeInOut(during(growth.progress, 0, MOVING)));
  const side = (key: keyof Box): number => lerp(board[key], old.board[key], left);
  const box = { x: side("x"), y: side("y"), width: side("width"), height: side("height") };

  pen.drawImage(sprites.world(scene.mood), 0, 0);
  stretched(pen, board, box, box.height / board.height, () =>
    stamp(pen, sprites.cabinet(scene.mood), centreOf(board)),
  );
  pen.globalAlpha = surroundings(stage);
  if (surroundings(stage) > 0) pen.drawImage(sprites.backdrop(scene.mood), 0, 0);
  pen.globalAlpha = 1;
  clipped(pen, box, () =>
    stretched(pen, board, box, lerp(1, old.cell.height / cell.height, left), drawReels),
  );
}
