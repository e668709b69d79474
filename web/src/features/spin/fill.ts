/** An expanding symbol fills its reels for one payment, and then gives the real board back. */

import type { Cell, FillEvent } from "../../protocol/types";
import { centreOf, type Pen, stamp } from "../../shared/canvas/pen";
import { cycle } from "../../shared/cycle";
import { facesOf, type Overlay } from "../../stage/board";
import type { Face } from "../../stage/reel";
import type { Stage } from "../../stage/stage";
import { spotlit, throb } from "../common/effects";
import { inTurn } from "../common/sequence";
import { say } from "./messages";
import { turnOver } from "./steps";
import { TIMINGS } from "./timings";

const { notice, stagger, rest } = TIMINGS.fill;

class FilledReels implements Overlay {
  readonly hides = [];
  readonly realFaces: Face[][];

  constructor(
    private readonly stage: Stage,
    readonly event: FillEvent,
  ) {
    this.realFaces = stage.board.faces;
  }

  draw(pen: Pen): void {
    const { sprites, layout } = this.stage;
    for (const col of this.event.reels) {
      const box = cycle(layout.reels, col);
      stamp(pen, sprites.litFrame(box), centreOf(box));
    }
  }
}

export async function fill(stage: Stage, event: FillEvent): Promise<void> {
  const { board, skin } = stage;
  const { symbol, reels, cells } = event;
  const faces = facesOf(event.grid, event.coins);
  const seeds = reels.flatMap((col) =>
    cycle(board.grid, col).flatMap((name, row) => (name === symbol ? [{ col, row }] : [])),
  );
  const spread = (cell: Cell): Promise<void> =>
    turnOver(stage, cell, cycle(cycle(faces, cell.col), cell.row), skin.colours.highlight);
  stage.scene.note = say("fill", { symbol: skin.label(symbol), reels: reels.length });
  stage.cue("shimmer");
  await spotlit(stage, seeds, () => throb(stage, seeds, notice, 2));
  board.overlays.add(new FilledReels(stage, event));
  stage.cue("grow");
  await inTurn(stage, cells, Math.min(stagger, (stagger * 8) / cells.length), spread);
  board.setFaces(faces);
  await stage.wait(rest);
}

/** Turns back whatever a fill covered. */
export async function unfill(stage: Stage): Promise<void> {
  const { board } = stage;
  const filled = [...board.overlays].find((overlay) => overlay instanceof FilledReels);
  if (!filled) return;
  board.overlays.delete(filled);
  await inTurn(stage, filled.event.cells, 0, (cell) =>
    turnOver(stage, cell, cycle(cycle(filled.realFaces, cell.col), cell.row)),
  );
  board.setFaces(filled.realFaces);
}
