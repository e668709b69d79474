/** One symbol, in a box that may be anywhere on its reel and, with variable rows, of any height. */

import { type Box, centreOf, type Pen, type Picture, type Point, stamp } from "../shared/canvas/pen";
import { cycle } from "../shared/cycle";
import { swell } from "../shared/easing";
import type { Worth } from "../skins/skin";
import type { Face } from "./reel";
import { squashOf } from "./squash";
import type { Stage } from "./stage";

export const DIMMED = 0.3;
const COIN_SWELL = 0.14;
/** How much of its tile's shorter side a picture takes. */
const ON_TILE = 0.97;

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

function worthOf(stage: Stage, { value, jackpot, symbol }: Face): Worth | null {
  // A special may draw no prize of its own, and is not labelled as worthless for that.
  if (value === undefined || (symbol && value === 0 && !jackpot)) return null;
  return {
    amount: stage.money(value),
    jackpot: jackpot === undefined ? null : { name: jackpot, colour: jackpotColour(stage, jackpot) },
  };
}

export function pictureOf(stage: Stage, face: Face): Picture {
  if (face.factor !== undefined) return stage.sprites.bomb(face.name, face.factor);
  const worth = worthOf(stage, face);
  return worth ? stage.sprites.coin(face.name, worth) : stage.sprites.symbol(face.name);
}

export function sharp(stage: Stage, face: Face): Picture {
  return stage.scene.isGhost(face) ? stage.sprites.ghost(face.name) : pictureOf(stage, face);
}

/** The scale of a symbol's picture in a box. It is never stretched: its tile is. */
export function fitIn({ layout }: Stage, { width, height }: Box): number {
  return layout.stretches ? (Math.min(width, height) * ON_TILE) / layout.symbol : 1;
}

/** Has `draw` draw a symbol about the box's centre, at the size that fits there. */
export function fitted(pen: Pen, stage: Stage, box: Box, draw: (centre: Point) => void): void {
  const [centre, scale] = [centreOf(box), fitIn(stage, box)];
  if (scale === 1) draw(centre);
  else {
    pen.save();
    pen.transform(scale, 0, 0, scale, centre.x * (1 - scale), centre.y * (1 - scale));
    draw(centre);
    pen.restore();
  }
}

/** With variable rows, the panel that fills a symbol's cell. Between two heights it borrows the nearer. */
export function drawTile(pen: Pen, { layout, sprites }: Stage, { name }: Face, box: Box): void {
  if (!layout.stretches) return;
  const { height } = layout.board;
  const size = { width: box.width, height: Math.round(height / Math.round(height / box.height)) };
  const stretch = Math.abs(box.height - size.height) < 1 ? 1 : box.height / size.height;
  stamp(pen, sprites.tile(name, size), centreOf(box), 1, stretch);
}

/** A symbol on any tile. `impact` runs from 0 to 1 as it lands. */
export function drawSymbol(pen: Pen, stage: Stage, face: Face, box: Box, impact = 0): void {
  drawTile(pen, stage, face, box);
  fitted(pen, stage, box, ({ x, y }) => {
    const picture = sharp(stage, face);
    if (impact === 0) return stamp(pen, picture, { x, y });
    const { width, height } = squashOf(stage.skin.stature(face.name), impact);
    // Its foot stays where it is.
    stamp(pen, picture, { x, y: y + ((1 - height) * picture.height) / 2 }, width, height);
  });
}

/** A value stays in sight: it lies over the animation, or else its coin swells in a flare. */
export function drawActing(pen: Pen, stage: Stage, face: Face, centre: Point, phase: number): void {
  const { sprites } = stage;
  const worth = worthOf(stage, face);
  const value = worth && sprites.value(face.name, worth);
  if (worth && !value) {
    const beat = swell(phase);
    stamp(pen, sprites.flare(), centre, 1 + beat * 1.2);
    stamp(pen, pictureOf(stage, face), centre, 1 + beat * COIN_SWELL);
  } else sprites.winAnimation(face.name).draw(pen, centre, phase);
  if (value) stamp(pen, value, centre);
  if (face.factor !== undefined) stamp(pen, sprites.bombFactor(face.factor), centre);
}
