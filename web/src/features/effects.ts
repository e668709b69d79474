/** Small flourishes that the handlers share. */

import type { Cell } from "../protocol/record";
import { fade } from "../shared/canvas/colour";
import { centreOf, type Pen, type Picture, type Point, stamp, stroke } from "../shared/canvas/pen";
import { circle, polyline } from "../shared/canvas/shapes";
import { inscribe, SHINING } from "../skins/art/lettering";
import { GOLD } from "../skins/art/pigments";
import { keyOf } from "../stage/board";
import { arc, during, easeInOut, easeOut, lerp, overshoot, plateau, swell } from "../stage/easing";
import type { CounterName, Stage } from "../stage/stage";
import { TIMINGS } from "../stage/timings";

const BOLT_KINKS = 14;

/** Runs `show` for each item, starting each `stagger` after the last, and waits for them all. */
export async function inTurn<Item>(
  stage: Stage,
  items: Item[],
  stagger: number,
  show: (item: Item, index: number) => Promise<unknown>,
): Promise<void> {
  await Promise.all(items.map((item, index) => stage.wait(stagger * index).then(() => show(item, index))));
}

/** Makes symbols swell and shrink, `beats` times. */
export async function throb(
  stage: Stage,
  cells: Cell[],
  duration: number,
  beats = 1,
  by = 0.14,
): Promise<void> {
  await stage.tween(duration, (t) => {
    const scale = 1 + stage.flourish(by) * Math.abs(swell(t * beats));
    for (const cell of cells) stage.board.poses.set(keyOf(cell), { scale });
  });
  for (const cell of cells) stage.board.poses.delete(keyOf(cell));
}

export function drawFrames(pen: Pen, stage: Stage, cells: Cell[], colour = GOLD): void {
  const frame = stage.scenery.litFrame(stage.layout.cell, colour);
  for (const cell of cells) {
    if (!stage.board.tallWilds.has(cell.col)) stamp(pen, frame, stage.centre(cell));
  }
}

/** Dims the board but for some cells, which are framed, while `work` goes on. */
export async function spotlit(
  stage: Stage,
  cells: Cell[],
  work: () => Promise<unknown>,
  colour = GOLD,
): Promise<void> {
  stage.board.light(cells);
  await stage.paintDuring("board", (pen) => drawFrames(pen, stage, cells, colour), work);
  stage.board.light(null);
}

/** A flash, a ring and sparks. */
export function burst(stage: Stage, centre: Point, colour = GOLD): void {
  if (stage.calm) return;
  stage.emit("spark", centre, 9);
  void stage.play("back", TIMINGS.bonus.pulse, (pen, t) => {
    const { symbol } = stage.layout;
    pen.globalAlpha = (1 - t) ** 2;
    stamp(pen, stage.scenery.flare(colour), centre, 1.5);
    stroke(
      pen,
      circle(centre.x, centre.y, symbol * lerp(0.4, 0.95, easeOut(t))),
      "#fff3b0",
      symbol * 0.06 * (1 - t),
    );
  });
}

/** Sweeps a band of light across the symbols. */
export async function gleam(stage: Stage): Promise<void> {
  if (stage.calm || stage.board.sheen > 0) return;
  await stage.tween(TIMINGS.gleam.sweep, (t) => {
    stage.board.sheen = t % 1;
  });
}

/** A crackling bolt between two points. */
export function lightning(stage: Stage, from: Point, to: Point, duration: number): void {
  if (stage.calm) return;
  void stage.play("front", duration, (pen, t) => {
    const { unit } = stage.layout;
    const forks = Array.from({ length: BOLT_KINKS + 1 }, (_, kink) => {
      const { x, y } = arc(from, to, kink / BOLT_KINKS, unit * 5);
      const jitter = (): number => (Math.random() - 0.5) * unit * 4 * swell(kink / BOLT_KINKS);
      return { x: x + jitter(), y: y + jitter() };
    });
    const bolt = polyline(forks);
    pen.globalAlpha = 1 - t * t;
    pen.lineJoin = "round";
    stroke(pen, bolt, fade(GOLD, 0.45), unit * 1.3);
    stroke(pen, bolt, "#fffbe6", unit * 0.4);
  });
}

export function shake(stage: Stage, strength: number): void {
  void stage.tween(TIMINGS.bonus.pulse, (t) => {
    stage.tremor = strength * (1 - t) ** 2;
  });
}

export function pulseCounter(stage: Stage, name: CounterName, duration = TIMINGS.bonus.pulse): Promise<void> {
  const counter = stage.counters.get(name);
  return stage.tween(duration, (t) => {
    if (counter) counter.pulse = t < 1 ? swell(t) : 0;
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
): Promise<void> {
  return stage.play("front", duration, (pen, t) => {
    const along = (lag: number): Point =>
      arc(from, to, stage.flourish(easeInOut(Math.max(0, t - lag))), stage.layout.unit * 7);
    for (const lag of [0.16, 0.12, 0.08, 0.04]) {
      pen.globalAlpha = stage.flourish(0.8 - lag * 4);
      stamp(pen, stage.scenery.flare(GOLD), along(lag), 0.8 - lag * 3);
    }
    pen.globalAlpha = stage.calm ? 1 - t : 1;
    stamp(pen, picture(), along(0), 1 + stage.flourish(swell(t) * 0.25 + (endScale - 1) * t));
  });
}

/** The scale of something that springs into view over the first `share` of the time. */
export function springIn(stage: Stage, t: number, share: number): number {
  return stage.calm || t >= share ? 1 : overshoot(during(t, 0, share));
}

/** A few words on a plate over the top of the board. */
export function exclaim(stage: Stage, text: string, duration: number): Promise<void> {
  return stage.play("front", duration, (pen, t) => {
    const { scenery } = stage;
    const { area, board, unit } = stage.layout;
    const words = scenery.headline(text, 6.4, 84);
    const centre = { x: centreOf(board).x, y: Math.max(board.y - unit * 7, area.y + unit * 5.6) };
    // It is wide enough to hide the logo, and not just to cut into it.
    const plate = {
      width: Math.round(Math.max(words.width + unit * 7, board.width * 1.04)),
      height: Math.round(unit * 11),
    };
    const scale = springIn(stage, t, 0.22);
    pen.globalAlpha = plateau(t, 0.1);
    stamp(pen, scenery.plaque(plate), centre, scale);
    stamp(pen, words, centre, scale);
  });
}

/** An amount of money on a plate, `size` units tall. */
export function drawAmount(
  pen: Pen,
  stage: Stage,
  text: string,
  centre: Point,
  size: number,
  scale = 1,
  colour?: string,
): void {
  const height = Math.round(stage.layout.unit * size);
  const width = Math.round(height * 3.5);
  stamp(pen, stage.scenery.plaque({ width, height }, colour), centre, scale);
  inscribe(pen, text, centre, {
    size: height * 0.6 * scale,
    maxWidth: width * 0.8 * scale,
    colours: SHINING,
  });
}

/** Counts the win meter up to the round's win so far. */
export function countWin(stage: Stage, to: number, duration: number): Promise<void> {
  const from = stage.win;
  return stage.tween(duration, (t) => stage.setWin(Math.round(lerp(from, to, t))));
}
