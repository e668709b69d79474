/** Paylines, traced across the reels. */

import { fade, lighten } from "../../shared/canvas/colour";
import { fill, type Pen, type Point, stamp, stroke } from "../../shared/canvas/pen";
import { circle, polyline } from "../../shared/canvas/shapes";
import { cycle } from "../../shared/cycle";
import { arc, during, plateau } from "../../shared/easing";
import type { Stage } from "../../stage/stage";
import { TIMINGS } from "./timings";

interface Line {
  line: number;
  path: number[];
  from_right?: boolean | undefined;
}

/** From the end at which the line is read. */
function pointsOf(stage: Stage, { path, from_right }: Line): Point[] {
  const centres = path.map((row, col) => stage.centre({ col, row }));
  const reach = stage.layout.cell.width / 2 + stage.layout.border / 2;
  const [first, last] = [cycle(centres, 0), cycle(centres, -1)];
  const points = [{ ...first, x: first.x - reach }, ...centres, { ...last, x: last.x + reach }];
  return from_right ? points.reverse() : points;
}

/** Draws a line as far as `progress`, with a spark at its tip and its number at its start. */
export function drawLine(pen: Pen, stage: Stage, traced: Line, progress: number, glowing: boolean): void {
  const { line } = traced;
  const points = pointsOf(stage, traced);
  const reached = (stage.calm ? 1 : progress) * (points.length - 1);
  const passed = Math.min(Math.floor(reached), points.length - 2);
  const tip = arc(cycle(points, passed), cycle(points, passed + 1), reached - passed, 0);
  const trace = polyline([...points.slice(0, passed + 1), tip]);
  const { lines, outline } = stage.skin.colours;
  const colour = cycle(lines, line);
  const width = Math.max(2, stage.layout.symbol * 0.034);
  pen.lineJoin = "round";
  stroke(pen, trace, glowing ? fade(colour, 0.45) : fade(outline, 0.6), width * (glowing ? 2.8 : 1.7));
  stroke(pen, trace, lighten(colour, glowing ? 0.6 : 0.2), width);
  if (glowing && reached < points.length - 1) stamp(pen, stage.sprites.flare(colour), tip, 0.5);
  const start = cycle(points, 0);
  const radius = Math.max(stage.layout.border * 0.7, width * 2.6);
  fill(pen, circle(start.x, start.y, radius), outline);
  stroke(pen, circle(start.x, start.y, radius), colour, width * 0.6);
  stage.skin.write(pen, String(line + 1), start, { size: radius * 1.25, maxWidth: radius * 1.6 });
}

export function previewLines(stage: Stage, lines: number): Promise<void> {
  const paths = stage.view.paylines.slice(0, lines);
  return stage.play("back", TIMINGS.linePreview, (pen, t) => {
    pen.globalAlpha = plateau(t, 0.08);
    for (const [line, path] of paths.entries())
      drawLine(pen, stage, { line, path }, during(t, 0, 0.25), false);
  });
}
