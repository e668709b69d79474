/** The meter's cards, one for each level: where they go, and what they show. */

import type { MeterLevel } from "../../protocol/types";
import { darken } from "../../shared/canvas/colour";
import {
  at,
  type Box,
  centreOf,
  type Pen,
  type Picture,
  type Point,
  paint,
  type Size,
  stamp,
} from "../../shared/canvas/pen";
import type { Layout } from "../../stage/layout";
import type { Stage } from "../../stage/stage";
import { say } from "./messages";

export interface Card extends Omit<MeterLevel, "count"> {
  symbol: string;
  /** The symbols that this level takes after the one before, and those of them that it has. */
  needs: number;
  has: number;
}

const MOST_CARDS = 4;
/** A level that takes more symbols than this shows its count in figures. */
const MOST_PIPS = 6;
/** A card's width over its height. */
const ASPECT = { least: 1.45, most: 2.9 };
/** In CSS pixels. */
const CARD_HEIGHT = { least: 38, most: 96 };

function cardSize(room: Size, across: number, down: number, ratio: number): Size {
  const height = Math.min(room.height / down, room.width / across / ASPECT.least, CARD_HEIGHT.most * ratio);
  return {
    width: Math.floor(Math.min(room.width / across, height * ASPECT.most)),
    height: Math.floor(height),
  };
}

/** The logo's place. Beside the reels, and with no jackpots under it, it reaches down to their foot. */
export function meterRoom({ logo, board, ladder }: Layout): Box {
  const isAside = logo.x + logo.width <= board.x;
  return isAside && ladder.length === 0 ? { ...logo, height: board.y + board.height - logo.y } : logo;
}

/** In a row or a column, for as many of the levels as can be read, and at least for one. */
export function cardBoxes(room: Box, levels: number, ratio: number): Box[] {
  const count = Math.min(levels, MOST_CARDS);
  const [inRow, inColumn] = [cardSize(room, count, 1, ratio), cardSize(room, 1, count, ratio)];
  const isRow = inRow.height >= inColumn.height * 0.8 && inRow.height >= CARD_HEIGHT.least * ratio;
  const { width, height } = isRow ? inRow : inColumn;
  if (count > 1 && height < CARD_HEIGHT.least * ratio) return cardBoxes(room, count - 1, ratio);
  const [left, foot] = [centreOf(room).x - (isRow ? count : 1) * (width / 2), room.y + room.height];
  return Array.from({ length: count }, (_, index) => ({
    x: left + (isRow ? index * width : 0),
    y: foot - (isRow ? 1 : count - index) * height,
    width,
    height,
  }));
}

/** From the middle of its card. */
export function pipAt(pip: number, needs: number, { width, height }: Size): Point & { side: number } {
  const [y, largest] = [height * 0.15, height * 0.45];
  if (needs > MOST_PIPS) return { x: -width * 0.26, y, side: Math.round(largest) };
  const side = Math.round(Math.min(largest, (width * 0.8) / needs));
  return { x: (pip - (needs - 1) / 2) * side, y, side };
}

/** The multiplier is on a badge, lest it be read as a multiplier of the spins. */
function writeReward(pen: Pen, { skin }: Stage, { spins, multiplier }: Card, { width, height }: Size): void {
  const [y, hasBadge] = [-height * 0.22, multiplier !== 1];
  const style = {
    size: Math.min(height * 0.24, width * 0.14),
    maxWidth: width * (hasBadge ? 0.5 : 0.76),
    colours: skin.colours.text.amount,
  };
  if (spins > 0) skin.write(pen, say("levelSpins", { spins }), { x: hasBadge ? -width * 0.14 : 0, y }, style);
  if (hasBadge)
    stamp(pen, skin.factorBadge(multiplier, Math.min(height * 0.54, width * 0.34)), {
      x: spins > 0 ? width * 0.3 : 0,
      y: -height * 0.25,
    });
}

function writeProgress(pen: Pen, { skin, sprites }: Stage, { symbol, needs, has }: Card, size: Size): void {
  const { width, height } = size;
  for (let pip = 0; pip < (needs > MOST_PIPS ? 1 : needs); pip++) {
    const place = pipAt(pip, needs, size);
    pen.globalAlpha = pip < has ? 1 : 0.24;
    stamp(pen, sprites.symbol(symbol, place.side), place, pip < has ? 1 : 0.8);
  }
  pen.globalAlpha = 1;
  if (needs <= MOST_PIPS) return;
  const style = { size: height * 0.34, maxWidth: width * 0.46 };
  skin.write(pen, say("progress", { has, needs }), { x: width * 0.1, y: height * 0.15 }, style);
}

export function cardPicture(stage: Stage, card: Card, size: Size): Picture {
  const { sprites, skin } = stage;
  const { width, height } = size;
  return sprites.passing(`level ${Object.values(card)} ${width} ${height}`, () =>
    paint(width, height, (pen) => {
      pen.drawImage(
        sprites.plaque(size, darken(skin.colours.primary, card.has === card.needs ? 0 : 0.55)),
        0,
        0,
      );
      at(pen, width / 2, height / 2, 1, () => {
        writeProgress(pen, stage, card, size);
        writeReward(pen, stage, card, size);
      });
    }),
  );
}
