import type { Cell } from "../protocol/types";
import { centreOf, type Pen, stamp } from "../shared/canvas/pen";
import { cycle } from "../shared/cycle";
import { lerp } from "../shared/easing";
import { keyOf, type TallWild } from "./board";
import { drawMovingReel } from "./draw-reel";
import { clipped, DIMMED, drawActing, drawTile, fitted, sharp } from "./draw-symbol";
import { EMPTY, type Face } from "./reel";
import { drawSheen } from "./sheen";
import type { Stage } from "./stage";

const VEIL = 0.62;

/** Draws a face in a cell, in that cell's pose and light. */
export function drawFace(pen: Pen, stage: Stage, cell: Cell, face: Face): void {
  const { board, scene } = stage;
  if (face === EMPTY) return;
  const phase = board.acts.get(keyOf(cell));
  fitted(pen, stage, stage.box(cell), (centre) => {
    if (phase !== undefined) return drawActing(pen, stage, face, centre, phase);
    const { scale = 1, turn = 1, opacity = 1 } = board.poses.get(keyOf(cell)) ?? {};
    const [picture, dimmed] = [sharp(stage, face), board.isDimmed(cell)];
    pen.globalAlpha = dimmed ? lerp(1, DIMMED, board.dimness) : opacity;
    stamp(pen, picture, centre, scale * turn, scale);
    pen.globalAlpha = 1;
    if (board.sheen > 0 && turn === 1 && !dimmed && !scene.isGhost(face))
      drawSheen(pen, stage, picture, centre, scale, board.sheen);
  });
}

/** They go first, so that none lies over a neighbour that swells out of its cell. */
function drawTiles(pen: Pen, stage: Stage): void {
  const { board, scene } = stage;
  for (const [col, { faces, moving }] of board.reels.entries()) {
    if (moving || board.overlayHiding(col) || board.tallWilds.get(col)?.growth === 1) continue;
    for (const [row, face] of faces.entries()) {
      const cell = { col, row };
      pen.globalAlpha = board.isDimmed(cell) ? lerp(1, DIMMED, board.dimness) : 1;
      if (!scene.covers(cell)) drawTile(pen, stage, face, stage.box(cell));
    }
  }
  pen.globalAlpha = 1;
}

function drawTallWild(pen: Pen, stage: Stage, col: number, { name, row, growth, stuck }: TallWild): void {
  const { skin, sprites, layout } = stage;
  const reel = cycle(layout.reels, col);
  const seed = stage.box({ col, row });
  const grown = {
    ...reel,
    y: Math.round(lerp(seed.y, reel.y, growth)),
    height: Math.round(lerp(seed.height, reel.height, growth)),
  };
  const picture = sprites.kept(`tall ${reel.height} ${name}`, () => skin.tallWild(name, reel));
  // It steps back while its winning cells act in front of it.
  const isWinning = cycle(stage.board.faces, col).some((_, at) =>
    stage.board.acts.has(keyOf({ col, row: at })),
  );
  pen.globalAlpha = isWinning ? DIMMED : 1;
  clipped(pen, grown, () => stamp(pen, picture, centreOf(reel)));
  pen.globalAlpha = 1;
  if (!stuck) return;
  stamp(pen, sprites.litFrame(reel), centreOf(reel));
  stamp(pen, sprites.padlock(), { x: reel.x + reel.width / 2, y: reel.y });
}

/** On pale reels, light shows only against this. */
function drawVeil(pen: Pen, { skin, layout, board }: Stage): void {
  pen.globalAlpha = VEIL * board.dimness;
  pen.fillStyle = skin.colours.outline;
  for (const { x, y, width, height } of layout.reels) pen.fillRect(x, y, width, height);
  pen.globalAlpha = 1;
}

export function drawBoard(pen: Pen, stage: Stage): void {
  const { board, scene, layout } = stage;
  if (board.spotlight) drawVeil(pen, stage);
  if (layout.stretches) drawTiles(pen, stage);
  for (const [col, reel] of board.reels.entries()) {
    if (board.overlayHiding(col)) continue;
    if (reel.moving) drawMovingReel(pen, stage, reel, cycle(layout.reels, col));
    if (reel.moving || board.tallWilds.get(col)?.growth === 1) continue;
    for (const [row, face] of reel.faces.entries()) {
      const cell = { col, row };
      if (!scene.covers(cell) && !board.acts.has(keyOf(cell))) drawFace(pen, stage, cell, face);
    }
  }
  for (const overlay of board.overlays) overlay.draw(pen);
  for (const [col, wild] of board.tallWilds) drawTallWild(pen, stage, col, wild);
}

/** They may reach out of their cells, and so lie over their neighbours and any frames. */
export function drawActors(pen: Pen, stage: Stage): void {
  const { board, scene } = stage;
  for (const [col, { faces, moving }] of board.reels.entries()) {
    if (moving || board.overlayHiding(col)) continue;
    for (const [row, face] of faces.entries()) {
      const cell = { col, row };
      if (board.acts.has(keyOf(cell)) && !scene.covers(cell)) drawFace(pen, stage, cell, face);
    }
  }
}
