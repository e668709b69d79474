import type { Cell } from "../protocol/types";
import { type Box, centreOf, type Pen, type Picture, stamp } from "../shared/canvas/pen";
import { cycle } from "../shared/cycle";
import { keyOf, type TallWild } from "./board";
import { lerp } from "./easing";
import { cellBox } from "./layout";
import { EMPTY, type Face, REEL_SPEED, type Reel } from "./reel";
import { drawSheen } from "./sheen";
import type { Stage } from "./stage";

export const DIMMED = 0.3;

export function clipped(pen: Pen, { x, y, width, height }: Box, draw: () => void): void {
  pen.save();
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
  draw();
  pen.restore();
}

export function jackpotColour({ view, skin }: Stage, name: string): string {
  return cycle(
    skin.colours.jackpots,
    view.quote.jackpots.findIndex((rung) => rung.name === name),
  );
}

export function pictureOf(stage: Stage, { name, value, jackpot, symbol }: Face): Picture {
  // A special may draw no prize of its own, and is not labelled as worthless for that.
  if (value === undefined || (symbol && value === 0 && !jackpot)) return stage.sprites.symbol(name);
  return stage.sprites.coin(name, {
    amount: stage.money(value),
    jackpot: jackpot === undefined ? null : { name: jackpot, colour: jackpotColour(stage, jackpot) },
  });
}

function sharp(stage: Stage, face: Face): Picture {
  return stage.scene.isGhost(face) ? stage.sprites.ghost(face.name) : pictureOf(stage, face);
}

function drawMovingReel(pen: Pen, stage: Stage, reel: Reel, box: Box): void {
  const { sprites, scene, calm, clock } = stage;
  const { cell } = sprites.layout;
  const motion = reel.motionAt(clock.read("reels"));
  // Under reduced motion the tape stands still, and its blur alone says that it spins.
  const position = calm ? 0 : motion.position;
  const fast = calm || motion.speed > REEL_SPEED.slow * 1.3;
  clipped(pen, box, () => {
    for (let place = Math.ceil(position); place > position - reel.faces.length; place--) {
      const face = reel.faceAt(place);
      if (face === EMPTY) continue;
      const picture = fast ? sprites.blurred(face.name, scene.isGhost(face)) : sharp(stage, face);
      stamp(pen, picture, { x: box.x + box.width / 2, y: box.y + (position - place + 0.5) * cell.height });
    }
  });
}

/** Draws a face in a cell, in that cell's pose and light. */
export function drawFace(pen: Pen, stage: Stage, cell: Cell, face: Face): void {
  const { board, scene } = stage;
  if (face === EMPTY) return;
  const { scale = 1, turn = 1, opacity = 1 } = board.poses.get(keyOf(cell)) ?? {};
  const [picture, centre, dimmed] = [sharp(stage, face), stage.centre(cell), board.isDimmed(cell)];
  pen.globalAlpha = dimmed ? DIMMED : opacity;
  stamp(pen, picture, centre, scale * turn, scale);
  pen.globalAlpha = 1;
  if (board.sheen > 0 && turn === 1 && !dimmed && !scene.isGhost(face))
    drawSheen(pen, stage, picture, centre, scale, board.sheen);
}

function drawTallWild(pen: Pen, stage: Stage, col: number, { name, row, growth, stuck }: TallWild): void {
  const { skin, sprites, layout } = stage;
  const reel = cycle(layout.reels, col);
  const seed = cellBox(layout, { col, row });
  const grown = {
    ...reel,
    y: Math.round(lerp(seed.y, reel.y, growth)),
    height: Math.round(lerp(seed.height, reel.height, growth)),
  };
  const picture = sprites.kept(`tall ${reel.height} ${name}`, () => skin.tallWild(name, reel));
  clipped(pen, grown, () => stamp(pen, picture, centreOf(reel)));
  if (!stuck) return;
  stamp(pen, sprites.litFrame(reel), centreOf(reel));
  stamp(pen, sprites.padlock(), { x: reel.x + reel.width / 2, y: reel.y });
}

export function drawBoard(pen: Pen, stage: Stage): void {
  const { board, scene, layout } = stage;
  for (const [col, reel] of board.reels.entries()) {
    if (board.overlayHiding(col)) continue;
    if (reel.moving) drawMovingReel(pen, stage, reel, cycle(layout.reels, col));
    if (reel.moving || board.tallWilds.get(col)?.growth === 1) continue;
    for (const [row, face] of reel.faces.entries()) {
      if (!scene.covers({ col, row })) drawFace(pen, stage, { col, row }, face);
    }
  }
  for (const overlay of board.overlays) overlay.draw(pen);
  for (const [col, wild] of board.tallWilds) drawTallWild(pen, stage, col, wild);
}
