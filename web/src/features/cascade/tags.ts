/** The amount of each win of a board, on a small plate among its own symbols. */

import type { Win, WinsEvent } from "../../protocol/types";
import { keptWithin, type Pen, type Point, type Size, stamp } from "../../shared/canvas/pen";
import type { Stage } from "../../stage/stage";
import { type Factor, workingOf } from "../spin/factors";

/** More than this would hide the board. The running win has them all. */
const MOST_TAGS = 4;

export interface Tag {
  win: Win;
  amount: number;
  factors: Factor[];
}

/** No wider than the longest of the amounts needs. */
function sizeOf({ layout: { unit, cell }, money }: Stage, wins: Win[]): Size {
  const characters = Math.max(...wins.map(({ amount }) => money(amount).length));
  const height = Math.round(Math.max(unit * 5.2, Math.min(cell.width * 0.48, cell.height * 0.48, unit * 8)));
  return { width: Math.round(height * (0.9 + characters * 0.33)), height };
}

/** Under the symbol of each win that is nearest its middle, and clear of the better wins' plates. */
function placesOf(stage: Stage, wins: Win[]): (Point | undefined)[] {
  const size = sizeOf(stage, wins);
  const taken: Point[] = [];
  const isClear = ({ x, y }: Point): boolean =>
    taken.every((other) => Math.abs(other.x - x) >= size.width || Math.abs(other.y - y) >= size.height);
  return wins.map(({ cells }) => {
    const feet = cells
      .map((cell) => stage.box(cell))
      .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height }));
    const centres = cells.map((cell) => stage.centre(cell));
    const remoteness = ({ x, y }: Point): number =>
      centres.reduce((sum, other) => sum + (other.x - x) ** 2 + (other.y - y) ** 2, 0);
    const place = feet
      .toSorted((a, b) => remoteness(a) - remoteness(b))
      .map((foot) => keptWithin(stage.layout.board, size, foot))
      .find(isClear);
    if (place) taken.push(place);
    return place;
  });
}

/** `wins` are the best first. */
export function tagsFor(stage: Stage, wins: Win[], event: WinsEvent): Tag[] {
  return wins.slice(0, MOST_TAGS).map((win) => ({ win, ...workingOf(stage, win, event) }));
}

/** Those that have room, each with its place. */
export function placed(stage: Stage, tags: Tag[]): [Tag, Point][] {
  const places = placesOf(
    stage,
    tags.map(({ win }) => win),
  );
  return tags.flatMap((tag, index) => (places[index] ? [[tag, places[index]]] : []));
}

export function drawTags(pen: Pen, stage: Stage, tags: Tag[], scale: number): void {
  const { skin, sprites } = stage;
  const size = sizeOf(
    stage,
    tags.map(({ win }) => win),
  );
  const style = {
    size: size.height * 0.64 * scale,
    maxWidth: size.width * 0.78 * scale,
    colours: skin.colours.text.amount,
  };
  for (const [{ amount }, place] of placed(stage, tags)) {
    stamp(pen, sprites.plaque(size), place, scale);
    skin.write(pen, stage.money(amount), place, style);
  }
}
