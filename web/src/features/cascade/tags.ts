/** The amount of each win of a board, on a small plate among its own symbols. */

import type { Win, WinsEvent } from "../../protocol/types";
import { keptWithin, type Pen, type Point, type Size } from "../../shared/canvas/pen";
import type { Stage } from "../../stage/stage";
import { drawAmount, PLATE_ASPECT } from "../common/plates";
import { type Factor, workingOf } from "../spin/factors";

/** More than this would hide the board. The running win has them all. */
const MOST_TAGS = 4;

export interface Tag {
  win: Win;
  amount: number;
  factors: Factor[];
}

function sizeOf({ layout: { unit, cell } }: Stage): Size {
  const height = Math.max(unit * 5.6, Math.min(Math.min(cell.width, cell.height) * 0.52, unit * 8));
  return { width: height * PLATE_ASPECT, height };
}

/** Under the symbol of each win that is nearest its middle, and clear of the better wins' plates. */
function placesOf(stage: Stage, wins: Win[]): (Point | undefined)[] {
  const size = sizeOf(stage);
  const taken: Point[] = [];
  const isClear = ({ x, y }: Point): boolean =>
    taken.every((other) => Math.abs(other.x - x) >= size.width || Math.abs(other.y - y) >= size.height);
  return wins.map(({ cells }) => {
    const centres = cells.map((cell) => stage.centre(cell));
    const remoteness = ({ x, y }: Point): number =>
      centres.reduce((sum, other) => sum + (other.x - x) ** 2 + (other.y - y) ** 2, 0);
    const place = centres
      .toSorted((a, b) => remoteness(a) - remoteness(b))
      .map(({ x, y }) => keptWithin(stage.layout.board, size, { x, y: y + stage.layout.cell.height / 2 }))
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
  const size = sizeOf(stage).height / stage.layout.unit;
  for (const [{ amount }, place] of placed(stage, tags))
    drawAmount(pen, stage, stage.money(amount), place, size, scale);
}
