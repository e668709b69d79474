/** Small flourishes that the handlers share. */

import type { Cell } from "../../protocol/types";
import { fade } from "../../shared/canvas/colour";
import { type Pen, type Picture, type Point, stamp, stroke } from "../../shared/canvas/pen";
import { circle, polyline } from "../../shared/canvas/shapes";
import { arc, easeInOut, easeOut, lerp, swell } from "../../shared/easing";
import { keyOf } from "../../stage/board";
import type { Counter } from "../../stage/scene";
import type { Stage } from "../../stage/stage";
import { TIMINGS } from "./timings";

const BOLT_KINKS = 14;

/** Makes symbols swell and shrink, `beats` times. */
export async function throb(
  stage: Stage,
  cells: Cell[],
  duration: number,
  beats = 1,
  by = 0.14,
): Promise<void> {
  const { poses } = stage.board;
  await stage.tween(duration, (t) => {
    const scale = 1 + stage.flourish(by) * Math.abs(swell(t * beats));
    for (const cell of cells) poses.set(keyOf(cell), { scale });
  });
  for (const cell of cells) poses.delete(keyOf(cell));
}

export function drawFrames(pen: Pen, stage: Stage, cells: Cell[], colour?: string): void {
  const { board } = stage;
  for (const cell of cells) {
    if (!board.tallWilds.has(cell.col) && !board.overlayHiding(cell.col))
      stamp(pen, stage.sprites.litFrame(stage.box(cell), colour), stage.centre(cell));
  }
}

/** A cell's frame lights up, and fades. */
export function flashFrame(stage: Stage, cell: Cell, duration: number, colour?: string): Promise<void> {
  return stage.play("board", duration, (pen, t) => {
    pen.globalAlpha = 1 - t * t;
    drawFrames(pen, stage, [cell], colour);
  });
}

/** Dims the board but for some cells, which are framed unless told otherwise, while `work` goes on. */
export async function spotlit(
  stage: Stage,
  cells: Cell[],
  work: () => Promise<unknown>,
  colour?: string,
  framed = cells,
): Promise<void> {
  stage.board.light(cells);
  await stage.paintDuring("board", (pen) => drawFrames(pen, stage, framed, colour), work);
  stage.board.light(null);
}

/** A flash, a ring and sparks. */
export function burst(stage: Stage, centre: Point, colour?: string): void {
  if (stage.calm) return;
  stage.emit("spark", centre, 9);
  void stage.play("back", TIMINGS.pulse, (pen, t) => {
    const { symbol } = stage.layout;
    pen.globalAlpha = (1 - t) ** 2;
    stamp(pen, stage.sprites.flare(colour), centre, 1.5);
    stroke(
      pen,
      circle(centre.x, centre.y, symbol * lerp(0.4, 0.95, easeOut(t))),
      stage.skin.colours.flash,
      symbol * 0.06 * (1 - t),
    );
  });
}

/** Sweeps a band of light across the symbols. */
export async function gleam(stage: Stage): Promise<void> {
  const { board } = stage;
  if (stage.calm || board.sheen > 0) return;
  await stage.tween(TIMINGS.gleam, (t) => {
    board.sheen = t % 1;
  });
}

/** A crackling bolt between two points. */
export function lightning(
  stage: Stage,
  from: Point,
  to: Point,
  duration: number,
  colour = stage.skin.colours.highlight,
): void {
  if (stage.calm) return;
  void stage.play("front", duration, (pen, t) => {
    const { unit } = stage.layout;
    const flicker = stage.flicker();
    const forks = Array.from({ length: BOLT_KINKS + 1 }, (_, kink) => {
      const { x, y } = arc(from, to, kink / BOLT_KINKS, unit * 5);
      const jitter = (): number => flicker() * unit * 4 * swell(kink / BOLT_KINKS);
      return { x: x + jitter(), y: y + jitter() };
    });
    const bolt = polyline(forks);
    pen.globalAlpha = 1 - t * t;
    pen.lineJoin = "round";
    stroke(pen, bolt, fade(colour, 0.45), unit * 1.3);
    stroke(pen, bolt, stage.skin.colours.bolt, unit * 0.4);
  });
}

export function shake(stage: Stage, strength: number): void {
  void stage.tween(TIMINGS.pulse, (t) => {
    stage.tremor = strength * (1 - t) ** 2;
  });
}

export function pulseCounter(
  stage: Stage,
  counter: Counter,
  duration: number = TIMINGS.pulse,
): Promise<void> {
  return stage.tween(duration, (t) => {
    counter.pulse = t < 1 ? swell(t) : 0;
  });
}

/** Sends a picture along an arc, with a tail of light. Under reduced motion it fades where it is. */
export function fly(
  stage: Stage,
  picture: () => Picture,
  from: Point,
  to: Point,
  duration: number,
  endScale = 0.45,
  colour?: string,
): Promise<void> {
  return stage.play("front", duration, (pen, t) => {
    const along = (lag: number): Point =>
      arc(from, to, stage.flourish(easeInOut(Math.max(0, t - lag))), stage.layout.unit * 7);
    for (const lag of [0.16, 0.12, 0.08, 0.04]) {
      pen.globalAlpha = stage.flourish(0.8 - lag * 4);
      stamp(pen, stage.sprites.flare(colour), along(lag), 0.8 - lag * 3);
    }
    pen.globalAlpha = stage.calm ? 1 - t : 1;
    stamp(pen, picture(), along(0), 1 + stage.flourish(swell(t) * 0.25 + (endScale - 1) * t));
  });
}

/** Counts the win meter up to the round's win so far. */
export function countWin(stage: Stage, to: number, duration: number): Promise<void> {
  const from = stage.win;
  return stage.tween(duration, (t) => stage.setWin(Math.round(lerp(from, to, t))));
}
