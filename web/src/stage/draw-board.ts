import type { Cell } from "../protocol/record";
import { type Box, centreOf, type Pen, type Picture, type Point, stamp } from "../shared/canvas/pen";
import { cycle } from "../shared/cycle";
import { GOLD } from "../skins/art/pigments";
import { padlock, socket } from "../skins/art/props";
import { tallWild } from "../skins/art/symbols";
import { keyOf, type TallWild } from "./board";
import { lerp } from "./easing";
import { cellBox } from "./layout";
import type { Face, Reel } from "./reel";
import { drawSheen } from "./sheen";
import type { Stage } from "./stage";
import { REEL_SPEED } from "./timings";

const DIMMED = 0.3;

function clipped(pen: Pen, { x, y, width, height }: Box, draw: () => void): void {
  pen.save();
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
  draw();
  pen.restore();
}

function isGhost({ board }: Stage, face: Face): boolean {
  return board.hold !== null && face.name !== board.hold.symbol;
}

function isDimmed({ board }: Stage, cell: Cell): boolean {
  return board.spotlight?.has(keyOf(cell)) === false;
}

function sharp(stage: Stage, face: Face): Picture {
  return isGhost(stage, face) ? stage.scenery.ghost(face.name) : stage.picture(face);
}

function drawMovingReel(pen: Pen, stage: Stage, reel: Reel, box: Box): void {
  const { cell } = stage.layout;
  // Under reduced motion the tape stands still, and its blur alone says that it spins.
  const position = stage.calm ? 0 : reel.position;
  const fast = stage.calm || reel.speed > REEL_SPEED.suspense * 1.3;
  clipped(pen, box, () => {
    for (let place = Math.ceil(position); place > position - reel.faces.length; place--) {
      const face = reel.faceAt(place);
      const picture = fast ? stage.scenery.blurred(face.name, isGhost(stage, face)) : sharp(stage, face);
      stamp(pen, picture, { x: box.x + box.width / 2, y: box.y + (position - place + 0.5) * cell.height });
    }
  });
}

function drawPosed(pen: Pen, stage: Stage, cell: Cell, face: Face): void {
  const { scale = 1, turn = 1 } = stage.board.poses.get(keyOf(cell)) ?? {};
  const [picture, centre, { sheen }] = [sharp(stage, face), stage.centre(cell), stage.board];
  const dimmed = isDimmed(stage, cell);
  pen.globalAlpha = dimmed ? DIMMED : 1;
  stamp(pen, picture, centre, scale * turn, scale);
  pen.globalAlpha = 1;
  if (sheen > 0 && turn === 1 && !dimmed && !isGhost(stage, face))
    drawSheen(pen, stage, picture, centre, scale, sheen);
}

function drawTallWild(pen: Pen, stage: Stage, col: number, { name, row, growth, stuck }: TallWild): void {
  const { scenery, layout } = stage;
  const reel = cycle(layout.reels, col);
  const seed = cellBox(layout, { col, row });
  const grown = {
    ...reel,
    y: Math.round(lerp(seed.y, reel.y, growth)),
    height: Math.round(lerp(seed.height, reel.height, growth)),
  };
  const picture = scenery.kept(`tall ${reel.height} ${name}`, () =>
    tallWild(scenery.look, name, reel.width, reel.height),
  );
  clipped(pen, grown, () => stamp(pen, picture, centreOf(reel)));
  if (!stuck) return;
  stamp(pen, scenery.litFrame(reel, GOLD), centreOf(reel));
  stamp(pen, padlockOf(stage), { x: reel.x + reel.width / 2, y: reel.y });
}

export function padlockOf({ scenery, layout }: Stage): Picture {
  return scenery.kept("padlock", () => padlock(layout.symbol * 0.42));
}

/** Walkers in mid-step stand between cells. */
export function drawWalker(pen: Pen, stage: Stage, name: string, centre: Point, scale = 1): void {
  stamp(pen, stage.scenery.symbol(name), centre, scale);
  stamp(pen, stage.scenery.litFrame(stage.layout.cell, GOLD), centre, scale);
}

function drawHeldCoins(pen: Pen, stage: Stage): void {
  const { board, scenery, layout } = stage;
  if (!board.hold) return;
  const setting = scenery.kept("socket", () =>
    socket(layout.cell.width, layout.cell.height, scenery.look.palette.primary),
  );
  for (const coin of board.hold.coins.values()) {
    if (!isDimmed(stage, coin)) stamp(pen, setting, stage.centre(coin));
  }
  for (const coin of board.hold.coins.values()) {
    drawPosed(pen, stage, coin, { name: board.hold.symbol, value: coin.value });
  }
}

export function drawBoard(pen: Pen, stage: Stage): void {
  const { board, layout } = stage;
  for (const [col, reel] of board.reels.entries()) {
    if (reel.moving) drawMovingReel(pen, stage, reel, cycle(layout.reels, col));
    if (reel.moving || board.tallWilds.get(col)?.growth === 1) continue;
    for (const [row, face] of reel.faces.entries()) {
      if (!board.hold?.coins.has(keyOf({ col, row }))) drawPosed(pen, stage, { col, row }, face);
    }
  }
  for (const [col, wild] of board.tallWilds) drawTallWild(pen, stage, col, wild);
  drawHeldCoins(pen, stage);
  for (const walker of board.walkers) {
    drawWalker(pen, stage, walker.name, stage.centre(walker), board.poses.get(keyOf(walker))?.scale);
  }
}
