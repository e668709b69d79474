/** What marks out wins on the board: lines, outlines, frames and the counts of splits. */

import type { Cell, Win } from "../../protocol/types";
import { centreOf, type Pen } from "../../shared/canvas/pen";
import { distinct } from "../../stage/board";
import { fitIn } from "../../stage/draw-symbol";
import type { Stage } from "../../stage/stage";
import { drawFrames } from "../common/effects";
import { drawCluster } from "./clusters";
import { drawLine } from "./lines";
import { say } from "./messages";

/** More lines than this are a tangle. */
const MOST_LINES = 12;

export function cellsOf(wins: Win[]): Cell[] {
  return distinct(wins.flatMap(({ cells }) => cells));
}

/** A cluster has its outline in place of a frame for each cell. */
export function framedCells(wins: Win[]): Cell[] {
  return cellsOf(wins.filter(({ mode }) => mode !== "cluster"));
}

export function drawMarks(pen: Pen, stage: Stage, wins: Win[], progress: number, glowing: boolean): void {
  for (const [index, { mode, cells, line, path, from_right }] of wins.entries()) {
    if (mode === "cluster") drawCluster(pen, stage, cells, index, progress, glowing);
    else if (line !== null && path && index < MOST_LINES)
      drawLine(pen, stage, { line, path, from_right }, progress, glowing);
  }
}

export function drawSplits(pen: Pen, stage: Stage, win: Win): void {
  drawFrames(pen, stage, win.splits, stage.skin.colours.split);
  for (const split of win.splits) {
    const box = stage.box(split);
    const [{ x, y }, side] = [centreOf(box), stage.layout.symbol * fitIn(stage, box)];
    const style = { size: side * 0.24, maxWidth: side * 1.15, colours: stage.skin.colours.text.split };
    stage.skin.write(pen, say("split", { count: split.count }), { x, y: y + side * 0.36 }, style);
  }
}
