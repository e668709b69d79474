/** Winning symbols swell, and fly to pieces. */

import type { Cell } from "../../protocol/types";
import { at, centreOf, type Pen, stamp, stroke, TURN } from "../../shared/canvas/pen";
import { circle } from "../../shared/canvas/shapes";
import { during, easeOut, lerp } from "../../shared/easing";
import { keyOf } from "../../stage/board";
import { DIMMED, drawTile, fitIn } from "../../stage/draw-symbol";
import type { Face } from "../../stage/reel";
import type { Stage } from "../../stage/stage";
import { TIMINGS } from "./timings";

const SHARDS = 6;
const SWELL = 0.2;
/** The sparks and motes that one board's bursts share. */
const PARTICLES = 48;

/** Under reduced motion they fade instead. */
export async function swellUp(stage: Stage, cells: Cell[], duration: number): Promise<void> {
  const { poses } = stage.board;
  await stage.tween(duration, (t) => {
    const pose = { scale: 1 + stage.flourish(SWELL * t * t), opacity: stage.calm ? lerp(1, DIMMED, t) : 1 };
    for (const cell of cells) poses.set(keyOf(cell), pose);
  });
  for (const cell of cells) poses.delete(keyOf(cell));
}

/** `luck`, from 0 to 1, makes each burst its own. */
function drawShards(pen: Pen, stage: Stage, { name }: Face, luck: number, t: number): void {
  const { sprites, layout } = stage;
  pen.globalAlpha = 1 - during(t, 0.55, 1);
  for (let index = 0; index < SHARDS; index++) {
    const angle = ((index + 0.5) * TURN) / SHARDS;
    const vigour = (luck * 7.3 * (index + 1)) % 1;
    const own = { x: Math.cos(angle) * layout.symbol * 0.25, y: Math.sin(angle) * layout.symbol * 0.25 };
    const out = 1 + SWELL + easeOut(t) * lerp(1.4, 3, vigour);
    const sunk = (t * t * 1.1 - t * 0.35) * layout.symbol;
    at(pen, own.x * out, own.y * out + sunk, lerp(1 + SWELL, 0.3, t ** 0.7), () => {
      pen.rotate((vigour - 0.5) * 7 * t);
      stamp(pen, sprites.shard(name, index, SHARDS), { x: -own.x, y: -own.y });
    });
  }
}

function drawFlash(pen: Pen, { sprites, layout, skin }: Stage, t: number): void {
  const flash = during(t, 0, 0.4);
  if (flash === 1) return;
  pen.globalAlpha = (1 - flash) ** 1.5;
  stamp(pen, sprites.flare(), { x: 0, y: 0 }, lerp(1.5, 2.1, flash));
  pen.globalAlpha = (1 - flash) ** 3;
  const ring = circle(0, 0, layout.symbol * lerp(0.35, 0.75, easeOut(flash)));
  stroke(pen, ring, skin.colours.flash, layout.symbol * 0.07 * (1 - flash));
}

/** To be called while the cells still hold their symbols. Nothing waits for the pieces. */
export function shatter(stage: Stage, cells: Cell[], isCelebrated: boolean): void {
  if (stage.calm || stage.clock.instant) return;
  const { board } = stage;
  const [rows, bursts] = [
    board.rows,
    cells.map((cell) => ({ cell, face: board.faceAt(cell), luck: stage.random() })),
  ];
  const each = Math.min(3, Math.floor(PARTICLES / cells.length));
  if (isCelebrated) for (const cell of cells) stage.emit("mote", stage.centre(cell), each);
  void stage.play("back", TIMINGS.burst.shards, (pen, t) => {
    for (const { cell, face, luck } of bursts) {
      // The next spin's heights may come before the pieces have gone.
      const box = stage.box(cell, rows);
      const { x, y } = centreOf(box);
      pen.globalAlpha = 1 - during(t, 0, 0.25);
      if (t < 0.25) drawTile(pen, stage, face, box);
      at(pen, x, y, fitIn(stage, box), () => {
        drawShards(pen, stage, face, luck, t);
        if (isCelebrated) drawFlash(pen, stage, t);
      });
    }
  });
}
