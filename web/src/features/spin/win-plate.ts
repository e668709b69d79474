/** The plate with a win's amount, which hides none of the winning symbols. */

import type { Cell } from "../../protocol/types";
import { type Box, centreOf, type Pen, type Point } from "../../shared/canvas/pen";
import type { Layout } from "../../stage/layout";
import type { Stage } from "../../stage/stage";
import { drawAmount, PLATE_ASPECT } from "../common/plates";

/** In layout units. */
const USUAL_SIZE = 9.5;

/** Over losing symbols, as low and as central as it fits, or else under the board. */
export function platePlace(layout: Layout, winners: Box[]): { centre: Point; size: number } {
  const { area, board, cell, unit } = layout;
  const [height, foot, middle] = [USUAL_SIZE * unit, board.y + board.height, centreOf(board).x];
  const width = height * PLATE_ASPECT;
  const isClear = ({ x, y }: Point): boolean =>
    winners.every(
      (winner) =>
        Math.abs(centreOf(winner).x - x) >= (width + winner.width) / 2 ||
        Math.abs(centreOf(winner).y - y) >= (height + winner.height) / 2,
    );
  const rows = Array.from(
    { length: board.height / cell.height },
    (_, row) => foot - (row + 0.5) * cell.height,
  );
  const columns = [middle, board.x + board.width - width / 2, board.x + width / 2];
  const centre = columns.flatMap((x) => rows.map((y) => ({ x, y }))).find(isClear);
  if (centre) return { centre, size: USUAL_SIZE };
  const heightBelow = Math.min(height, area.y + area.height - foot);
  return { centre: { x: middle, y: foot + heightBelow / 2 }, size: heightBelow / unit };
}

export function platePlaceFor(stage: Stage, cells: Cell[]): { centre: Point; size: number } {
  return platePlace(
    stage.layout,
    cells.map((cell) => stage.box(cell)),
  );
}

export function drawWinPlate(pen: Pen, stage: Stage, cells: Cell[], amount: number, scale: number): void {
  const { centre, size } = platePlaceFor(stage, cells);
  drawAmount(pen, stage, stage.money(amount), centre, size, scale);
}
