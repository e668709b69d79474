/** What travels between a special and the coins on which it acts. */

import type { Cell, HoldSpecialEvent } from "../../protocol/types";
import { keptWithin, type Pen, type Picture } from "../../shared/canvas/pen";
import type { Stage } from "../../stage/stage";
import { fly, lightning } from "../common/effects";
import { drawAmount, PLATE_ASPECT } from "../common/plates";
import { inTurn } from "../common/sequence";
import type { TIMINGS } from "./timings";

export type Pace = typeof TIMINGS.special.fresh;

interface Shot {
  from: Cell;
  to: Cell;
  picture(): Picture;
  endScale: number;
  onArrival?(): Promise<unknown>;
}

/** Any more at once would hide the coins. */
const MOST_BOLTS = 5;

export function staggerOf({ targets }: HoldSpecialEvent, pace: Pace): number {
  return Math.min(pace.stagger, pace.volley / targets.length);
}

/** A shot for each target. The nearest come first, so that the effect spreads out from the special. */
export function volley(
  stage: Stage,
  event: HoldSpecialEvent,
  pace: Pace,
  shotFor: (target: Cell) => Shot,
): Promise<void> {
  const [colour, stagger] = [stage.skin.specialColour(event.symbol), staggerOf(event, pace)];
  const distance = ({ col, row }: Cell): number => Math.hypot(col - event.col, row - event.row);
  const shots = event.targets.toSorted((a, b) => distance(a) - distance(b)).map(shotFor);
  return inTurn(stage, shots, stagger, async (shot, index) => {
    const [from, to] = [stage.centre(shot.from), stage.centre(shot.to)];
    lightning(stage, from, to, Math.min(pace.flight, stagger * MOST_BOLTS), colour);
    await fly(stage, shot.picture, from, to, pace.flight, shot.endScale, colour);
    stage.cue("collect", index);
    stage.emit("spark", to, 2);
    await shot.onArrival?.();
  });
}

/** Keeps a plate on the special's top edge, where it can be read through the traffic, while `work` goes on. */
export function underSign(
  stage: Stage,
  event: HoldSpecialEvent,
  text: () => string,
  work: () => Promise<unknown>,
): Promise<void> {
  const draw = (pen: Pen): void => {
    const { area, cell, symbol, unit } = stage.layout;
    const { x, y } = stage.centre(event);
    const height = Math.max(Math.min(symbol * 0.46, unit * 7), unit * 5.5);
    const centre = keptWithin(
      area,
      { width: height * PLATE_ASPECT, height },
      { x, y: y - cell.height * 0.56 },
    );
    drawAmount(pen, stage, text(), centre, height / unit, 1, stage.skin.specialColour(event.symbol));
  };
  return stage.paintDuring("top", draw, work);
}
